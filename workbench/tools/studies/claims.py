"""What a study's answer asserts, put so that the games of other bots can bear it out or not."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from workbench.engine.targets import Band
from workbench.stats import wording
from workbench.stats.estimates import Estimate
from workbench.stats.scorecards import figure_name, figure_text
from workbench.stats.targets import Standing, overall
from workbench.tools.studies import showing
from workbench.tools.studies.differences import Difference, differences, is_negligible, most_metrics, surest
from workbench.tools.studies.health import Check, checks_of
from workbench.tools.studies.record import Key
from workbench.tools.studies.results import Played

CHECKS = 2  # a beginner and an expert each get a chance to disagree


class Support(StrEnum):
    HOLDS = "holds"
    FAILS = "fails"
    UNCLEAR = "unclear"


Reading = tuple[Support, str]  # with what the games showed, as a clause
UNMEASURED: Reading = Support.UNCLEAR, "it could not be measured"


@dataclass(frozen=True)
class Claim:
    subject: str  # singular, as in the middle of a sentence: "the rise in seat 1's wins"
    cell: int
    keys: tuple[Key, ...]  # of the trials that it rests on
    read: Callable[..., Reading]  # is given the games of each


def support_for(found: Estimate, again: Estimate) -> Support:
    """For an effect that was found to be clear of zero. One that is only smaller still holds."""
    if again.is_outside(0) and again.value * found.value > 0:
        return Support.HOLDS
    is_short = again.is_apart_from(found) and (found.value - again.value) * found.value > 0
    return Support.FAILS if is_short else Support.UNCLEAR


def moves(cell: int, keys: tuple[Key, Key], found: Difference, subject: str = "") -> Claim:
    """That a figure differs between two trials on the same deals."""

    def read(first: Played, second: Played) -> Reading:
        if not (again := differences(first, second, CHECKS).get(found.metric.key)):
            return UNMEASURED
        return support_for(found.estimate, again.estimate), f"the difference is {showing.change(again)}"

    subject = subject or f"the {'rise' if found.measured.value > 0 else 'fall'} in {found.metric.title}"
    return Claim(subject, cell, keys, read)


def moves_nothing(cell: int, keys: tuple[Key, Key]) -> Claim:
    def read(first: Played, second: Played) -> Reading:
        figures = most_metrics(first.cell.players, len(first.design.roles), first.tally.contest)
        found = differences(first, second, CHECKS * figures)
        if sure := surest(found):
            return Support.FAILS, f"the change {showing.verb(sure[0])} {showing.from_to(sure[0])}"
        if is_negligible(found):
            return Support.HOLDS, "no difference matters"
        return Support.UNCLEAR, "no difference is proven"

    return Claim("the lack of a clear difference", cell, keys, read)


def is_higher(subject: str, cell: int, keys: tuple[Key, Key], figure: str) -> Claim:
    """That one of a trial's own figures, which cannot be paired, is higher in the second than in the first."""

    def read(*sides: Played) -> Reading:
        low, high = (side.figures().get(figure) for side in sides)
        if not (low and high):
            return UNMEASURED
        said = f"it is {figure_text(figure, high)} against {figure_text(figure, low)}"
        if not low.is_apart_from(high):
            return Support.UNCLEAR, said
        return Support.HOLDS if high.value > low.value else Support.FAILS, said

    return Claim(subject, cell, keys, read)


def is_trouble(cell: int, key: Key, found: Check) -> Claim:
    def read(played: Played) -> Reading:
        if not (again := checks_of(played, 1).get(found.key)):
            return UNMEASURED
        figure = again.estimate
        said = wording.points_range(figure.times(again.swing)) if again.swing else wording.percent_range(figure)
        is_beyond = figure.low > again.limits.high if found.sign > 0 else figure.high < again.limits.low
        is_refuted = again.is_clear or again.sign == -found.sign
        support = Support.HOLDS if is_beyond else Support.FAILS if is_refuted else Support.UNCLEAR
        return support, f"the figure is {said}"

    return Claim(f"the finding that {found.claim}", cell, (key,), read)


def stands(subject: str, cell: int, key: Key, bands: dict[str, Band], found: Standing, comparisons: int) -> Claim:
    """That a trial misses a target, or else that it does not. A miss is corrected for all the `comparisons`."""

    def read(played: Played) -> Reading:
        if not (judged := played.totals.judge(bands, comparisons)):
            return UNMEASURED
        standing = overall(judged)
        if standing is Standing.UNCLEAR:
            return Support.UNCLEAR, "no target is shown to be missed"
        noun = played.description.role_noun
        misses = (
            f"the {figure_name(each.key, noun)} misses its target, at {figure_text(each.key, each.estimate)}"
            for each in judged
            if each.standing is Standing.MISSED
        )
        agrees = (standing is Standing.MISSED) == (found is Standing.MISSED)
        return Support.HOLDS if agrees else Support.FAILS, next(misses, "every target is met")

    return Claim(subject, cell, (key,), read)
