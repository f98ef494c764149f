"""Which cards and pieces are strong or weak, by what it costs to pass each over."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from workbench.engine.probes import Restriction
from workbench.tools.impact.worth import Loss, Standing, Use, over_typical, per_copy, typical, use_of
from workbench.tools.studies.differences import Difference
from workbench.tools.studies.results import Played

FEWEST_PEERS = 2


@dataclass(frozen=True)
class Pick:
    excess: Difference  # over a typical one of its kind
    use: Use

    @property
    def label(self) -> Standing | None:
        if self.use.is_forced:
            return None
        if self.excess.is_sure and abs(self.excess.measured.value) > self.excess.metric.band:
            return Standing.STRONG if self.excess.measured.value > 0 else Standing.WEAK
        is_ever_decisive = self.excess.estimate.low > 0
        return Standing.WEAK if self.use.is_ignored and not is_ever_decisive else None

    def as_json(self) -> dict[str, Any]:
        return {"label": self.label and self.label.value, "over_typical": self.excess.as_json()}


def weighed(
    losses: Sequence[tuple[Restriction, Loss]],
    games_without: Callable[[Restriction], Played],
    free: Played | None,
    players: int,
    cells: int,
) -> dict[str, Pick]:
    """By tag. Each trial's counters are read only when its turn comes, since they are large."""
    pieces = [(each, loss) for each, loss in losses if each.section and each.copies(players)]
    figures = {each.tag: per_copy(loss.figure, each.copies(players)) for each, loss in pieces}
    picks = {}
    for own, loss in pieces:
        peers = [each for each, _ in pieces if each.section == own.section and each is not own]
        if len(peers) >= FEWEST_PEERS:
            usual = typical({each.tag: figures[each.tag] for each in peers})
            excess = over_typical(loss, own.copies(players), usual, len(pieces) * cells)
            picks[own.tag] = Pick(excess, use_of([own], peers, games_without(own), free))
    return picks
