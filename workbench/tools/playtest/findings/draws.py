"""How often is there no single winner? Split wins hide that: a game that is always drawn has perfectly even seats."""

from collections.abc import Sequence

from workbench.stats import wording
from workbench.stats.cells import CellFigures, leading
from workbench.stats.finding import Finding, Topic, Weight

COMMON_FROM = 0.10
NOBODY_WON = "A game that nobody won favours no side, so it adds equally to every share."


def draw_finding(cells: Sequence[CellFigures]) -> Finding | None:
    """None unless draws are common with the bots that the findings rest on, or clearly so with some others."""
    cells = [cell for cell in cells if not cell.tally.is_for_points]
    speaking = [cell for cell in leading(cells) if cell.shared_wins.value >= COMMON_FROM and cell.tally.shared_wins > 1]
    speaking = speaking or [cell for cell in cells if cell.shared_wins.low >= COMMON_FROM]
    if not speaking:
        return None
    cell = max(speaking, key=lambda cell: cell.shared_wins.low)
    result = "were drawn" if cell.tally.sides == 2 else "ended in a draw or a shared win"
    nobody, shared = cell.tally.nobody_won, cell.tally.shared_wins - cell.tally.nobody_won
    if nobody:
        result = "had no single winner" if shared else "were won by nobody"
    headline = f"Of {wording.sample(cell, cell.games)}, {wording.percent_range(cell.shared_wins)} {result}."
    alone = (
        f"{seat.name} won {wording.percent_range(wins)}"
        for seat, wins in zip(cell.seats, cell.outright_wins, strict=True)
    )
    evidence = (
        *([f"Nobody won {nobody:,} of them, and {shared:,} were drawn or shared."] if nobody and shared else []),
        f"Counting only outright wins, {wording.listed(alone)}.",
        "Everywhere else in this report, players who tie split the win.",
        *([NOBODY_WON] if nobody else []),
    )
    return Finding(Topic.DRAWS, Weight.BACKGROUND, headline, evidence)


def about_splitting(cells: Sequence[CellFigures]) -> list[str]:
    """What the shares of wins make of games with no single winner."""
    said = ["A draw counts as a split win here."] * any(
        cell.tally.shared_wins > cell.tally.nobody_won for cell in cells
    )
    return said + [NOBODY_WON] * any(cell.tally.nobody_won for cell in cells)
