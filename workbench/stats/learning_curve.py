"""How bots fare as they are trained for longer, and whether they were still improving when they stopped."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from workbench.bots.catalogue import skill_of
from workbench.stats.cells import CellFigures, by_player_count
from workbench.stats.estimates import RISK, Estimate
from workbench.stats.skill import advantage_of, is_on_curve

# As shares of wins that the last doubling of training gained:
WORTH_A_WARNING, TOO_WIDE = 0.03, 0.1


class Yardstick(Enum):
    WINS_AGAINST = auto()  # these two are at a table of the best-trained bots
    POINTS_AGAINST = auto()
    WINS = auto()  # and these where there is no rival
    SCORE = auto()


class Trend(Enum):
    RISING = auto()
    NOT_CLEARLY_RISING = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class Stage:
    bot: str
    cell: CellFigures
    figure: Estimate
    gap: Estimate  # to the best-trained bots, as a share of wins; below zero if it is behind

    @property
    def percent(self) -> int:
        return skill_of(self.bot)[1]


@dataclass(frozen=True)
class Curve:
    yardstick: Yardstick
    stages: list[Stage]  # least trained first
    best: str
    end: Estimate  # the best-trained bots' own figure

    @property
    def trend(self) -> Trend:
        """Gains made long ago say nothing of the present, so only the last doubling counts."""
        last = self.stages[-1]
        if 2 * last.percent < skill_of(self.best)[1]:
            return Trend.UNKNOWN
        if last.gap.high < 0 and last.gap.value < -WORTH_A_WARNING:
            return Trend.RISING
        return Trend.UNKNOWN if last.gap.low < -TOO_WIDE else Trend.NOT_CLEARLY_RISING


def learning_curve(cells: Sequence[CellFigures]) -> Curve | None:
    """At the player count that has the most stages, of those that have any."""
    groups = by_player_count(list(filter(is_on_curve, cells))).values()
    curves = (_against_the_best(group) if group[0].has_rivals else _side_by_side(group) for group in groups)
    return max((curve for curve in curves if curve.stages), key=lambda curve: len(curve.stages), default=None)


def _against_the_best(cells: Sequence[CellFigures]) -> Curve:
    best, tally, stages = max((bot for cell in cells for bot in cell.bot_shares), key=skill_of), cells[0].tally, {}
    for cell in cells:
        bot, *rest = sorted(cell.bot_shares, key=skill_of)
        if list(map(skill_of, rest)) == [skill_of(best)] != [skill_of(bot)]:
            in_points = tally.is_for_points and cell.tally.bot_point_edge(bot, RISK, cell.variety.worth)
            stages[skill_of(bot)] = Stage(bot, cell, in_points or cell.bot_shares[bot], advantage_of(cell, bot, RISK))
    yardstick, even = (Yardstick.POINTS_AGAINST, 0.0) if tally.is_for_points else (Yardstick.WINS_AGAINST, tally.even)
    return Curve(yardstick, [stages[skill] for skill in sorted(stages)], best, Estimate(even, even, even))


def _side_by_side(cells: Sequence[CellFigures]) -> Curve:
    alike = {skill_of(cell.line_up): cell for cell in cells if len(cell.bot_shares) == 1}
    if not alike:
        return Curve(Yardstick.WINS, [], "", cells[0].winning_score)
    *earlier, last = (alike[skill] for skill in sorted(alike))
    scores, rates = last.tally.winning_scores, {cell.win_rate.share.value for cell in alike.values() if cell.win_rate}
    # A game that is always won, or never, is told by its score.
    is_by_score = scores.scatter > 0 and (last.tally.contest.plays_for_points or rates in ({0}, {1}))
    swing = 2 * math.sqrt(scores.scatter / scores.count) * (-1 if last.tally.contest.lowest_wins else 1)

    def figure(cell: CellFigures) -> Estimate:
        return cell.win_rate.share if cell.win_rate and not is_by_score else cell.winning_score

    stages = [
        Stage(cell.line_up, cell, figure(cell), _gap(figure(cell), figure(last), swing if is_by_score else 1))
        for cell in earlier
    ]
    return Curve(Yardstick.SCORE if is_by_score else Yardstick.WINS, stages, last.line_up, figure(last))


def _gap(own: Estimate, best: Estimate, unit: float) -> Estimate:
    """Newcombe's interval for a difference. The two shared their deals, so it errs on the wide side."""
    gap = own.value - best.value
    below = math.hypot(own.value - own.low, best.high - best.value)
    above = math.hypot(own.high - own.value, best.value - best.low)
    return Estimate(gap / unit, *sorted(((gap - below) / unit, (gap + above) / unit)))
