"""The large problems that a playtest would report. Every study looks for them, whatever it was asked."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from workbench.engine.description import Scores
from workbench.engine.targets import WIN_RATE, Band
from workbench.runs.settings import Cell
from workbench.stats import wording
from workbench.stats.cells import FEW_UNFINISHED
from workbench.stats.closeness import FEWEST_GAMES, LOPSIDED_FROM, relative_margin
from workbench.stats.counts import Sums
from workbench.stats.estimates import RISK, Estimate, frequency, mean, share
from workbench.stats.line_ups import is_mixed
from workbench.stats.tally import WHOLE_WIN
from workbench.stats.targets import IN_POINTS, Standing
from workbench.tools.studies.differences import Difference, differences, most_metrics, seat_key, surest
from workbench.tools.studies.results import Played

SEATS, ROLES, STALLS, MARGIN, DRAWS = "seat_advantage", "role_gap", "stall_rate", "margin", "draws"
MOSTLY_DRAWN = 0.5  # a game that is always drawn has perfectly even seats
# How much a share beyond its limit weighs, against as many wins. Lopsided scores are only a rule of thumb.
GRAVITY = {STALLS: 3, SEATS: 1, ROLES: 1, DRAWS: 1, MARGIN: 0}
# What is wrong above the limit and below it, and the same with the figure.
CLAIMS = {
    SEATS: ("{name} is favoured", "{name} is handicapped", "{claim}, winning {figure} of games"),
    ROLES: ("{name} is too strong", "{name} is too weak", "{claim}, winning {figure} of its games"),
    STALLS: ("some games never finish", "", "{figure} of games never finish"),
    MARGIN: ("games are lopsided", "", "{claim}, with the winner ahead by {figure} of their score"),
    DRAWS: ("most games have no single winner", "", "{figure} of games have no single winner"),
}


@dataclass(frozen=True)
class Check:
    """A share, against the limits within which it is no problem."""

    cell: Cell
    kind: str  # the target that would cover it
    key: str  # of its difference
    name: str
    limits: Band
    estimate: Estimate
    corrected: Estimate
    even: float = 0.0  # an even share of wins in these games
    swing: float = 0.0  # if set, it is an edge in points, as a share of so many

    @property
    def sign(self) -> int:
        """1 if it is surely too high, -1 if surely too low, and otherwise 0."""
        return (self.corrected.low > self.limits.high) - (self.corrected.high < self.limits.low)

    @property
    def is_clear(self) -> bool:
        return self.limits.low <= self.corrected.low and self.corrected.high <= self.limits.high

    @property
    def gravity(self) -> float:
        return GRAVITY[self.kind] * max(self.corrected.low - self.limits.high, self.limits.low - self.corrected.high, 0)

    @property
    def claim(self) -> str:
        return CLAIMS[self.kind][self.sign < 0].format(name=self.name)

    def told(self, *, with_range: bool = False) -> str:
        if self.swing:
            edge = self.estimate.times(self.swing)
            size = wording.points_range(edge) if with_range else f"{edge.value:+z,.2f}"
            return f"{self.claim}, with an edge of {size} points a game"
        figure = wording.percent_range(self.estimate) if with_range else wording.percent(self.estimate.value)
        return CLAIMS[self.kind][-1].format(claim=self.claim, figure=figure)


Checks = Mapping[str, Check]


@dataclass(frozen=True)
class Health:
    """Of the pack that a study's answer is about."""

    troubles: Sequence[Check] = ()
    costs: Sequence[tuple[Cell, Difference]] = ()  # what following the answer makes worse
    setting: str = ""  # which pack, if the answer speaks of several: "with Hill's score at 3"


def checks_of(played: Played, trials: int) -> Checks:
    """`trials` is how many are checked in all. Together they raise a false alarm in at most 1 study in 20."""
    figures = list(_figures(played))
    risk = RISK / (trials * len(figures))
    even, swing = played.tally.even, played.tally.swing * played.tally.is_for_points
    return {
        key: Check(played.cell, kind, key, name, limits, plain, corrected, even, swing * (kind in (SEATS, ROLES)))
        for kind, key, name, limits, figure in figures
        if (plain := figure(RISK)) and (corrected := figure(risk))
    }


def _figures(played: Played) -> Iterator[tuple[str, str, str, Band, Callable[[float], Estimate | None]]]:
    tally, worth, players = played.tally, played.worth, played.cell.players
    even, noun = 0 if tally.is_for_points else tally.even, tally.contest.side_noun(players)
    fair = Band(even - played.design.tolerance, even + played.design.tolerance)

    def result(wins: Sums, points: Sums, risk: float) -> Estimate:
        if tally.is_for_points:
            return tally.point_edge(points, risk, worth).divided_by(tally.swing)
        return share(wins, WHOLE_WIN, risk, worth)

    for seat, own in enumerate(zip(tally.seat_wins, tally.seat_points, strict=True) if tally.has_rivals else ()):
        limits = replace(fair, low=-math.inf) if tally.sides == 2 else fair  # the seat ahead speaks for both
        yield SEATS, seat_key(seat), f"{noun} {seat + 1}", limits, partial(result, *own)
    for (role, name), wins, points in zip(played.role_names.items(), tally.role_wins, tally.role_points, strict=False):
        if wins.count and tally.contest.judges_roles(players):
            yield ROLES, f"role:{role}", name, fair, partial(result, wins, points)
    yield STALLS, STALLS, "", Band(high=FEW_UNFINISHED), partial(frequency, tally.unfinished, worth=worth)
    if not tally.has_rivals or tally.is_for_points:
        return
    yield DRAWS, DRAWS, "", Band(high=MOSTLY_DRAWN), partial(frequency, tally.draws, worth=worth)

    def lead(risk: float) -> Estimate | None:
        margin = mean(tally.margins.sums, 0.0, worth, risk)
        return relative_margin(margin, mean(tally.winning_scores, worth=worth, risk=risk))

    if played.description.scores is Scores.POINTS and tally.games * worth >= FEWEST_GAMES and not is_mixed(played.cell):
        yield MARGIN, MARGIN, "", Band(high=LOPSIDED_FROM), lead


def troubles_in(played: Played, checks: Checks, targets: Mapping[str, Band]) -> list[Check]:
    """Gravest first. Where the designer has set a limit of their own, only a miss of that is a problem."""
    judged = played.totals.judge(dict(targets), max(len(targets), 1))
    allowed = {each.key for each in judged if each.standing is not Standing.MISSED}
    allowed |= {key for key, in_points in IN_POINTS.items() if in_points in allowed}
    return gravest_first(each for each in checks.values() if each.sign and each.kind not in allowed)


def gravest_first(troubles: Iterable[Check]) -> list[Check]:
    return sorted(troubles, key=lambda each: each.gravity, reverse=True)


def is_new(trouble: Check, before: Checks, found: Mapping[str, Difference]) -> bool:
    """That it was not proven before is not enough, since that may have been for want of games."""
    old, change = before.get(trouble.key), found.get(trouble.key)
    if old is None:
        return trouble.kind == ROLES
    has_moved = change is not None and change.corrected.is_outside(0) and change.measured.value * trouble.sign > 0
    return old.sign != trouble.sign and (old.is_clear or bool(old.sign) or has_moved)


def health_of(
    trials: Sequence[Played], originals: Sequence[Played | None], targets: Mapping[str, Band], candidates: int = 1
) -> Health:
    """Of a change that is advised, from its trial in each cell and the original's on the same deals.

    `candidates` is how many changes it was picked from on the strength of these same games.
    """
    count, costs, kinds = candidates * len(trials), [], {key.partition(":")[0] for key in targets}
    for played, original in zip(trials, originals, strict=True):
        comparisons = count * most_metrics(played.cell.players, len(played.design.roles), played.tally.contest)
        changes = surest(differences(original, played, comparisons)) if original else []
        costs += [(played.cell, each) for each in changes if _kind(each) not in kinds and _is_worse(each)]
    troubles = (each for played in trials for each in troubles_in(played, checks_of(played, count), targets))
    return Health(gravest_first(troubles), sorted(costs, key=lambda cost: cost[1].size, reverse=True))


def _kind(change: Difference) -> str:
    key = change.metric.key
    if key.startswith("role:"):
        return ROLES
    return SEATS if key.startswith(("seat_", seat_key(0))) else key


def _is_worse(change: Difference) -> bool:
    kind, moved, band = _kind(change), change.measured.value, change.metric.band
    if kind in (SEATS, ROLES) and (even := change.metric.even) is not None:
        before, after = change.before - even, change.after - even
        way_back = 2 * abs(before) if before * after < 0 else 0  # across an even share to as far the other side
        return after * moved > 0 and abs(after) > band and change.least > way_back
    if kind in ("turns", WIN_RATE):  # neither way is worse in itself, but nobody asked for another length or hardness
        return change.least > change.unit
    return kind in (STALLS, MARGIN) and moved > band
