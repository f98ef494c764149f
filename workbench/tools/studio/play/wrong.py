"""“That was wrong”: a turn becomes a worked example, which fails until the rules are mended."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from workbench.engine.examples import write_seats
from workbench.inputs.nodes import Sequence
from workbench.inputs.problems import InputError, Place, refusal
from workbench.inputs.yaml_reader import parse_yaml
from workbench.tools.authoring.saved_text import SavedText
from workbench.tools.example_writing import example_text, naming
from workbench.tools.replay.playthrough import Playthrough, role_numbers
from workbench.tools.studio.desk import Desk, digest
from workbench.tools.studio.play.game import Game, playthrough_of
from workbench.tools.studio.play.showing import steps_shown

TURNS_OFFERED = 12
FILES = ("examples.yaml", "played-examples.yaml")  # the second if the first cannot simply be added to


@dataclass(frozen=True)
class Complaint:
    step: int | None = None  # by default the latest, unless that is the viewer's and they have yet to move
    note: str = ""
    should_be: dict[str, int] = field(default_factory=dict)  # by each figure's key
    was_illegal: bool = False


@dataclass(frozen=True)
class _Figure:
    fact: str
    seat: int | None
    label: str
    value: int  # as the viewer knows it

    @property
    def key(self) -> str:
        return f"{self.fact} {self.seat}"


def form_for(game: Game, complaint: Complaint) -> dict[str, Any]:
    """The turns to choose from, and the figures that the viewer could see after one of them."""
    turns = _turns(game)
    step = _step_of(game, complaint)
    figures = _figures(_played_to(game, step))
    return {
        "step": step,
        "turns": list(turns.items()),
        "figures": [{"key": each.key, "label": each.label, "value": each.value} for each in figures],
    }


def save_example(desk: Desk, game: Game, complaint: Complaint) -> str:
    """Gives what the page says of it."""
    if not (note := " ".join(complaint.note.split())):
        raise refusal(None, "Say what should have happened. That becomes the example's name.")
    if game.breakage and game.breakage.moves:
        title, body, is_failing = "A move that broke the game", {"moves": list(game.breakage.moves)}, True
    else:
        title = _turns(game)[step := _step_of(game, complaint)].partition(":")[0]
        body, is_failing = _body(_played_to(game, step), complaint)
    seats = write_seats(game.playable.design, role_numbers(game.playable, game.playthrough.record()))
    pack = naming(desk.reference, (), desk.folder)
    text = example_text(
        f"{note} ({title.lower()}, in the studio)", pack, seats, {"seed": game.playthrough.seed, **body}
    )
    file, old, new = _added(desk.folder, text)
    desk.write({file: new}, {file: digest(old)}, f"Added a worked example to {file.name}")
    if is_failing:
        return f"Saved in {file.name}. The example fails until the rules do what you said."
    return f"Saved in {file.name}. It expects what did happen, so it passes. Change its `expect` to what should have."


def _turns(game: Game) -> dict[int, str]:
    steps = steps_shown(game)
    if game.frame and game.frame.step is not game.narrator.steps[game.frame.number]:
        steps.pop()  # its end has not been shown
    return {number: step.title for number, step in list(enumerate(steps))[-TURNS_OFFERED:] if step.lines}


def _step_of(game: Game, complaint: Complaint) -> int:
    if not (turns := _turns(game)):
        raise refusal(None, "Nothing has happened yet.")
    if complaint.step in turns:
        return complaint.step
    *earlier, last = turns
    is_begun = any(game.steps_of_moves[move] == last for move in game.decisions if move < len(game.steps_of_moves))
    is_theirs = game.narrator.steps[last].seat in (None, game.viewer) and last == len(game.narrator.steps) - 1
    return earlier[-1] if earlier and is_theirs and not is_begun else last


def _played_to(game: Game, step: int) -> Playthrough:
    """It goes on past any rival who then declined to react, since a stop there would show that they could have."""
    made, moves = game.playthrough.made, sum(each <= step for each in game.steps_of_moves)
    while moves < len(made) and made[moves].name == "no" and made[moves].seat != game.viewer:
        moves += 1
    if moves == len(made) and game.narrator is game.playthrough.narrator:
        return game.playthrough
    return playthrough_of(game.playable, game.playthrough.record(moves), [game.viewer]).follow_moves()


def _figures(after: Playthrough) -> Iterator[_Figure]:
    narrator = after.narrator
    seen, scores = narrator.as_data(), narrator.scores()
    for fact, value in after.referee.write_facts(after.position, after.winners).items():
        name, words = fact.replace("-", "_"), fact.replace("-", " ").replace("_", " ")
        if type(seen["counters"].get(name)) is int and type(value) is int:
            yield _Figure(fact, None, words.capitalize(), value)
        for seat in narrator.seats if isinstance(value, list | dict) and len(value) == len(scores) else ():
            known = scores[seat] if fact == "scores" else seen["players"][seat]["counters"].get(name)
            if type(known) is int:
                yield _Figure(fact, seat, f"{narrator.player(seat)}: {'score' if fact == 'scores' else words}", known)


def _body(after: Playthrough, complaint: Complaint) -> tuple[dict[str, Any], bool]:
    """With whether it fails today. Only the figures that were corrected are expected, as others may follow suit."""
    moves, facts = list(after.lines(after.made)), after.referee.write_facts(after.position, after.winners)
    if complaint.was_illegal and moves:
        return {"moves": moves[:-1], "refused": moves[-1:]}, True
    corrected = {}
    for figure in _figures(after):
        if change := complaint.should_be.get(figure.key, figure.value) - figure.value:
            if figure.seat is None:
                facts[figure.fact] += change
            else:  # a score may have a part that the viewer cannot see
                held = facts[figure.fact]
                held[list(held)[figure.seat] if isinstance(held, dict) else figure.seat] += change
            corrected[figure.fact] = facts[figure.fact]
    return {"moves": moves} | ({"expect": corrected or facts} if facts else {}), bool(corrected)


def _added(folder: Path, example: str) -> tuple[Path, bytes | None, bytes]:
    """The file to add it to, with what that holds now and will hold then. Nothing that is there is rewritten."""
    for file in (folder / name for name in FILES):
        if not file.exists():
            return file, None, example.encode()
        try:
            saved = SavedText.of(old := file.read_bytes())
            text = saved.text.removesuffix("\n") + f"\n\n{example}"
            whole = parse_yaml(text, file.name)
        except (OSError, InputError):
            continue
        if isinstance(whole, Sequence):
            return file, old, saved.with_text(text)
    raise refusal(Place(str(file)), "An example cannot be added to this file. `workbench examples` will say why.")
