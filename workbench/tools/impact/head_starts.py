"""What a player gains by starting with tokens in place of blanks, alone and in pairs.

Each deal is played once for every seat. With blanks alone those games would be one and the same, and the seats' wins
would add up to 1. So the gain is measured from an exact even share, and most of the luck of the deal cancels out.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from workbench.stats.paired import PairedFigure, weighted
from workbench.tools.studies.differences import SHARE_LIMITS, Difference, Metric
from workbench.tools.studies.record import Key
from workbench.tools.studies.results import Played, Results

START, SCREEN, RECHECK = "start", "pair", "pair again"
ALL_BLANKS = "blanks"  # the trial whose bots play every head start, so that the seats' games differ in nothing else
BLANK = ""  # in a key, where a pair has only one token
MOST_RECHECKED = 5
EXTREME_SHARE = 0.01  # beyond which odds are not trusted


def starting_share(results: Results, cell: int, key: Key) -> PairedFigure | None:
    players = results.plan.cells[cell].players
    seats = [played for seat in range(players) if (played := results.games(cell, (*key, str(seat + 1))))]
    return holders_share(seats) if len(seats) == players else None


def holders_share(seats: Sequence[Played]) -> PairedFigure:
    """From a trial for each seat, in which it is the holder."""
    players = len(seats)
    shares = np.mean([played.wins[:, seat] for seat, played in enumerate(seats)], axis=0)
    return PairedFigure.of_share(shares, min(played.worth for played in seats), 1 - 1 / players, seats[0].trainings)


@dataclass(frozen=True)
class Pair:
    ids: tuple[str, str]
    screened: Difference  # the wins beyond what the two give apart
    rechecked: Difference | None = None  # the same on fresh deals, corrected for the number of rechecks

    @property
    def is_confirmed(self) -> bool:
        again = self.rechecked
        return again is not None and again.is_sure and again.measured.value * self.screened.measured.value > 0


def pairs(results: Results, cell: int) -> list[Pair]:
    """Largest first."""
    rechecks = {(trial.cell, trial.key[1:3]) for trial in results.trials if trial.key[0] == RECHECK}
    again = _synergies(results, cell, RECHECK, sum(BLANK not in ids for _, ids in rechecks))
    found = [Pair(ids, screened, again.get(ids)) for ids, screened in _synergies(results, cell, SCREEN, 1).items()]
    return sorted(found, key=lambda pair: (pair.is_confirmed, abs(pair.screened.measured.value)), reverse=True)


def hits(screened: list[Pair]) -> list[Pair]:
    """The screen is lenient, since only the recheck is taken as evidence."""
    promising = sorted((pair for pair in screened if pair.screened.is_sure), key=lambda pair: pair.screened.size)
    return promising[::-1][:MOST_RECHECKED]


def _synergies(results: Results, cell: int, stage: str, comparisons: int) -> dict[tuple[str, str], Difference]:
    hands = dict.fromkeys((key[0], key[1]) for key in results.keys(stage))
    alone = {one: starting_share(results, cell, (stage, one, other)) for one, other in hands if other == BLANK}
    metric = Metric("synergy", "the wins beyond what the two give apart", results.packs[0].design.tolerance, True)
    found = {}
    for ids in (ids for ids in hands if ids[1] != BLANK):
        together, one, other = starting_share(results, cell, (stage, *ids)), alone.get(ids[0]), alone.get(ids[1])
        if together and one and other:
            expected = _expected(one, other, 1 / results.plan.cells[cell].players)
            synergy = together.minus(expected).measured(SHARE_LIMITS)
            found[ids] = Difference(
                metric, synergy, comparisons, expected.value, together.value, games=len(together.residuals)
            )
    return found


def _expected(one: PairedFigure, other: PairedFigure, even: float) -> PairedFigure:
    """Each token multiplies the odds of winning. Adding shares would promise two strong tokens over 100%."""
    first, second = (min(max(each.value, EXTREME_SHARE), 1 - EXTREME_SHARE) for each in (one, other))
    odds = math.prod(share / (1 - share) for share in (first, second)) * (1 - even) / even
    value = odds / (1 + odds)
    slopes = [value * (1 - value) / (share * (1 - share)) for share in (first, second)]
    return replace(weighted(list(zip(slopes, (one, other), strict=True))), value=value)
