"""The progress bar, and a first word on each cell as soon as it is complete."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from operator import mul

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn
from rich.text import Text

from workbench.bots.catalogue import Strategy, skill_of
from workbench.inputs.display import printable
from workbench.runs.looks import next_look
from workbench.runs.settings import Cell, Settings
from workbench.stats import wording
from workbench.stats.cells import MANY_UNFINISHED, CellFigures
from workbench.stats.estimates import RISK
from workbench.stats.line_ups import is_mixed
from workbench.tools.playtest.tallying import RunTally

# Roughly how long each bot takes, so that slow games move the bar further. For `search`, it is for each iteration.
COSTS = {Strategy.RANDOM: 1, Strategy.GREEDY: 50, Strategy.SEARCH: 4, Strategy.EXPERT: 20}


@contextmanager
def progress_bar(settings: Settings) -> Iterator[Callable[[RunTally, int], None]]:
    """Off a terminal, only the last state of the bar is printed."""
    cells, announced = settings.cells, set()
    costs = [_cost(cell) for cell in cells]
    progress = _new_bar()
    task = progress.add_task("", doing="Playing")

    def watch(tally: RunTally, number: int) -> None:
        progress.start()  # only now, so that a run that is refused shows no bar
        played = tally.games
        expected = [
            games if is_complete else next_look(cell, games)
            for cell, games, is_complete in zip(cells, played, tally.complete, strict=True)
        ]
        about = "about " if any(cell.precision for cell in cells) and not all(tally.complete) else ""
        progress.update(
            task,
            description=f"{sum(played):,} of {about}{sum(expected):,} games",
            completed=sum(map(mul, costs, played)),
            total=sum(map(mul, costs, expected)),
        )
        if tally.complete[number] and not cells[number].is_random and number not in announced:
            announced.add(number)
            progress.console.print(Text(printable(_early_line(tally.figures(number)))), soft_wrap=True)

    try:
        yield watch
    finally:
        if progress.live.is_started:
            progress.stop()


@contextmanager
def study_bar() -> Iterator[Callable[[str, int, int], None]]:
    """Later stages of a study depend on the first, so its total grows."""
    progress = _new_bar()
    task = progress.add_task("", doing="")

    def watch(doing: str, played: int, planned: int) -> None:
        progress.update(
            task, doing=doing, description=f"{played:,} of {planned:,} games", completed=played, total=planned
        )
        progress.start()

    try:
        yield watch
    finally:
        if progress.live.is_started:
            progress.stop()


def _new_bar() -> Progress:
    columns = (TextColumn("{task.fields[doing]}"), BarColumn(), TextColumn("{task.description}"), TimeElapsedColumn())
    return Progress(*columns, console=Console(stderr=True), redirect_stdout=False, refresh_per_second=4)


def _early_line(cell: CellFigures) -> str:
    """It speaks for these bots alone, in the words of the final table, since better bots may yet find otherwise."""
    opening = f"So far: in {wording.sample(cell, cell.games)}"
    if cell.win_rate:
        return f"{opening}, {wording.percent_range(cell.win_rate.share)} were won."
    if is_mixed(cell.tally.cell) and cell.tally.is_for_points:
        edges = {bot: cell.tally.bot_point_edge(bot, RISK, cell.variety.worth) for bot in cell.bot_shares}
        said = (f"each {bot} seat had an edge of {wording.points_range(edge)} points" for bot, edge in edges.items())
        return f"{opening}, {wording.listed(said)}."
    if is_mixed(cell.tally.cell):
        shares = (f"each {bot} seat won {wording.percent_range(share)}" for bot, share in cell.bot_shares.items())
        return f"{opening}, {wording.listed(shares)}."
    seat = max(cell.seats, key=lambda seat: (seat.reading, round(abs(seat.advantage.value), 9), seat.advantage.value))
    line = f"{opening}, {seat.name} {wording.how_it_fared(seat)}."
    if cell.variety.is_low or cell.unfinished.value >= MANY_UNFINISHED:
        return f"{line} Many games {'were repeats' if cell.variety.is_low else 'did not finish'}, so do not rely on it."
    noun = cell.tally.contest.side_noun(cell.players)
    return f"{line} With these bots, the {noun}s are {wording.SEATS_ARE[seat.reading]}."


def _cost(cell: Cell) -> int:
    return sum(
        COSTS[strategy] * max(iterations, 1) if strategy in COSTS else COSTS[Strategy.GREEDY]
        for strategy, iterations in map(skill_of, cell.bots)
    )
