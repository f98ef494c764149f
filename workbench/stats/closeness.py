"""Whether games are close, judged by the winner's margin as a share of the winning score."""

from enum import StrEnum

from workbench.stats.estimates import Estimate

CLOSE_BELOW = 0.15
LOPSIDED_FROM = 0.35

# Margins are skewed, and with fewer games than this their interval is too rough to put a word to.
FEWEST_GAMES = 30


class Closeness(StrEnum):
    """Words that follow "games are". An interval that spans two bands names both."""

    CLOSE = "close"
    AT_LEAST_FAIRLY_CLOSE = "close or fairly close"
    FAIRLY_CLOSE = "fairly close"
    NEAR_LOPSIDED = "between fairly close and lopsided"
    LOPSIDED = "lopsided"


def relative_margin(margin: Estimate, winning_score: Estimate) -> Estimate | None:
    """None unless winners surely score above zero. Opposite ends of the two intervals give a cautious one."""
    if winning_score.low <= 0:
        return None
    return Estimate(
        margin.value / winning_score.value, margin.low / winning_score.high, margin.high / winning_score.low
    )


def closeness(relative: Estimate | None, games: int) -> Closeness | None:
    """None if the games cannot say."""
    if relative is None or games < FEWEST_GAMES:
        return None
    if relative.high < CLOSE_BELOW:
        return Closeness.CLOSE
    if relative.low >= LOPSIDED_FROM:
        return Closeness.LOPSIDED
    may_be_close = relative.low < CLOSE_BELOW
    if relative.high < LOPSIDED_FROM:
        return Closeness.AT_LEAST_FAIRLY_CLOSE if may_be_close else Closeness.FAIRLY_CLOSE
    return None if may_be_close else Closeness.NEAR_LOPSIDED
