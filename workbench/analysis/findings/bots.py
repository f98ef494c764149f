"""How did the bots fare, and were they good enough to learn from?"""

from collections.abc import Sequence

from workbench.analysis import wording
from workbench.analysis.cells import CellFigures, in_reading_order
from workbench.analysis.findings.finding import Finding, Topic, Weight
from workbench.analysis.line_ups import is_mixed, is_random


def bot_finding(cells: Sequence[CellFigures]) -> Finding | None:
    if all(is_random(cell.tally.cell) for cell in cells):
        advice = "People choose their moves, and may find edges that chance never does. Try --bots greedy."
        return Finding(Topic.BOTS, Weight.UNDERMINES, "Only random bots played, so this is a rough check.", (advice,))
    mixed = [cell for cell in in_reading_order(cells) if is_mixed(cell.tally.cell)]
    if not mixed:
        return None
    winners = {_sure_winner(cell) for cell in mixed}
    if len(winners) == 1 and None not in winners:
        headline = f"The {winners.pop()} bot comes out on top when different bots meet."
    else:
        headline = "No one bot is shown to come out on top whenever different bots meet."
    return Finding(Topic.BOTS, Weight.BACKGROUND, headline, (_figures(mixed[0]),))


def _figures(cell: CellFigures) -> str:
    shares = (f"each {bot} seat won {wording.percent_range(share)}" for bot, share in cell.bot_shares.items())
    return f"In {wording.sample(cell, cell.games)}, {wording.listed(shares)}."


def _sure_winner(cell: CellFigures) -> str | None:
    best, *rest = sorted(cell.bot_shares, key=lambda bot: cell.bot_shares[bot].value, reverse=True)
    return best if all(cell.bot_shares[best].low > cell.bot_shares[bot].high for bot in rest) else None
