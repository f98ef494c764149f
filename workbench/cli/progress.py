"""The progress bar, and a first word on each cell as soon as it is complete."""

from operator import mul
from typing import Self

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn
from rich.text import Text

from workbench.bots.catalogue import Strategy, skill_of
from workbench.cli.terminal import tell_onlookers
from workbench.inputs.display import printable
from workbench.runs.looks import next_look
from workbench.runs.options import BEGINNER
from workbench.runs.settings import Cell, Settings
from workbench.stats import wording
from workbench.stats.cells import MANY_UNFINISHED, CellFigures
from workbench.stats.estimates import RISK
from workbench.stats.line_ups import is_half_taught, is_mixed
from workbench.tools.playtest.analysis import is_usual
from workbench.tools.playtest.tallying import RunTally

# Roughly how long each bot takes, so that slow games move the bar further. For one that searches, it is for each
# iteration or each percent of thought.
COSTS = {Strategy.RANDOM: 1, Strategy.SEARCH: 4, Strategy.EXPERT: 40}
USUAL_COST = 50
LONG_LESSON = 20  # in seconds of one core, or so
LEARNING = "The bots are learning this game. What they learn is kept, so the next run will be quicker."


class Bar:
    """A row for the games, and one for learning while that goes on. Off a terminal, only its last state is printed.

    It starts when it is first told something, so that a run that is refused shows no bar.
    """

    def __init__(self) -> None:
        columns = (TextColumn("{task.fields[doing]}"), BarColumn(), TextColumn("{task.description}"))
        self._progress = Progress(
            *columns, TimeElapsedColumn(), console=Console(stderr=True), redirect_stdout=False, refresh_per_second=4
        )
        self._games, self._lesson = (self._progress.add_task("", doing="Learning", visible=False) for _ in range(2))
        self._has_explained = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._progress.live.is_started:
            self._progress.stop()

    def __call__(self, doing: str, played: int, planned: int) -> None:
        """Later stages of a study depend on the first, so its total grows."""
        self._show(doing, f"{played:,} of {planned:,} games", played, planned)

    def learning(self, done: float, to_do: float) -> None:
        """For `start_workers`."""
        if done == 0:
            self._progress.reset(self._lesson, doing="Learning")
            if to_do >= LONG_LESSON and not self._has_explained:
                self._has_explained = True
                self._say(LEARNING)
        self._progress.update(
            self._lesson, description=f"{done / to_do:.0%}", completed=done, total=to_do, visible=done < to_do
        )
        tell_onlookers(doing=f"The bots are learning: {done / to_do:.0%}", share=done / to_do)
        self._progress.start()

    def _show(self, doing: str, description: str, done: float, total: float) -> None:
        self._progress.update(
            self._games, doing=doing, description=description, completed=done, total=total, visible=True
        )
        tell_onlookers(doing=f"{doing}: {description}", share=done / max(total, 1))
        self._progress.start()

    def _say(self, line: str) -> None:
        self._progress.console.print(Text(printable(line)), soft_wrap=True)
        tell_onlookers(said=line)


class PlaytestBar(Bar):
    def __init__(self) -> None:
        super().__init__()
        self._announced: set[int] = set()

    def playing(self, tally: RunTally, number: int) -> None:
        cells, played = tally.settings.cells, tally.games
        costs = [_cost(cell) for cell in cells]
        expected = [
            games if is_complete else next_look(cell, games)
            for cell, games, is_complete in zip(cells, played, tally.complete, strict=True)
        ]
        about = "about " if any(cell.precision for cell in cells) and not all(tally.complete) else ""
        description = f"{sum(played):,} of {about}{sum(expected):,} games"
        self._show("Playing", description, sum(map(mul, costs, played)), sum(map(mul, costs, expected)))
        if tally.complete[number] and _is_news(cells[number], tally.settings) and number not in self._announced:
            self._announced.add(number)
            self._say(_early_line(tally.figures(number)))


def _is_news(cell: Cell, settings: Settings) -> bool:
    """Of the bots that the user did not ask for, only those on the way to the answer are heard from."""
    return set(cell.bots) in ({BEGINNER}, {"learned"}) if is_usual(settings) else not cell.is_random


def _early_line(cell: CellFigures) -> str:
    """It speaks for these bots alone, in the words of the final table, since better bots may yet find otherwise."""
    is_provisional = all(map(is_half_taught, cell.tally.cell.bots))
    opening = f"So far: {'provisionally, ' * is_provisional}in {wording.sample(cell, cell.games)}"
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
        COSTS[strategy] * max(effort, 1) if strategy in COSTS else USUAL_COST
        for strategy, effort in map(skill_of, cell.bots)
    )
