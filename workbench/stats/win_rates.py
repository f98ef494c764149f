"""How often players win, where there is no even share to hold that to."""

from collections.abc import Iterable
from dataclasses import dataclass

from workbench.stats.counts import Sums
from workbench.stats.estimates import RISK, Estimate, share
from workbench.stats.standings import WHOLE_WIN


@dataclass(frozen=True)
class WinRate:
    name: str  # of a difficulty or a role; empty for all games
    games: int
    share: Estimate
    corrected: Estimate  # for all the run's comparisons

    def surely_over(self, other: "WinRate", by: float = 0.0) -> bool:
        return self.corrected.low - other.corrected.high > by


def win_rates(named: Iterable[tuple[str, Sums]], comparisons: int, worth: float) -> tuple[WinRate, ...]:
    """Those with no games are left out."""
    return tuple(
        WinRate(name, wins.count, *(share(wins, WHOLE_WIN, risk, worth) for risk in (RISK, RISK / comparisons)))
        for name, wins in named
        if wins.count
    )
