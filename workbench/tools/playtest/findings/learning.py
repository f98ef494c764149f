"""Had the bots finished learning?"""

from workbench.bots.catalogue import FULL_TRAINING, MOST_TRAINING, skill_of
from workbench.stats import wording
from workbench.stats.estimates import Estimate
from workbench.stats.finding import Finding, Topic, Weight
from workbench.stats.learning_curve import Curve, Trend, Yardstick
from workbench.stats.settling import MORE_TRAINING

HEADLINES = {
    Trend.RISING: "The bots were still getting better when their training ended, so better players may find otherwise.",
    Trend.NOT_CLEARLY_RISING: "The last half of the bots' training brought no large gain.",
    Trend.UNKNOWN: "These games cannot tell whether the bots had finished learning.",
}
FORMATS = {
    Yardstick.WINS_AGAINST: wording.percent_range,
    Yardstick.POINTS_AGAINST: wording.points_range,
    Yardstick.WINS: wording.percent_range,
    Yardstick.SCORE: wording.fine_range,
}


def learning_finding(curve: Curve) -> Finding:
    evidence, percent = [_figures(curve)], skill_of(curve.best)[1]
    if curve.trend is Trend.RISING and percent < MOST_TRAINING:
        longer = min(max(MORE_TRAINING * percent, FULL_TRAINING), MOST_TRAINING)
        evidence.append(f"Before acting on a close call, check it with --bots learned:{longer}.")
    weight = Weight.WARNING if curve.trend is Trend.RISING else Weight.BACKGROUND
    return Finding(Topic.LEARNING, weight, HEADLINES[curve.trend], tuple(evidence))


def figure_text(curve: Curve, figure: Estimate) -> str:
    return FORMATS[curve.yardstick](figure)


def _figures(curve: Curve) -> str:
    last = curve.stages[-1]
    cell, own = last.cell, figure_text(curve, last.figure)
    if not cell.has_rivals:
        verb = "won" if curve.yardstick is Yardstick.WINS else "scored"
        return (
            f"With {wording.players(cell.players)}, bots {verb} {own} after {last.percent}% of the usual training, "
            f"and {figure_text(curve, curve.end)} after {skill_of(curve.best)[1]}%."
        )
    said = f"In {wording.sample(cell, cell.games)}, a bot with {last.percent}% of the usual training"
    if curve.yardstick is Yardstick.POINTS_AGAINST:
        return f"{said} had an edge of {own} points a game."
    return f"{said} won {own}, where an even share is {wording.percent(cell.tally.even)}."
