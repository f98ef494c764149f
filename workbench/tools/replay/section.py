"""The balance report's section of highlights. They are told from their stored moves, with no bots or compiler."""

import os
from pathlib import Path

from workbench.inputs.problems import InputError
from workbench.pages.page import Section
from workbench.pages.pieces import Paragraph, Piece
from workbench.runs.stored import open_run
from workbench.tools.replay.highlights import BLOWOUT, CAPPED, CLOSEST, STALLED, TYPICAL
from workbench.tools.replay.kept import REPLAYS_FILE, read_kept

ANCHOR, QUESTION = "games", "What do the games look like?"
LABELS = {TYPICAL: "Typical", CLOSEST: "Closest", BLOWOUT: "Biggest blowout", STALLED: "Stalled", CAPPED: "Cut off"}
ANSWER = "Step through a few that the bots played, to see whether they play as people would."
HOW_TO_SEE_MORE = (
    "These were picked for what they show, so they are examples and not evidence. For any other game, or to see one as "
    "a single player did, use the workbench's replay command on this run's folder."
)


def highlights_section(folder: Path) -> Section | None:
    """A game that cannot be shown costs the report nothing else."""
    if not os.path.lexists(folder / REPLAYS_FILE):
        return None
    from workbench.tools.replay.finding import (
        found_in_run,  # these load Numba, which a run without games to show is spared
    )
    from workbench.tools.replay.pages import Telling, as_piece, game_data
    from workbench.tools.replay.playthrough import PlayablePack

    games, faults = [], []
    try:
        run = open_run(folder)
        playable, kept_games = PlayablePack(run.pack), read_kept(run)
    except InputError as error:
        return Section(ANCHOR, QUESTION, "This run's games cannot be shown.", [Paragraph(str(error))])
    for kept in kept_games:
        found, label = (
            found_in_run(playable, run, kept),
            ", ".join(LABELS.get(sort, sort) for sort in kept.shows).capitalize(),
        )
        try:
            games.append(game_data(found, label, [Telling.of(found, None)]))
        except InputError as error:
            faults.append(Paragraph(f"{label}: {error}"))
    pieces: list[Piece] = [as_piece(playable, games), Paragraph(HOW_TO_SEE_MORE)] if games else []
    answer = ANSWER if games else "This run's games cannot be shown."
    return Section(ANCHOR, QUESTION, answer, [*pieces, *faults]) if kept_games else None
