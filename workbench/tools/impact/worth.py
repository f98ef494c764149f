"""What a player loses by being denied something, and how a component stands beside a typical one of its kind."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from math import ceil
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.engine.outcome import MADE
from workbench.engine.probes import Restriction
from workbench.runs.settings import Cell
from workbench.stats.paired import PairedFigure, average, weighted
from workbench.tools.studies.differences import (
    SHARE_LIMITS,
    Difference,
    Metric,
    result_figure,
    result_metric,
    results_of,
)
from workbench.tools.studies.results import Played

IGNORED_BELOW = 0.25  # of how often a typical one is taken
FORCED_ABOVE = 0.75  # of how often a free player takes it


class Standing(StrEnum):
    STRONG = "strong"
    FAIR = "fair"  # as far as these games can tell
    WEAK = "weak"


def denying(cell: Cell, tags: Sequence[str], *, counts_tags: bool) -> Cell:
    """The restricted player takes each seat equally often. Bots that learn do so anew, knowing of the restriction."""
    games = ceil(cell.games / cell.players) * cell.players
    return replace(cell, games=games, forbidden=tuple(tags), plans_within_limits=True, counts_tags=counts_tags)


@dataclass(frozen=True)
class Loss:
    metric: Metric
    figure: PairedFigure
    free: float  # the player's wins or points, unrestricted

    def as_difference(self, comparisons: int) -> Difference:
        figure = self.figure
        measured = figure.measured(SHARE_LIMITS) if self.metric.is_share else figure.measured()
        after, games = self.free - figure.value, len(figure.residuals)
        return Difference(self.metric, measured, comparisons, self.free, after, games=games)


def loss_in(denied: Played, free: Played | None = None) -> Loss:
    """Against the same seat in the same deal of `free`, or else against the table's average, which needs rivals."""
    metric = result_metric(free or denied, "worth", "", denied.design.tolerance)
    metric = replace(metric, title=f"the {'wins' if metric.is_share else 'points'} lost")
    if free is None:
        usual = results_of(denied).mean(axis=1)
        return Loss(metric, result_figure(denied, usual - _of_first_bot(denied)), float(usual.mean()))
    games = min(free.games, denied.games)
    before, after = (result_figure(each, _of_first_bot(each)) for each in (free.first(games), denied.first(games)))
    return Loss(metric, before.minus(after), before.value)


def _of_first_bot(played: Played) -> NDArray[np.float64]:
    return np.asarray(results_of(played)[played.outcomes.bots == 0])


def per_copy(figure: PairedFigure, copies: int) -> PairedFigure:
    return weighted([(1 / copies, figure)])


def middling(figures: Mapping[str, PairedFigure], most: int | None = None) -> list[str]:
    """The middle half, or the middle of that. A plain average would let one broken card make the others look weak."""
    ranked, cut = sorted(figures, key=lambda tag: figures[tag].value), (len(figures) + 1) // 4
    if most:
        cut = max(cut, ceil((len(ranked) - most) / 2))
    return ranked[cut : len(ranked) - cut]


def typical(figures: Mapping[str, PairedFigure]) -> PairedFigure:
    return average([figures[tag] for tag in middling(figures)])


@dataclass(frozen=True)
class Use:
    """How many times a player who is free to takes a component in a game."""

    own: float
    typical: float  # for as many copies
    is_ignored: bool
    is_forced: bool  # so that a player cannot really be denied it


def use_of(own: Sequence[Restriction], peers: Sequence[Restriction], denied: Played, free: Played | None) -> Use:
    """In `free`, or else among the rivals of whoever was denied it. The games must have counted their tags."""
    witness, players = free or denied, denied.cell.players
    seats = witness.outcomes.bots >= (0 if free else 1)
    copies, times = sum(each.copies(players) for each in own), _times_taken(witness, own, seats)

    def figure(by_game: NDArray[Any]) -> PairedFigure:
        return PairedFigure.of_mean(by_game, witness.worth, witness.trainings)

    usual = typical({each.tag: figure(_times_taken(witness, [each], seats) / each.copies(players)) for each in peers})
    shortfall = weighted([(IGNORED_BELOW * copies, usual), (-1, figure(times))])
    regardless = _times_taken(denied, own, denied.outcomes.bots == 0).mean()
    is_forced = bool(regardless > FORCED_ABOVE * times.mean() > 0)
    return Use(float(times.mean()), usual.value * copies, shortfall.measured().interval().low > 0, is_forced)


def _times_taken(played: Played, components: Sequence[Restriction], seats: NDArray[np.bool_]) -> NDArray[np.float64]:
    """By game, on average over those seats."""
    tags = played.design.engine().move_tags
    made = played.outcomes.counters[MADE][:, :, [tags.index(each.tag) for each in components]].sum(axis=2)
    return np.asarray((made * seats).sum(axis=1) / seats.sum(axis=1))


def over_typical(own: Loss, copies: int, usual: PairedFigure, comparisons: int) -> Difference:
    """From what a typical one is worth, copy for copy, to what this one is."""
    expected = weighted([(copies, usual)])
    excess = Loss(own.metric, own.figure.minus(expected), 0).as_difference(comparisons)
    return replace(excess, before=expected.value, after=own.figure.value)
