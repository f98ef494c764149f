"""The progress bar."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

from workbench.runs.settings import Cell, Settings

# A game between thinking bots takes about this many times as long as a random one, and moves the bar that much more.
THINKING_COST = 50


@contextmanager
def progress_bar(settings: Settings) -> Iterator[Callable[[Cell, int], None]]:
    """Gives a function to call as games finish. Off a terminal, only the finished bar is printed."""
    total = sum(cell.games for cell in settings.cells)
    columns = (TextColumn("Playing"), BarColumn(), TextColumn(f"{{task.fields[games]:,}} of {total:,} games"))
    with Progress(*columns, TimeElapsedColumn(), console=Console(stderr=True), redirect_stdout=False) as progress:
        task = progress.add_task("", total=sum(_work(cell, cell.games) for cell in settings.cells), games=0)

        def advance(cell: Cell, games: int) -> None:
            progress.update(task, advance=_work(cell, games), games=progress.tasks[0].fields["games"] + games)

        yield advance


def _work(cell: Cell, games: int) -> int:
    return games if cell.is_random else games * THINKING_COST
