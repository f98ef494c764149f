"""What one look at the games shows, in the words of `compare`."""

from collections.abc import Sequence
from dataclasses import dataclass

from workbench.engine.targets import WIN_RATE, targets_of
from workbench.pages.pieces import Table
from workbench.stats import wording
from workbench.stats.finding import Finding, Topic, Weight
from workbench.stats.scorecards import Scorecard, band_text, figure_name, figure_text, targets_finding, where
from workbench.tools.compare.analysis import ComparedCell, Comparison, with_troubles
from workbench.tools.compare.page import MOST_NAMED, what_the_change_does
from workbench.tools.studies import showing
from workbench.tools.studies.differences import Difference, Direction, surest
from workbench.tools.studies.health import Check
from workbench.tools.studies.record import Key
from workbench.tools.studies.results import Played, Results
from workbench.tools.studies.showing import some
from workbench.tools.studies.write_up import LABELS, tables_of, write_up
from workbench.tools.watch.figures import Group, change_groups, level_group, level_groups
from workbench.tools.watch.looks import strictness
from workbench.tools.watch.question import Question
from workbench.tools.watch.stages import Stage
from workbench.tools.watch.verdicts import (
    as_shown,
    compared,
    count_figures,
    is_wins,
    on_its_own,
    scorecard,
    troubles_now,
)

# That an edit changes nothing does not mean that the pack looks fine.
LIVE_LABELS = LABELS | {Weight.SOUND: ("Settled", "good"), Weight.BACKGROUND: ("No change", "plain")}
PROVISIONAL = "Provisional", "plain"

Games = Sequence[Sequence[Played]]  # by cell and side
_Found = tuple[Finding, list["Board"], list[Check]]


@dataclass(frozen=True)
class Board:
    """One cell's figures."""

    key: str
    caption: str
    groups: list[Group]


@dataclass(frozen=True)
class Answer:
    question: Question
    stage: Stage
    games: int  # on each side, in all cells
    label: str
    tone: str
    headline: str
    doubts: list[str]
    boards: list[Board]
    on_targets: str  # empty if the pack has none
    targets: list[Table]

    @property
    def is_final(self) -> bool:
        return self.stage.is_last and self.games == sum(cell.games for cell in self.question.plan.cells)


class _NoTrials(Results):
    """Enough for `write_up` to voice its doubts about the games that it is handed."""

    def games(self, cell: int, key: Key, *, with_counters: bool = False, even_if_cut: bool = False) -> None:
        return None


def answer_to(question: Question, games: Games, stage: Stage) -> Answer:
    packs, noun = [side.pack for side in question.sides], games[0][-1].description.role_noun
    roles = set() if question.plan.roles else {role for pack in packs for role in pack.design.roles}
    figures = count_figures(question.plan.cells, len(roles), games[0][-1].description.contest)
    finding, boards, troubles = (_compare if question.is_comparison else _describe)(question, games, figures, noun)
    played = [side for sides in games for side in sides]
    said = write_up(
        _NoTrials(question.plan, packs, (), False), "", "", [finding], [], [], {}, played, as_shown(troubles)
    )
    finding, *doubts = said.findings
    label, tone = LIVE_LABELS[finding.weight] if stage.is_last else PROVISIONAL
    return Answer(
        question,
        stage,
        sum(sides[0].games for sides in games),
        label,
        tone,
        stage.qualified(finding.headline),
        [stage.qualified(doubt.text) for doubt in doubts],
        boards,
        *_about_targets(question, games, stage, noun),
    )


def _compare(question: Question, games: Games, figures: int, noun: str) -> _Found:
    content = question.changes.played if question.changes else []
    targets, sides = targets_of(question.sides[-1].pack.tree), 2 * len(question.plan.cells)
    cells = [
        with_troubles(
            compared(first, second, figures, not content), targets, sides * strictness(first.cell, first.games)
        )
        for first, second in games
    ]
    boards = [_change_board(cell, figures, noun) for cell in cells]
    return (
        what_the_change_does(Comparison(content, cells), noun),
        boards,
        [each for cell in cells for each in cell.troubles],
    )


def _change_board(cell: ComparedCell, figures: int, noun: str) -> Board:
    first, second = cell.sides
    groups = change_groups(cell.differences.values(), noun)
    # A new role has no difference to show, yet it is likely to be what the designer is asking about.
    if new := [f"role:{role}" for role in second.design.roles if role not in first.design.roles]:
        own = on_its_own(second, figures)
        if members := [own[key] for key in new if key in own]:
            groups.append(level_group("Not in the baseline", members))
    changed = f"{cell.games_changed:,} of {wording.games(first.games)} went differently"
    return _board(second, f"With {where(first.cell)} on the same deals, {changed}.", groups)


def _describe(question: Question, games: Games, figures: int, noun: str) -> _Found:
    found = [(played, on_its_own(played, figures)) for (played,) in games]
    boards = [
        _board(
            played, f"From {wording.games(played.games)} with {where(played.cell)}.", level_groups(own.values(), noun)
        )
        for played, own in found
    ]
    targets = targets_of(question.sides[-1].pack.tree)
    troubles = [each for (played,) in games for each in troubles_now(played, targets, len(question.plan.cells))]
    if question.edit is not question.baseline and not question.obstacle:
        return _finding(Weight.BACKGROUND, "Nothing that affects play differs from the baseline."), boards, troubles
    if not any(played.tally.has_rivals for played, _ in found):
        return _about_win_rate(*found[0]), boards, troubles
    wins = [
        (played, {key: each for key, each in own.items() if is_wins(each.metric)})
        for played, own in found
        if played.tally.has_rivals
    ]
    return _about_wins(wins), boards, troubles


def _about_win_rate(played: Played, own: dict[str, Difference]) -> Finding:
    won = wording.percent_range(own[WIN_RATE].estimate)
    return _finding(Weight.NEWS, f"With {where(played.cell)}, the win rate is {won}.")


def _about_wins(cells: Sequence[tuple[Played, dict[str, Difference]]]) -> Finding:
    if uneven := [(played, surest(wins)) for played, wins in cells if surest(wins)]:
        played, sure = max(uneven, key=lambda cell: cell[1][0].size)
        titles: dict[str, list[str]] = {}
        for each in sure:
            titles.setdefault("above" if each.estimate.value > 0 else "below", []).append(each.metric.title)
        side, named = next(iter(titles.items()))
        verb = "are" if named[1:] or sure[0].metric.is_share else "is"
        return _finding(
            Weight.NEWS, f"With {where(played.cell)}, {some(named, MOST_NAMED)} {verb} {side} an even share."
        )
    tables = tables_of([played.cell for played, _ in cells])
    seats = [each for _, wins in cells for each in wins.values() if each.metric.is_core]
    if all(each.verdict is Direction.NEGLIGIBLE for each in seats):
        band = max(each.metric.band for each in seats)
        what, near = (
            ("wins", wording.wins_in_100(band)) if seats[0].metric.is_share else ("points", wording.points(band))
        )
        return _finding(Weight.SOUND, f"With {tables}, every seat's {what} are within {near} of an even share.")
    return _finding(Weight.OPEN, f"With {tables}, no seat is proven to be ahead, but these games cannot rule it out.")


def _finding(weight: Weight, headline: str) -> Finding:
    return Finding(Topic.DIFFERENCES, weight, headline, ())


def _board(played: Played, caption: str, groups: list[Group]) -> Board:
    return Board(",".join(played.cell.bots), caption, groups)


def _about_targets(question: Question, games: Games, stage: Stage, noun: str) -> tuple[str, list[Table]]:
    if not (bands := targets_of(question.sides[-1].pack.tree)):
        return "", []
    count = len(question.sides) * len(question.plan.cells)
    cards = [[scorecard(side, bands, count) for side in sides] for sides in games]
    columns = ("Target", "Baseline", "Now") if question.is_comparison else ("Target", "Result")
    tables = [Table(f"With {where(sides[0].cell)}", columns, _target_rows(sides, stage, noun)) for sides in cards]
    return stage.qualified(targets_finding([sides[-1] for sides in cards], noun).headline), tables


def _target_rows(cards: Sequence[Scorecard], stage: Stage, noun: str) -> list[tuple[str, ...]]:
    return [
        (
            f"{showing.heading(figure_name(sides[0].key, noun))}: {band_text(sides[0])}",
            *(f"{stage.hedged(each.standing)}: {figure_text(each.key, each.estimate)}" for each in sides),
        )
        for sides in zip(*(card.judged for card in cards), strict=False)
        if len({each.key for each in sides}) == 1  # an edit may change which targets apply
    ]
