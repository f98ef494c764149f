"""How often is there no single winner? Split wins hide that: a game that is always drawn has perfectly even seats."""

from collections.abc import Sequence

from workbench.stats import wording
from workbench.stats.cells import CellFigures, leading
from workbench.stats.finding import Finding, Topic, Weight

COMMON_FROM = 0.10


def draw_finding(cells: Sequence[CellFigures]) -> Finding | None:
    """None unless draws are common with the bots that the findings rest on, or clearly so with some others."""
    speaking = [cell for cell in leading(cells) if cell.shared_wins.value >= COMMON_FROM and cell.tally.shared_wins > 1]
    speaking = speaking or [cell for cell in cells if cell.shared_wins.low >= COMMON_FROM]
    if not speaking:
        return None
    cell = max(speaking, key=lambda cell: cell.shared_wins.low)
    result = "were drawn" if cell.players == 2 else "ended in a draw or a shared win"
    headline = f"Of {wording.sample(cell, cell.games)}, {wording.percent_range(cell.shared_wins)} {result}."
    alone = (
        f"{seat.name} won {wording.percent_range(wins)}"
        for seat, wins in zip(cell.seats, cell.outright_wins, strict=True)
    )
    evidence = (
        f"Counting only outright wins, {wording.listed(alone)}.",
        "Everywhere else in this report, players who tie split the win.",
    )
    return Finding(Topic.DRAWS, Weight.BACKGROUND, headline, evidence)
