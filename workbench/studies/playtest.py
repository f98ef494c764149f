"""A playtest: play the games, store them, and work out what they show."""

from collections.abc import Callable
from pathlib import Path

from workbench.analysis.playtest import Analysis, analyse
from workbench.analysis.tally import Tally
from workbench.packs.pack import Pack
from workbench.runs.schedule import play_run
from workbench.runs.settings import Cell, Settings
from workbench.runs.store import RunWriter


def run_playtest(
    pack: Pack, settings: Settings, folder: Path, jobs: int, on_played: Callable[[Cell, int], None] = lambda *_: None
) -> Analysis:
    design = pack.design
    tallies = [Tally(cell, len(design.roles), design.questions(cell.players)) for cell in settings.cells]
    writer = RunWriter(folder, pack, settings)
    try:
        for chunk, outcomes in play_run(design, settings, jobs):
            tallies[chunk.cell].add(outcomes)
            writer.add(chunk.cell, outcomes)
            on_played(settings.cells[chunk.cell], chunk.games)
        writer.finish([tally.digest for tally in tallies])
    except BaseException:
        writer.abandon()
        raise
    return analyse(tallies, design.describe(), settings, design.tolerance)
