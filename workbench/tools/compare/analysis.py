"""What a comparison shows."""

from dataclasses import dataclass, replace
from typing import Any

from workbench.engine.targets import Band, targets_of
from workbench.stats.estimates import RISK
from workbench.stats.line_ups import is_mixed
from workbench.stats.scorecards import Scorecard
from workbench.stats.targets import WIDEST_GAPS, targets_as_json
from workbench.tools.studies.contrast import Contrast, contrasts
from workbench.tools.studies.differences import Difference, differences, games_changed, most_metrics
from workbench.tools.studies.health import Check, Health, checks_of, gravest_first, is_new, troubles_in
from workbench.tools.studies.results import Played, Results

SIDES = (("first",), ("second",))


@dataclass(frozen=True)
class ComparedCell:
    sides: tuple[Played, Played]
    differences: dict[str, Difference]
    games_changed: int
    scorecards: tuple[Scorecard, ...]  # of each side; none without targets
    gaps_moved: tuple[str, ...] = ()  # which of `WIDEST_GAPS` surely differ between the sides
    troubles: tuple[Check, ...] = ()  # of the second side
    new_troubles: tuple[Check, ...] = ()  # those that the change brought

    def as_json(self) -> dict[str, Any]:
        targets = [targets_as_json(card.judged) for card in self.scorecards] or [{}, {}]
        return self.sides[0].cell_as_json() | {
            "differences": {
                key: each.as_json() | {"games_saved": each.saved} for key, each in self.differences.items()
            },
            "games_changed": self.games_changed,
            "sides": [side.figures_as_json() | {"targets": own} for side, own in zip(self.sides, targets, strict=True)],
        }


@dataclass(frozen=True)
class Comparison:
    content: list[Contrast]
    cells: list[ComparedCell]

    @property
    def is_exactly_zero(self) -> bool:
        return not self.content and not any(cell.games_changed for cell in self.cells)

    @property
    def health(self) -> Health:
        return Health(gravest_first(each for cell in self.cells for each in cell.troubles))


def with_troubles(cell: ComparedCell, targets: dict[str, Band], trials: int) -> ComparedCell:
    before, after = (checks_of(side, trials) for side in cell.sides)
    troubles = tuple(troubles_in(cell.sides[1], after, targets))
    new = tuple(each for each in troubles if is_new(each, before, cell.differences))
    return replace(cell, troubles=troubles, new_troubles=new)


def compare(results: Results) -> Comparison:
    plan, content = results.plan, contrasts(*results.packs)
    roles = 0 if plan.roles else len(results.packs[0].design.roles)
    contest = results.packs[0].design.describe().contest
    comparisons = sum(
        most_metrics(cell.players, roles, contest) + is_mixed(cell) * len(set(cell.bots)) for cell in plan.cells
    )
    bands = targets_of(results.packs[1].tree) or targets_of(results.packs[0].tree)
    cells = []
    for number, cell in enumerate(plan.cells):
        first, second = (results.games(number, key, even_if_cut=True) for key in SIDES)
        if first is None or second is None:
            continue
        first, second = first.first(second.games), second.first(first.games)
        changed, _ = games_changed(first, second)
        cards = (
            Scorecard(cell, side.games, side.totals.judge(bands, 2 * len(bands) * len(plan.cells)), name)
            for side, name in ((first, "First"), (second, "Second"))
        )
        found = differences(first, second, comparisons, are_same=not content and not changed)
        before, after = (side.figures(RISK / comparisons) for side in (first, second))
        moved = (key for key in WIDEST_GAPS if key in before and key in after and before[key].is_apart_from(after[key]))
        compared = ComparedCell((first, second), found, changed, tuple(cards) if bands else (), tuple(moved))
        cells.append(with_troubles(compared, bands, len(SIDES) * len(plan.cells)))
    return Comparison(content, cells)
