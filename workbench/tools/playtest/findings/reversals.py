"""Does any finding about seats or roles change sign with skill?"""

from collections.abc import Sequence

from workbench.stats import wording
from workbench.stats.cells import CellFigures
from workbench.stats.edges import Edge
from workbench.stats.finding import Finding, Topic, Weight
from workbench.stats.skill import Reversal, reversals

MOST_NAMED = 3
ADVICE = "A change that helps at one level may hurt at the other, so decide which players you are balancing for."


def reversal_finding(cells: Sequence[CellFigures]) -> Finding | None:
    found = reversals(cells)
    if not found:
        return None
    first, *rest = found
    headline = (
        f"With {first.stronger.players} players, {first.after.name} is {_side(first.before)} when "
        f"{wording.line_ups([first.weaker])} play, but {_side(first.after)} when "
        f"{wording.line_ups([first.stronger])} do."
    )
    figures = (
        f"It {_figures(first.weaker, first.before)}, and {_figures(first.stronger, first.after).removeprefix('won ')}."
    )
    others = [name for name in dict.fromkeys(map(_name, rest)) if name != _name(first)]
    if len(others) > MOST_NAMED:
        others[MOST_NAMED:] = [f"{len(others) - MOST_NAMED} more in the report's table"]
    also = [f"Skill also turns the result round for {wording.listed(others)}."] if others else []
    return Finding(Topic.REVERSALS, Weight.REVERSES, headline, (figures, *also, ADVICE))


def _side(edge: Edge) -> str:
    return "ahead" if edge.sure_sign > 0 else "behind"


def _figures(cell: CellFigures, edge: Edge) -> str:
    return f"{wording.how_it_fared(edge)} {'in' if edge.points else 'of'} {wording.sample(cell, edge.games)}"


def _name(reversal: Reversal) -> str:
    return f"{reversal.after.name} with {reversal.stronger.players} players"
