"""Saves some turns of a game as a worked example."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from workbench.engine.examples import write_seats
from workbench.engine.kernels.status import MOST_FORETOLD
from workbench.engine.match import IllegalTurnError, Match
from workbench.engine.packs import load_pack
from workbench.inputs import scalars
from workbench.inputs.nodes import Node
from workbench.inputs.packs.changes import parse_change
from workbench.inputs.problems import InputError, Place, refusal
from workbench.inputs.yaml_reader import parse_yaml
from workbench.inputs.yaml_writer import to_yaml
from workbench.runs.folder import writing_to
from workbench.tools.example_writing import as_yaml, example_text, naming
from workbench.tools.replay.finding import FoundGame
from workbench.tools.replay.playthrough import Playthrough, followed, role_numbers


def save_example(path: Path, found: FoundGame, turns: range | None) -> None:
    """From the position before those turns if that can be written down, and otherwise from the start of the game."""
    pack_file = path.with_name(f"{path.stem}-pack.yaml")
    own_pack = _own_pack(found, path.parent)
    for file in (path,) if own_pack else (path, pack_file):
        if os.path.lexists(file):
            raise refusal(Place(str(file)), "This file is there already. Give `--save-example` another name.")
    seats = write_seats(found.playable.design, role_numbers(found.playable, found.game))
    pack = own_pack or {"pack": f"./{pack_file.name}"}
    text = example_text(f"{_in_words(turns)} from a replay", pack, seats, _body(found, turns))
    with writing_to(path, "Give `--save-example` another name."):
        path.parent.mkdir(parents=True, exist_ok=True)
        if not own_pack:
            pack_file.write_text(to_yaml(found.playable.pack.tree), encoding="utf-8")
        path.write_text(text, encoding="utf-8")


def _own_pack(found: FoundGame, folder: Path) -> dict[str, Any]:
    """Empty if the designer's own pack is no longer the one played."""
    with suppress(InputError):
        pack = load_pack(found.pack_name, [parse_change(change) for change in found.changes])
        if to_yaml(pack.tree) == to_yaml(found.playable.pack.tree):
            return naming(found.pack_name, found.changes, folder)
    return {}


def _in_words(turns: range | None) -> str:
    if turns is None:
        return "a whole game"
    return f"turn {turns[0]}" if len(turns) == 1 else f"turns {turns[0]} to {turns[-1]}"


def _body(found: FoundGame, turns: range | None) -> dict[str, Any]:
    whole, referee = followed(found.playable, found.game, found.source), found.playable.referee
    first, last = (turns[0], turns[-1]) if turns else (0, float("inf"))
    start, end = (sum(move.turn < first for move in whole.made), sum(move.turn <= last for move in whole.made))
    if end == len(whole.made) and not referee.is_between_turns(whole.position):  # saved in the middle of a turn
        end = max((at for at, move in enumerate(whole.made) if move.opens_line), default=0)
        start = min(start, end)
    before, after = (Playthrough(found.playable, whole.record(moves)).follow() for moves in (start, end))
    expect = referee.write_facts(after.position, after.winners)
    bodies = [{"seed": found.game.seed, "moves": list(whole.lines(whole.made[:end])), "expect": expect}]
    draws = list(after.chance.draws[len(before.chance.draws) :])
    if turns and len(draws) <= MOST_FORETOLD and (given := referee.write_given(before.position)):
        moves = list(whole.lines(whole.made[start:end]))
        bodies.insert(0, {"given": given, **({"chance": draws} if draws else {}), "moves": moves, "expect": expect})
    for body in bodies:
        if _holds(found, body):
            return body
    message = "This game's seed no longer gives its shuffles and rolls, so these turns cannot be a worked example."
    raise refusal(found.source, f"{message} Try a single turn, with `--turns`.")


def _holds(found: FoundGame, body: dict[str, Any]) -> bool:
    """As `workbench examples` will try it."""
    given, roles = _as_node(body["given"]) if "given" in body else None, role_numbers(found.playable, found.game)
    try:
        match = Match(found.playable.design, roles, given, body.get("chance", ()), body.get("seed", 0))
        for line in body["moves"]:
            match.play(line)
        facts = match.referee.compare(match.position, scalars.mapping(_as_node(body["expect"])))
    except (IllegalTurnError, InputError):
        return False
    journal = match.position.journal
    return all(fact.expected == fact.found for fact in facts) and not (
        journal.foretold_left or journal.foretold_impossible
    )


def _as_node(value: Any) -> Node:
    return parse_yaml(as_yaml(value), "the example")
