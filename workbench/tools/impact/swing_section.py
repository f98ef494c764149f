"""Swings in words, and as games to step through. They are told from their stored moves, with no bots or compiler."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from workbench.inputs.problems import InputError
from workbench.inputs.shell import as_argument
from workbench.pages.page import Section
from workbench.pages.pieces import Command, Paragraph, Piece
from workbench.stats import wording
from workbench.stats.finding import Finding, Topic, Weight
from workbench.tools.impact.swings import Swing

ANCHOR, QUESTION = "swings", "Where did a component swing a game?"
EXPLANATION = (
    "Each pair is one deal that the same bots played twice, with the component and without. It opens at the turn where "
    "the two part. They were picked because the result changed, so they are examples and not evidence: what follows "
    "that turn is partly luck. To read one in a terminal, run its command in this study's folder."
)


def about_swings(swings: Sequence[Swing]) -> Finding:
    names = wording.listed(dict.fromkeys(each.twin.name for each in swings))
    first = swings[0]
    how = f"The report steps through them, and so does this, in the study's folder: {_command(first, 0)}"
    return Finding(Topic.RUN, Weight.BACKGROUND, f"Games were kept whose result turns on {names}.", (first.told, how))


def _command(swing: Swing, side: int) -> str:
    return f"workbench replay {as_argument(Path(swing.sides[side].folder))} --game {swing.number}"


def swings_section(swings: Sequence[Swing]) -> Section:
    from workbench.tools.replay.finding import found_in_run  # these load Numba, which a study without swings is spared
    from workbench.tools.replay.pages import Telling, as_piece, game_data
    from workbench.tools.replay.playthrough import PlayablePack

    games, playable = [], None
    pieces: list[Piece] = [Paragraph(EXPLANATION)]
    for swing in swings:
        pieces.append(Paragraph(swing.told))
        for number, side in enumerate(swing.sides):
            try:
                playable = PlayablePack(side.run.pack)
                found = found_in_run(playable, side.run, side.kept)
                found = replace(
                    found, caption=f"{side.label}, with {side.run.settings.cells[0].players} players. {swing.told}"
                )
                games.append(game_data(found, side.label, [Telling.of(found, None)], swing.turn))
                pieces.append(Command(_command(swing, number)))
            except InputError as error:
                pieces.append(Paragraph(f"{side.label}: {error}"))
    shown = [as_piece(playable, games)] if playable and games else []
    return Section(ANCHOR, QUESTION, about_swings(swings).headline, [*shown, *pieces])
