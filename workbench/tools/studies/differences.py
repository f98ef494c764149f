"""How two trials on the same deals differ."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.engine.contest import DIFFICULTY, RIVALS, Contest
from workbench.engine.description import Scores
from workbench.engine.outcome import Ending
from workbench.engine.targets import WIN_RATE
from workbench.stats.cells import FEW_UNFINISHED
from workbench.stats.estimates import RISK, Estimate
from workbench.stats.line_ups import is_mixed
from workbench.stats.paired import Measured, PairedFigure
from workbench.stats.scorecards import figure_name
from workbench.stats.standings import WHOLE_WIN, role_parts, spread
from workbench.tools.studies.results import Played

MARGIN_BAND = 1.0  # in the game's own points
TURNS_BAND = 0.02  # of the first side's length
AVERAGE_UNIT = 0.1  # of an average: a change that weighs as much as one of a band in wins
SHARE_LIMITS = (-1.0, 1.0)
SPREADS = ("margin", "first_to_last")

Size = tuple[bool, float, float]


class Direction(StrEnum):
    HIGHER = "higher"
    LOWER = "lower"
    NEGLIGIBLE = "negligible"
    UNCLEAR = "unclear"


@dataclass(frozen=True)
class Metric:
    key: str
    title: str  # as in the middle of a sentence
    band: float  # a difference up to this size does not matter
    is_share: bool = False
    is_core: bool = True  # a claim that nothing changed covers these. The rest rest on fewer games.
    is_shown: bool = True
    even: float | None = None  # what it would be in a fair game, if that can be said


@dataclass(frozen=True)
class Difference:
    metric: Metric
    measured: Measured
    comparisons: int  # how many the study makes in all
    before: float = 0.0
    after: float = 0.0
    saved: float | None = None  # the share of games that pairing saved; None if neither side varies
    games: int = 0  # the deals that it rests on, which for a role are those that it played in

    @cached_property
    def estimate(self) -> Estimate:
        return self.measured.interval()

    @cached_property
    def corrected(self) -> Estimate:
        """Bonferroni's correction holds although the comparisons share their games."""
        return self.measured.interval(RISK / self.comparisons)

    @property
    def verdict(self) -> Direction:
        """Of this difference taken alone."""
        if self.estimate.is_inside(self.metric.band):
            return Direction.NEGLIGIBLE
        if self.estimate.is_outside(0):
            return Direction.HIGHER if self.estimate.value > 0 else Direction.LOWER
        return Direction.UNCLEAR

    @property
    def is_sure(self) -> bool:
        """Real even among so many comparisons, and not known to be too small to matter."""
        return self.metric.is_shown and self.verdict is not Direction.NEGLIGIBLE and self.corrected.is_outside(0)

    @property
    def trainings_disagree(self) -> bool:
        """And it is unsettled, so that more games are unlikely to help."""
        return not self.is_sure and self.verdict is not Direction.NEGLIGIBLE and self.measured.luck.is_evident

    @property
    def least(self) -> float:
        """How large it is beyond doubt."""
        return max(self.corrected.low, -self.corrected.high, 0) if self.is_sure else 0.0

    @property
    def unit(self) -> float:
        """For weighing it against other figures. An average's band alone would let any change of pace come top."""
        return self.metric.band if self.metric.is_share else max(self.metric.band, AVERAGE_UNIT * abs(self.before))

    @property
    def size(self) -> Size:
        """For ranking: games left unfinished come first, and then what is beyond doubt, so that noise comes last."""
        breaks_games = self.metric.key == "stall_rate" and self.is_sure and self.measured.value > self.metric.band
        return breaks_games, self.least / self.unit, abs(self.measured.value) / self.metric.band

    def as_json(self) -> dict[str, Any]:
        return asdict(self.estimate) | {"verdict": self.verdict.value, "survives_correction": self.is_sure}


def most_metrics(players: int, roles: int, contest: Contest = RIVALS) -> int:
    """For a line-up of equal bots."""
    return contest.sides(players) + 4 + roles + len(contest.difficulties) * (not contest.has_rivals(players))


def differences(first: Played, second: Played, comparisons: int, are_same: bool = False) -> dict[str, Difference]:
    """Second minus first, over the deals that both played. `are_same` says that no deal could come out otherwise."""
    games = min(first.games, second.games)
    tolerance = second.design.tolerance  # as with targets, since `--set` changes the second side
    others = {
        (metric.key, metric.is_share): paired for metric, paired in paired_figures(second.first(games), tolerance)
    }
    found = {}
    for metric, before in paired_figures(first.first(games), tolerance):
        if after := others.get((metric.key, metric.is_share)):
            change = after.minus(before)
            if change.variance < 1e-20:  # every deal agrees, so the sides' own scatter is no guide to a surprise
                surprise = max(change.surprise, 0 if metric.is_share else abs(before.value))
                change = replace(change, surprise=0 if are_same and change.value == 0 else surprise)
            unpaired = before.variance + after.variance
            measured = change.measured(SHARE_LIMITS) if metric.is_share else change.measured()
            saved = 1 - change.variance / unpaired if unpaired > 1e-20 else None
            kind, _, role = metric.key.partition(":")
            own = role_games(second.first(games), role) if kind == "role" else games
            own = second.first(games).tally.level_wins[role].count if kind == WIN_RATE and role else own
            found[metric.key] = Difference(metric, measured, comparisons, before.value, after.value, saved, own)
    return found


def seat_key(seat: int) -> str:
    return f"seat_{seat + 1}" if seat else "first_player_advantage"


def paired_figures(played: Played, tolerance: float) -> Iterator[tuple[Metric, PairedFigure]]:
    games, worth, trainings = played.outcomes, played.worth, played.trainings
    yield from _of_rivals(played, tolerance) if played.tally.has_rivals else _without_rivals(played, tolerance)
    turns = PairedFigure.of_mean(games.turns, worth, trainings)
    yield Metric("turns", "the number of turns", TURNS_BAND * max(turns.value, 1)), turns
    stalls = Metric("stall_rate", "the share of unfinished games", FEW_UNFINISHED, is_share=True)
    yield stalls, PairedFigure.of_share(games.ending != Ending.FINISHED, worth, trainings=trainings)
    for role, name in played.role_names.items():
        if paired := role_share(played, role):
            yield replace(role_metric(played, f"role:{role}", name, tolerance), is_core=False), paired
    for bot in dict.fromkeys(played.cell.bots) if is_mixed(played.cell) and played.tally.has_rivals else ():
        seats = np.array([name == bot for name in played.cell.bots])[games.bots]
        paired = result_figure(played, (results_of(played) * seats).sum(axis=1) / played.cell.bots.count(bot))
        yield replace(result_metric(played, f"bot:{bot}", f"each {bot} bot", tolerance), is_core=False), paired


def results_of(played: Played) -> NDArray[np.float64]:
    """By game and seat, what players are after: wins, or an edge in points."""
    return played.point_edges if played.tally.is_for_points else played.wins


def result_figure(played: Played, by_game: NDArray[np.float64]) -> PairedFigure:
    if played.tally.is_for_points:
        return PairedFigure.of_mean(by_game, played.worth, played.trainings)
    return PairedFigure.of_share(by_game, played.worth, trainings=played.trainings)


def result_metric(played: Played, key: str, whose: str, tolerance: float) -> Metric:
    tally = played.tally
    if tally.is_for_points:
        return Metric(key, f"{whose}'s edge in points", tolerance * tally.swing, even=0.0)
    return Metric(key, f"{whose}'s wins", tolerance, is_share=True, even=tally.even if tally.has_rivals else None)


def role_metric(played: Played, key: str, name: str, tolerance: float) -> Metric:
    metric = result_metric(played, key, name, tolerance)
    return metric if played.tally.contest.judges_roles(played.cell.players) else replace(metric, even=None)


def _of_rivals(played: Played, tolerance: float) -> Iterator[tuple[Metric, PairedFigure]]:
    contest, sides, worth = played.tally.contest, played.tally.sides, played.worth
    for seat in range(sides):
        metric = result_metric(
            played, seat_key(seat), f"{contest.side_noun(played.cell.players)} {seat + 1}", tolerance
        )
        is_mirror = seat == sides - 1 == 1
        yield replace(metric, is_shown=not is_mirror), result_figure(played, results_of(played)[:, seat])
    gaps, has_scores = spread(played.outcomes, contest), played.description.scores is not Scores.NONE
    margin = Metric("margin", "the winning margin", MARGIN_BAND, is_shown=has_scores)
    yield margin, PairedFigure.of_mean(gaps.margin, worth, played.trainings)
    first_to_last = Metric(
        "first_to_last", "the gap from first to last", MARGIN_BAND, is_shown=has_scores and sides > 2
    )
    yield first_to_last, PairedFigure.of_mean(gaps.first_to_last, worth, played.trainings)


def _without_rivals(played: Played, tolerance: float) -> Iterator[tuple[Metric, PairedFigure]]:
    contest, won, worth = played.tally.contest, played.wins[:, 0], played.worth
    win_rate = Metric(WIN_RATE, "the win rate", tolerance, is_share=True)
    yield win_rate, PairedFigure.of_share(won, worth, trainings=played.trainings)
    for number, name in contest.difficulties if contest.difficulties[1:] else ():
        if (is_played := played.outcomes.counters[DIFFICULTY] == number).any():
            key = f"{WIN_RATE}:{name}"
            metric = Metric(key, f"the {figure_name(key, '')}", tolerance, is_share=True, is_core=False)
            yield (
                metric,
                PairedFigure.of_ratio(won * is_played, is_played, worth, is_share=True, trainings=played.trainings),
            )
    score = Metric("score", "the average score", MARGIN_BAND, is_shown=played.description.scores is not Scores.NONE)
    yield score, PairedFigure.of_mean(played.outcomes.scores[:, 0], worth, played.trainings)


def role_share(played: Played, role: str) -> PairedFigure | None:
    """Its result for each game that it played in. Roles are dealt at random, so seats cancel out."""
    seated = played.outcomes.roles == played.design.roles.index(role)
    if played.fixed_roles or not seated.any():
        return None
    is_share = not played.tally.is_for_points
    results = role_parts(played.outcomes, played.tally.contest) / WHOLE_WIN if is_share else results_of(played)
    own = (results * seated).sum(axis=1)
    return PairedFigure.of_ratio(own, seated.any(axis=1), played.worth, is_share, played.trainings)


def role_games(played: Played, role: str) -> int:
    return int(np.count_nonzero(played.outcomes.roles == played.design.roles.index(role)))


def is_negligible(found: dict[str, Difference]) -> bool:
    """Needing all at once takes no correction."""
    core = (each for each in found.values() if each.metric.is_core and each.metric.is_shown)
    return all(each.verdict is Direction.NEGLIGIBLE for each in core) and not surest(found)


def surest(found: dict[str, Difference]) -> list[Difference]:
    """Those that survive the correction, largest first."""
    return sorted((each for each in found.values() if each.is_sure), key=lambda each: each.size, reverse=True)


def games_changed(first: Played, second: Played) -> tuple[int, int]:
    """How many deals went differently in any move or result, and out of how many."""
    games = min(first.games, second.games)
    one, other = first.first(games).outcomes, second.first(games).outcomes
    differ = (one.fingerprints != other.fingerprints) | (one.won != other.won).any(axis=1) | (one.turns != other.turns)
    return int(np.count_nonzero(differ | (one.ending != other.ending))), games
