"""How two trials on the same deals differ."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Any

import numpy as np

from workbench.engine.description import Scores
from workbench.engine.outcome import Ending
from workbench.stats.cells import FEW_UNFINISHED
from workbench.stats.estimates import RISK, Estimate
from workbench.stats.line_ups import is_mixed
from workbench.stats.paired import Measured, PairedFigure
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


def most_metrics(players: int, roles: int) -> int:
    """For a line-up of equal bots."""
    return players + 4 + roles


def differences(first: Played, second: Played, comparisons: int, are_same: bool = False) -> dict[str, Difference]:
    """Second minus first, over the deals that both played. `are_same` says that no deal could come out otherwise."""
    games = min(first.games, second.games)
    tolerance = second.design.tolerance  # as with targets, since `--set` changes the second side
    others = {metric.key: paired for metric, paired in paired_figures(second.first(games), tolerance)}
    found = {}
    for metric, before in paired_figures(first.first(games), tolerance):
        if after := others.get(metric.key):
            change = after.minus(before)
            if change.variance < 1e-20:  # every deal agrees, so the sides' own scatter is no guide to a surprise
                surprise = max(change.surprise, 0 if metric.is_share else abs(before.value))
                change = replace(change, surprise=0 if are_same and change.value == 0 else surprise)
            unpaired = before.variance + after.variance
            measured = change.measured(SHARE_LIMITS) if metric.is_share else change.measured()
            saved = 1 - change.variance / unpaired if unpaired > 1e-20 else None
            kind, _, role = metric.key.partition(":")
            own = role_games(second.first(games), role) if kind == "role" else games
            found[metric.key] = Difference(metric, measured, comparisons, before.value, after.value, saved, own)
    return found


def seat_key(seat: int) -> str:
    return f"seat_{seat + 1}" if seat else "first_player_advantage"


def paired_figures(played: Played, tolerance: float) -> Iterator[tuple[Metric, PairedFigure]]:
    games, worth = played.outcomes, played.worth
    for seat in range(played.cell.players):
        is_mirror = seat == played.cell.players - 1 == 1
        metric = Metric(seat_key(seat), f"seat {seat + 1}'s wins", tolerance, is_share=True, is_shown=not is_mirror)
        yield metric, PairedFigure.of_share(played.wins[:, seat], worth)
    ranked, has_scores = np.sort(games.scores.astype(np.int64), axis=1), played.description.scores is not Scores.NONE
    margin = Metric("margin", "the winning margin", MARGIN_BAND, is_shown=has_scores)
    yield margin, PairedFigure.of_mean(ranked[:, -1] - ranked[:, -2], worth)
    is_distinct = has_scores and played.cell.players > 2
    first_to_last = Metric("first_to_last", "the gap from first to last", MARGIN_BAND, is_shown=is_distinct)
    yield first_to_last, PairedFigure.of_mean(ranked[:, -1] - ranked[:, 0], worth)
    turns = PairedFigure.of_mean(games.turns, worth)
    yield Metric("turns", "the number of turns", TURNS_BAND * max(turns.value, 1)), turns
    stalls = Metric("stall_rate", "the share of unfinished games", FEW_UNFINISHED, is_share=True)
    yield stalls, PairedFigure.of_share(games.ending != Ending.FINISHED, worth)
    for role, name in played.role_names.items():
        if paired := role_share(played, role):
            yield Metric(f"role:{role}", f"{name}'s wins", tolerance, is_share=True, is_core=False), paired
    for bot in dict.fromkeys(played.cell.bots) if is_mixed(played.cell) else ():
        seats = np.array([name == bot for name in played.cell.bots])[games.bots]
        paired = PairedFigure.of_share((played.wins * seats).sum(axis=1) / played.cell.bots.count(bot), worth)
        yield Metric(f"bot:{bot}", f"each {bot} bot's wins", tolerance, is_share=True, is_core=False), paired


def role_share(played: Played, role: str) -> PairedFigure | None:
    """Its wins for each game that it played in. Roles are dealt at random, so seats cancel out."""
    seated = played.outcomes.roles == played.design.roles.index(role)
    if played.fixed_roles or not seated.any():
        return None
    return PairedFigure.of_ratio((played.wins * seated).sum(axis=1), seated.any(axis=1), played.worth, is_share=True)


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
