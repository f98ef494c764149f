"""Which of two roles at the same table finishes ahead of the other."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, permutations

import numpy as np

from workbench.bots.catalogue import TRAININGS
from workbench.engine.contest import RIVALS, Contest
from workbench.engine.outcome import Outcomes
from workbench.stats.counts import Sums
from workbench.stats.estimates import RISK, Estimate, share
from workbench.stats.luck import Trainings
from workbench.stats.standings import merits

BEHIND, LEVEL, AHEAD = range(3)  # also the half-wins that each is worth


@dataclass(frozen=True)
class MatchUp:
    role: str
    rival: str
    games: int
    ahead: Estimate  # finishing level counts half
    is_uneven: bool  # even after allowing for the number of pairs


class MatchUpTally:
    def __init__(self, role_count: int, contest: Contest = RIVALS) -> None:
        self._contest = contest
        self._counts = np.zeros((role_count, role_count, 3, TRAININGS), np.int64)
        self._learns = False

    def add(self, games: Outcomes, trainings: Trainings = None) -> None:
        """A winner is ahead of all who did not win, and the rest go by their scores. Allies do not meet."""
        if not self._counts.size:
            return
        self._learns = trainings is not None
        played_by = np.zeros_like(games.game) if trainings is None else trainings
        players, merit = games.roles.shape[1], merits(games, self._contest)
        won = games.won & (not self._contest.plays_for_points)
        for seat, other in combinations(range(players), 2):
            if (other - seat) % self._contest.sides(players) == 0:
                continue
            by_score = np.sign(merit[:, seat] - merit[:, other])
            mine, theirs = won[:, seat], won[:, other]
            result = LEVEL + np.where(mine | theirs, mine.astype(np.int8) - theirs, by_score)
            has_roles = games.roles[:, seat] >= 0
            places = [each[has_roles] for each in (games.roles[:, seat], games.roles[:, other], result, played_by)]
            counts = np.bincount(np.ravel_multi_index(places, self._counts.shape), minlength=self._counts.size)
            counts = counts.reshape(self._counts.shape)
            self._counts += counts + counts.swapaxes(0, 1)[:, :, ::-1]

    def figures(self, names: Sequence[str], worth: float) -> tuple[MatchUp, ...]:
        """Each pair that met, both ways round."""
        if not self._counts.size:
            return ()
        pairs, found = len(names) * (len(names) - 1) // 2, []
        for role, rival in permutations(range(len(names)), 2):
            halves = self._halves(role, rival)
            if halves.count:
                is_uneven = share(halves, AHEAD, RISK / pairs, worth).minus(0.5).is_outside(0)
                estimate = share(halves, AHEAD, worth=worth)
                found.append(MatchUp(names[role], names[rival], halves.count, estimate, is_uneven))
        return tuple(found)

    def _halves(self, role: int, rival: int) -> Sums:
        behind, level, ahead = self._counts[role, rival]
        counts, totals = (behind + level + ahead).tolist(), (level + AHEAD * ahead).tolist()
        by_training = dict(enumerate(zip(counts, totals, strict=True))) if self._learns else {}
        return Sums(sum(counts), sum(totals), int((level + AHEAD**2 * ahead).sum()), by_training)
