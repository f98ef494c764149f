"""The figures of `compare`, with ranges that hold for all figures at all looks at once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf

from workbench.engine.contest import RIVALS, Contest
from workbench.engine.targets import Band
from workbench.runs.settings import Cell
from workbench.stats.estimates import RISK, Estimate
from workbench.stats.line_ups import is_mixed
from workbench.stats.scorecards import Scorecard
from workbench.stats.targets import WIDEST_GAPS
from workbench.tools.compare.analysis import ComparedCell
from workbench.tools.studies.differences import (
    SPREADS,
    Difference,
    Metric,
    differences,
    games_changed,
    most_metrics,
    paired_figures,
)
from workbench.tools.studies.health import Check, Health, checks_of, gravest_first, troubles_in
from workbench.tools.studies.results import Played
from workbench.tools.watch.looks import strictness

NEVER_NEGATIVE = (*SPREADS, "turns")
GAPS_IN_A_CELL = 2  # of seats and of roles, in wins or in points


@dataclass(frozen=True)
class LiveDifference(Difference):
    """It has just one range, the corrected one, which is both shown and judged."""

    @cached_property
    def estimate(self) -> Estimate:
        return self.corrected


def count_figures(cells: Sequence[Cell], roles: int, contest: Contest = RIVALS) -> int:
    """How many ranges share the risk at one look. A gap has one on each side."""
    return sum(
        most_metrics(cell.players, roles, contest) + is_mixed(cell) * len(set(cell.bots)) + 2 * GAPS_IN_A_CELL
        for cell in cells
    )


def compared(first: Played, second: Played, figures: int, has_same_content: bool = False) -> ComparedCell:
    """Both sides hold the games of one look."""
    comparisons = figures * strictness(first.cell, first.games)
    changed, _ = games_changed(first, second)
    found: dict[str, Difference] = {}
    for key, each in differences(first, second, comparisons, are_same=has_same_content and not changed).items():
        metric = _as_named_now(each.metric, first, second)
        found[key] = LiveDifference(metric, each.measured, comparisons, each.before, each.after, each.saved)
    before, after = (side.figures(RISK / comparisons) for side in (first, second))
    moved = (key for key in WIDEST_GAPS if key in before and key in after and before[key].is_apart_from(after[key]))
    return ComparedCell((first, second), found, changed, (), tuple(moved))


def troubles_now(played: Played, bands: dict[str, Band], cells: int) -> list[Check]:
    return troubles_in(played, checks_of(played, cells * strictness(played.cell, played.games)), bands)


def as_shown(troubles: Iterable[Check]) -> Health:
    """With the range that was judged."""
    return Health([replace(each, estimate=each.corrected) for each in gravest_first(troubles)])


def _as_named_now(metric: Metric, first: Played, second: Played) -> Metric:
    """An edit may have renamed a role."""
    kind, _, role = metric.key.partition(":")
    if kind != "role":
        return metric
    return replace(metric, title=metric.title.replace(first.role_names[role], second.role_names[role], 1))


def on_its_own(played: Played, figures: int) -> dict[str, Difference]:
    """Wins as differences from an even share, and the other figures from zero."""
    comparisons = figures * strictness(played.cell, played.games)
    found: dict[str, Difference] = {}
    for metric, paired in paired_figures(played, played.design.tolerance):
        start = metric.even or 0.0
        measured = paired.minus(start).measured(
            (-start, 1 - start) if metric.is_share else (0 if metric.key in NEVER_NEGATIVE else -inf, inf)
        )
        found[metric.key] = LiveDifference(metric, measured, comparisons, start, paired.value)
    return found


def is_wins(metric: Metric) -> bool:
    """Or an edge in points: anything that can be held to an even share."""
    return metric.even is not None


def scorecard(played: Played, bands: dict[str, Band], cards: int) -> Scorecard:
    """One range decides both a pass and a miss. The targets on all the `cards` share a risk of their own."""
    comparisons = cards * len(bands) * strictness(played.cell, played.games)
    judged = played.totals.judge(bands, comparisons, candidates=2 * comparisons)
    shown = [replace(each, estimate=played.totals.figure(each.key, RISK / comparisons)) for each in judged]
    return Scorecard(played.cell, played.games, shown)
