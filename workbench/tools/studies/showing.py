"""Differences in words and charts."""

from collections.abc import Iterable, Sequence

from workbench.language.games.english.grammar import capital
from workbench.pages.charts.rows import dot_chart
from workbench.pages.charts.style import LOOKS, Dot, Series
from workbench.pages.pieces import Panel
from workbench.stats import wording
from workbench.stats.estimates import Estimate
from workbench.stats.scorecards import Scorecard
from workbench.stats.settling import training_advice
from workbench.tools.studies.differences import Difference, Direction
from workbench.tools.studies.results import Played

REAL, SMALL, OPEN = Series("real", LOOKS[5]), Series("negligible", LOOKS[0]), Series("not settled", LOOKS[1])
IN_WINS = "Wins in 100"
PADDING = 1.15
HOW_TO_SEE = (
    "The upright line is no difference, and the grey band is too small to matter. "
    "A range clear of the line may still be luck, since many things were tested."
)


def signed(figure: Estimate, is_share: bool) -> str:
    """Such as "+3.2 in 100 (+1.0 to +5.4)"."""
    value, low, high = (each * (100 if is_share else 1) for each in (figure.value, figure.low, figure.high))
    if value == low == high == 0:
        return "exactly 0"
    digits = 1 if high - low >= 0.2 else 2
    return f"{value:+z,.{digits}f}{' in 100' if is_share else ''} ({low:+z,.{digits}f} to {high:+z,.{digits}f})"


def change(difference: Difference) -> str:
    return signed(difference.estimate, difference.metric.is_share)


def level(difference: Difference, value: float) -> str:
    return (
        wording.percent(value)
        if difference.metric.is_share
        else f"{value:z,.{1 + (difference.metric.even is not None)}f}"
    )


def ends(difference: Difference) -> str:
    """Such as "the winning margin from 5.1 to 6.3"."""
    before, after = (level(difference, each) for each in (difference.before, difference.after))
    return f"{difference.metric.title} from {before} to {after}"


def from_to(difference: Difference) -> str:
    return f"{ends(difference)}: {change(difference)}"


def core_figures(played: Played) -> str:
    """What a claim that nothing changed covers."""
    return "seats, margin or length" if played.tally.has_rivals else "the win rate, score or length"


def if_games_cannot_help(cards: Iterable[Scorecard]) -> str:
    """What to do instead of playing more, or nothing."""
    disputed = (card.cell for card in cards if any(each.trainings_disagree for each in card.judged))
    return next(map(training_advice, disputed), "")


def some(items: Sequence[str], most: int) -> str:
    return wording.listed([*items[:most], f"{len(items) - most} more"] if len(items) > most + 1 else items)


def bare(figure: str) -> str:
    """Without its unit, for a column whose heading has that."""
    return figure.replace(" wins in 100", "").replace(" in 100", "")


def verb(difference: Difference) -> str:
    return "raises" if difference.measured.value > 0 else "lowers"


def reading(difference: Difference) -> str:
    """The verdict, once the study's other comparisons are allowed for."""
    is_lucky = difference.verdict in (Direction.HIGHER, Direction.LOWER) and not difference.is_sure
    return f"{difference.verdict}, but may be luck" if is_lucky else difference.verdict.value


def heading(title: str) -> str:
    return capital(title.removeprefix("the ").removeprefix("share of ").removeprefix("gap from "))


def difference_panel(title: str, rows: Sequence[tuple[str, Difference]], unit: str = IN_WINS) -> Panel:
    """The rows share a unit. The band is the first row's."""
    metric = rows[0][1].metric
    scale, dots = 100 if metric.is_share else 1, []
    for name, each in rows:
        series = REAL if each.is_sure else SMALL if each.verdict is Direction.NEGLIGIBLE else OPEN
        dots.append(Dot(series, name, each.estimate.times(scale), change(each), ""))
    band = metric.band * scale
    low, high = min(-band, *(dot.estimate.low for dot in dots)), max(band, *(dot.estimate.high for dot in dots))
    chart = dot_chart(
        [name for name, _ in rows], dots, (low * PADDING, high * PADDING), 0, band, unit, is_staggered=False
    )
    return Panel(
        title, [each.legend_entry for each in (REAL, SMALL, OPEN) if any(dot.series is each for dot in dots)], chart
    )
