"""Seats and roles that are ahead with one level of bot and behind with another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from workbench.analysis.cells import CellFigures, by_player_count
from workbench.analysis.edges import Edge
from workbench.analysis.line_ups import is_mixed
from workbench.bots.catalogue import skill_of


@dataclass(frozen=True)
class Reversal:
    weaker: CellFigures
    stronger: CellFigures
    before: Edge  # with the weaker bots
    after: Edge

    @property
    def gravity(self) -> tuple[float, bool]:
        # Rounded, so that of two seats that mirror each other the one that skill favours is named.
        return round(abs(self.after.advantage.value - self.before.advantage.value), 9), self.after.advantage.value > 0


def reversals(cells: Sequence[CellFigures]) -> list[Reversal]:
    """Largest swing first.

    Both signs must be sure after the run's correction. A false reversal then needs a corrected interval to miss,
    so looking for reversals adds nothing to the run's risk of a false alarm.
    """
    found: list[Reversal] = []
    for group in by_player_count(cells).values():
        levels = sorted((cell for cell in group if not is_mixed(cell.tally.cell)), key=lambda c: skill_of(c.line_up))
        for weaker, stronger in combinations(levels, 2):
            found += _between(weaker, stronger, weaker.seats, stronger.seats)
            found += _between(weaker, stronger, weaker.roles, stronger.roles)
    return sorted(found, key=lambda reversal: reversal.gravity, reverse=True)


def _between(
    weaker: CellFigures, stronger: CellFigures, before: Sequence[Edge], after: Sequence[Edge]
) -> Iterator[Reversal]:
    earlier = {edge.name: edge for edge in before}
    found = [
        Reversal(weaker, stronger, earlier[edge.name], edge)
        for edge in after
        if edge.name in earlier and earlier[edge.name].sure_sign * edge.sure_sign < 0
    ]
    is_mirrored = stronger.players == len(after) == 2
    yield from sorted(found, key=lambda reversal: reversal.gravity)[-1:] if is_mirrored else found
