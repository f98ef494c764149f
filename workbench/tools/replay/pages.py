"""Stories as the data that `pages/assets/replay.js` steps through, and the page of a single game."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from workbench.engine.drafts import drafting
from workbench.engine.narration import Narrator
from workbench.engine.story import Cause, Step
from workbench.inputs.problems import Place, refusal
from workbench.pages.rendering import save
from workbench.pages.replays import REPLAY_MARK, Replays, replay_page
from workbench.runs.folder import head_of, writing_to
from workbench.tools.replay.finding import FoundGame
from workbench.tools.replay.playthrough import PlayablePack, followed
from workbench.tools.replay.text import played_by


@dataclass(frozen=True)
class Telling:
    """A game from one point of view."""

    narrator: Narrator
    steps: list[Step]

    @classmethod
    def of(cls, found: FoundGame, viewer: int | None) -> "Telling":
        playthrough = followed(found.playable, found.game, found.source, viewer)
        return cls(playthrough.narrator, playthrough.story())


def game_data(found: FoundGame, label: str, tellings: Sequence[Telling], first_turn: int = 0) -> dict[str, Any]:
    """Nothing of the game's record goes in but who played, since its moves and its seed would give everything away."""
    narrator, causes = tellings[0].narrator, dict[Cause, int]()

    def step_data(step: Step) -> dict[str, Any]:
        lines = [[line.text, line.cause and causes.setdefault(line.cause, len(causes))] for line in step.lines]
        facts = {"turn": step.turn, "title": step.title, "seat": step.seat, "scores": step.scores}
        return facts | {"lines": lines, "scene": step.scene}

    views = [{"seat": each.narrator.viewer, "steps": list(map(step_data, each.steps))} for each in tellings]
    return {
        "label": label,
        "caption": found.caption,
        "players": [[narrator.player(seat), played_by(player)] for seat, player in enumerate(found.game.players)],
        "scenery": narrator.scenery(),
        "looks": {
            key: {"colour": look.colour, "ink": look.ink} for key, look in narrator.looks().items() if look.colour
        },
        "views": views,
        "causes": [[cause.name, cause.text] for cause in causes],
        "firstTurn": first_turn,
    }


def as_piece(playable: PlayablePack, games: list[dict[str, Any]]) -> Replays:
    drawing = playable.referee.drawing()
    return Replays(games, drawing.script, drawing.style)


def write_replay_page(path: Path, found: FoundGame, telling: Telling, first_turn: int) -> None:
    """A page that shows everything can also switch to each player's view. A player's page holds theirs alone."""
    if os.path.lexists(path) and REPLAY_MARK not in head_of(path):
        raise refusal(
            Place(str(path)), "This file is not a replay, so it will not be replaced. Name another with `--page`."
        )
    tellings, description = [telling], found.playable.design.describe()
    if telling.narrator.viewer is None and telling.narrator.has_secrets:
        tellings += [Telling.of(found, seat) for seat in telling.narrator.seats]
    piece = as_piece(found.playable, [game_data(found, "", tellings, first_turn)])
    html = replay_page(description.title, piece, [description.credit, *description.caveats])
    with writing_to(path, "Name another file with `--page`."), drafting(path) as draft:
        save(html, draft)
