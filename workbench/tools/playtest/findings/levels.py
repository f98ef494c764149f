"""Does a finding hold from beginner to expert?"""

from collections.abc import Callable, Sequence

from workbench.runs.options import BEGINNER
from workbench.stats import wording
from workbench.stats.cells import CellFigures

LEVELS = {BEGINNER: "beginner", "expert": "expert"}

Test = Callable[[CellFigures], bool | None]  # whether the finding holds in a cell; None if its games cannot tell


def across_levels(own: Sequence[CellFigures], cells: Sequence[CellFigures], holds_in: Test) -> list[str]:
    """A sentence on a finding that rests on the `own` cells, if beginners or experts also played with those counts."""
    counts, outcomes = {cell.players for cell in own}, dict[bool | None, list[str]]()
    for bot, level in LEVELS.items():
        checks = [cell for cell in cells if cell.line_up == bot and cell.players in counts and cell not in own]
        if results := set(map(holds_in, checks)):
            outcomes.setdefault(False if False in results else None if None in results else True, []).append(level)
    if len(outcomes.get(True, ())) == len(LEVELS):
        return ["This holds from beginner to expert."]
    holding, failing = (" or ".join(f"{level}s" for level in outcomes.get(result, ())) for result in (True, False))
    if holding:
        said = [f"this holds for {holding}" + (f", but not for {failing}" if failing else "")]
    else:
        said = [f"this does not hold for {failing}"] if failing else []
    if unsure := outcomes.get(None):
        checks_were = f"the {wording.listed(unsure)} cross-check{'s were' if unsure[1:] else ' was'} too small to tell"
        said.append(checks_were if said else f"{checks_were} whether skill changes this")
    return [wording.sentence("; ".join(said))] if said else []
