"""Figures as rows of words, each with a bar for its range."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import count

from workbench.stats import wording
from workbench.stats.estimates import Estimate
from workbench.tools.studies import showing
from workbench.tools.studies.differences import SPREADS, Difference, Direction
from workbench.tools.watch.verdicts import is_wins

BANDS_SHOWN = 5  # on each side of the line, at the least
ROUND_STEPS = (1, 1.5, 2, 3, 5, 8)
AGAINST_EVEN = {
    Direction.HIGHER: "above even",
    Direction.LOWER: "below even",
    Direction.NEGLIGIBLE: "even",
    Direction.UNCLEAR: "unclear",
}


@dataclass(frozen=True)
class Axis:
    low: float
    high: float

    def place(self, value: float) -> float:
        """Out of 100, from the left."""
        return round(min(max((value - self.low) / (self.high - self.low), 0), 1) * 100, 2)


@dataclass(frozen=True)
class Row:
    key: str
    name: str
    levels: str  # the figure, or where it goes from and to
    detail: str
    estimate: Estimate
    direction: str = ""  # a class in watch.css
    verdict: str = ""


@dataclass(frozen=True)
class Group:
    """Rows that share an axis."""

    title: str
    axis: Axis
    ticks: tuple[str, str, str]  # at its left, middle and right
    band: float  # either side of zero; 0 if there is nothing to judge
    rows: list[Row]


def change_groups(found: Iterable[Difference], role_noun: str) -> list[Group]:
    return _grouped(found, role_noun, _change_group)


def level_groups(found: Iterable[Difference], role_noun: str) -> list[Group]:
    return _grouped(found, role_noun, level_group)


def _grouped(found: Iterable[Difference], noun: str, make: Callable[[str, Sequence[Difference]], Group]) -> list[Group]:
    titles = dict.fromkeys(SPREADS, "How close games are") | {
        "turns": "How long games last",
        "stall_rate": "Games that never end properly",
        "role": f"Wins by {noun}",
        "bot": "Wins by bot",
        "win_rate": "How often the players win",
        "score": "What the players score",
    }
    groups: dict[str, list[Difference]] = {}
    for each in found:
        if each.metric.is_shown:
            title = titles.get(each.metric.key.partition(":")[0], "Wins by seat")
            groups.setdefault(title if each.metric.is_share else title.replace("Wins by", "Points by"), []).append(each)
    return [make(title, members) for title, members in groups.items()]


def _change_group(title: str, members: Sequence[Difference]) -> Group:
    metric, reach = members[0].metric, _reach(members)
    end = f"{reach * 100:g} in 100" if metric.is_share else f"{reach:,g}"
    rows = [
        Row(
            each.metric.key,
            showing.heading(each.metric.title),
            f"from {showing.level(each, each.before)} to {showing.level(each, each.after)}:",
            showing.change(each),
            each.estimate,
            each.verdict.value,
            showing.reading(each),
        )
        for each in members
    ]
    return Group(title, Axis(-reach, reach), (f"\N{MINUS SIGN}{end}", "no change", f"+{end}"), metric.band, rows)


def level_group(title: str, members: Sequence[Difference]) -> Group:
    metric, even, rows = members[0].metric, members[0].before, list(map(_level_row, members))
    if is_wins(metric):
        reach = _reach(members)
        ticks = (f"\N{MINUS SIGN}{reach * 100:g} in 100", f"even: {wording.percent(even)}", f"+{reach * 100:g} in 100")
        if not metric.is_share:
            ticks = (f"\N{MINUS SIGN}{reach:,g}", "even", f"+{reach:,g}")
        return Group(title, Axis(-reach, reach), ticks, metric.band, rows)
    most = _round_up(max(BANDS_SHOWN * metric.band, *(showing.PADDING * each.after for each in members)))
    most = min(most, 1) if metric.is_share else most
    least = -_round_up(-showing.PADDING * lowest) if (lowest := min(each.after for each in members)) < 0 else 0
    return Group(
        title, Axis(least, most), (f"{least:,g}", "", f"{most * 100:g}%" if metric.is_share else f"{most:,g}"), 0, rows
    )


def _level_row(figure: Difference) -> Row:
    metric, level = figure.metric, figure.estimate.minus(-figure.before)
    value, low, high = (showing.level(figure, each) for each in (figure.after, level.low, level.high))
    judged = (figure.verdict.value, AGAINST_EVEN[figure.verdict]) if is_wins(metric) else ("", "")
    return Row(metric.key, showing.heading(metric.title), value, f"({low} to {high})", figure.estimate, *judged)


def _reach(members: Sequence[Difference]) -> float:
    """Only a proven difference stretches the axis. One that followed the bars would hide their narrowing."""
    proven = (showing.PADDING * abs(each.estimate.value) for each in members if each.is_sure)
    return _round_up(max([BANDS_SHOWN * members[0].metric.band, *proven]))


def _round_up(size: float) -> float:
    numbers = (step * 10.0**power for power in count(-3) for step in ROUND_STEPS)
    return next(number for number in numbers if number >= size * (1 - 1e-9))
