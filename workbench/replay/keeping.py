"""As a run ends, its telling games are played once more, to learn their moves."""

import logging
from collections.abc import Sequence

from workbench.packs.pack import Pack
from workbench.replay.bots import UnreproducedError, play_again
from workbench.replay.choosing import Scout
from workbench.replay.kept import KeptGame, write_kept
from workbench.replay.sitting import Stage, can_be_told
from workbench.runs.stored import StoredRun


def keep_telling_games(run: StoredRun, pack: Pack, scout: Scout, digests: Sequence[str]) -> None:
    if not can_be_told(pack):
        return
    stage, picks, kept = Stage(pack), scout.picks(range(len(run.settings.cells))), []
    for row in dict.fromkeys(picks.values()):
        shows = tuple(sort for sort, picked in picks.items() if picked == row)
        try:
            if game := play_again(stage, run.settings, row):
                kept.append(KeptGame(shows, row.cell, row.number, scout.games[row.cell], game))
            else:
                logging.getLogger(__name__).warning("The %s game is too long to be shown in the report.", shows[0])
        except UnreproducedError as error:  # such as if a cluster's workers had another version of a plug-in
            logging.getLogger(__name__).warning("The %s game is left out of the report: %s.", shows[0], error)
    write_kept(run, digests, kept)
