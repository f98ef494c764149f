"""What a comparison shows."""

from dataclasses import dataclass, replace
from typing import Any

from workbench.engine.contrast import Contrast, contrasts
from workbench.engine.targets import Band, targets_of
from workbench.stats.estimates import RISK
from workbench.stats.line_ups import is_mixed
from workbench.stats.scorecards import Scorecard, figure_name
from workbench.stats.targets import WIDEST_GAPS, targets_as_json
from workbench.tools.studies import claims
from workbench.tools.studies.claims import Claim
from workbench.tools.studies.differences import Difference, differences, games_changed, most_metrics, surest
from workbench.tools.studies.health import Check, Health, checks_of, gravest_first, is_new, troubles_in
from workbench.tools.studies.reservations import leading_troubles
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

    def widens(self, gap: str) -> bool:
        before, after = (side.figures()[gap] for side in self.sides)
        return after.value > before.value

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
    def lead(self) -> ComparedCell | None:
        """The cell in which the change does most, if it is shown to do anything."""
        if harmed := [cell for cell in self.cells if leading_troubles(cell.new_troubles)]:
            return max(harmed, key=lambda cell: cell.new_troubles[0].gravity)
        if telling := [cell for cell in self.cells if surest(cell.differences)]:
            return max(telling, key=lambda cell: surest(cell.differences)[0].size)
        return next((cell for cell in self.cells if cell.gaps_moved), None)

    @property
    def health(self) -> Health:
        return Health(gravest_first(each for cell in self.cells for each in cell.troubles))


def claims_of(found: Comparison, results: Results) -> list[Claim]:
    """What the headline asserts."""
    numbers = {cell.bots: number for number, cell in enumerate(results.plan.cells)}
    if not (lead := found.lead):
        cells = () if found.is_exactly_zero else found.cells
        return [claims.moves_nothing(numbers[cell.sides[0].cell.bots], SIDES) for cell in cells]
    number, sure = numbers[lead.sides[0].cell.bots], surest(lead.differences)
    if troubles := leading_troubles(lead.new_troubles):
        return [claims.is_trouble(number, SIDES[1], troubles[0])]
    if sure:
        return [claims.moves(number, SIDES, sure[0])]
    key = lead.gaps_moved[0]
    name = figure_name(key, lead.sides[0].description.role_noun)
    if lead.widens(key):
        return [claims.is_higher(f"the wider {name}", number, SIDES, key)]
    return [claims.is_higher(f"the first side's wider {name}", number, SIDES[::-1], key)]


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
