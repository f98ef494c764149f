"""Chow and Robbins's fixed-width rule: a cell stops on how wide its intervals are, never on what they show."""

from workbench.runs.looks import is_look
from workbench.stats.estimates import share
from workbench.stats.tally import WHOLE_WIN, Tally


def widest_reach(tally: Tally, has_deal: bool) -> float:
    """The furthest that any seat's reported interval lies from its share, on either side."""
    worth = 1.0 if has_deal else tally.fingerprints.variety(has_deal).worth
    seats = (share(wins, WHOLE_WIN, worth=worth) for wins in tally.seat_wins)
    return max(max(seat.high - seat.value, seat.value - seat.low) for seat in seats)


def is_precise(tally: Tally, has_deal: bool) -> bool | None:
    """None if no precision was asked of the cell."""
    return None if tally.cell.precision is None else widest_reach(tally, has_deal) <= tally.cell.precision / 100


def is_complete(tally: Tally, has_deal: bool) -> bool:
    return tally.games >= tally.cell.games or (is_look(tally.cell, tally.games) and bool(is_precise(tally, has_deal)))
