"""The value at which a component is fair, from the trials played so far.

A component is fair if being denied it costs a player as much as being denied a typical one of its kind, copy for copy,
and it is still taken. A role is fair if it gets an even share.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import pairwise
from typing import Any

from workbench.engine.probes import Restriction
from workbench.stats.paired import PairedFigure, average
from workbench.tools.impact.analysis import AGAIN
from workbench.tools.impact.price_request import Priced, read_price
from workbench.tools.impact.worth import Loss, Standing, Use, loss_in, over_typical, per_copy, use_of
from workbench.tools.studies.differences import Difference, Direction, result_metric, role_share
from workbench.tools.studies.record import Key
from workbench.tools.studies.results import Played, Results

PRICE = "price"  # a trial's key is this, a value, and one of the next two or a peer's tag
FREE, DENIED = "free", "denied"
SCREEN = "peers"  # in place of PRICE, for the rough trials that pick the typical ones


@dataclass(frozen=True)
class Reading:
    """Of one value."""

    value: str
    excess: Difference  # over a typical one
    use: Use | None = None  # these two are not for a role
    loss: Difference | None = None  # to whoever is denied it

    @property
    def standing(self) -> Standing:
        if self.excess.verdict is Direction.HIGHER:
            return Standing.STRONG
        is_weak = self.excess.verdict is Direction.LOWER or (self.use and self.use.is_ignored)
        return Standing.WEAK if is_weak else Standing.FAIR

    @property
    def is_shown_fair(self) -> bool:
        return self.standing is Standing.FAIR and self.excess.verdict is Direction.NEGLIGIBLE

    def as_json(self) -> dict[str, Any]:
        found = {"value": int(self.value), "verdict": self.standing.value, "over_typical": asdict(self.excess.estimate)}
        return found | {"taken": self.use and self.use.own}


@dataclass(frozen=True)
class Quote:
    """Of one cell."""

    number: int
    priced: Priced
    sample: Played  # one of its trials
    readings: list[Reading]  # by rising value
    typical: list[Restriction]  # the peers that stand for a typical one
    fresh: Reading | None = None  # of the candidate, on fresh deals

    @property
    def is_forced(self) -> bool:
        uses = [each.use for each in self.readings if each.use and each.use.own]
        return bool(uses) and all(use.is_forced for use in uses)

    @property
    def candidate(self) -> Reading | None:
        """The pack's own value has the benefit of the doubt. If no value looks fair, one beside the turning point."""
        fair = [each for each in self.readings if each.standing is Standing.FAIR]
        beside = [each for pair in pairwise(self.readings) if pair[0].standing != pair[1].standing for each in pair]
        own = [each for each in fair if each.value == self.priced.dial.present]
        options = [] if self.is_forced else own or fair or beside
        return min(options, key=lambda each: abs(each.excess.measured.value), default=None)

    def between(self, low: Reading, high: Reading) -> Sequence[str]:
        values = self.priced.dial.values
        return values[values.index(low.value) + 1 : values.index(high.value)]

    @property
    def possible(self) -> list[str]:
        """The values that cannot be told from fair. One that was not tried is ruled out by both of its neighbours."""
        found = {each.value for each in self.readings if each.standing is Standing.FAIR}
        for low, high in pairwise(self.readings):
            if low.standing != high.standing or low.standing is Standing.FAIR:
                found.update(self.between(low, high))
        if self.fresh:
            (found.add if self.fresh.standing is Standing.FAIR else found.discard)(self.fresh.value)
        return [] if self.is_forced else sorted(found, key=int)

    def as_json(self) -> dict[str, Any]:
        fresh, dial = self.fresh, self.priced.dial
        price = {
            "path": dial.path,
            "present": int(dial.present or 0),
            "fair": int(fresh.value) if fresh and fresh.standing is Standing.FAIR else None,
            "confirmed": bool(fresh and fresh.is_shown_fair),
            "possible": list(map(int, self.possible)),
            "values": [each.as_json() for each in self.readings],
            "fresh_seeds": fresh and fresh.as_json(),
        }
        return self.sample.cell_as_json() | {"price": price}


def quotes(results: Results) -> list[Quote]:
    priced = read_price(results.plan.request.price or "", results.packs[0])
    return [
        found for number in range(len(results.plan.cells)) if (found := PriceReader(results, number, priced).quote())
    ]


@dataclass(frozen=True)
class PriceReader:
    results: Results
    number: int
    priced: Priced
    read: dict[Key, Played] = field(default_factory=dict)  # since each step of a search looks at every trial so far

    def values_in(self, *stage: str) -> list[str]:
        """Those planned, whether or not they could be played."""
        keys = (trial.key for trial in self.results.trials if trial.cell == self.number)
        return sorted({key[-2] for key in keys if key[:-2] == stage}, key=int)

    def games(self, stage: Key, value: str, part: str) -> Played | None:
        key = (*stage, value, part)
        if key not in self.read and (played := self.results.games(self.number, key, with_counters=True)):
            self.read[key] = played
        return self.read.get(key)

    def loss(self, stage: Key, value: str, part: str) -> Loss | None:
        denied = self.games(stage, value, part)
        if denied is None or denied.tally.has_rivals:
            return loss_in(denied) if denied else None
        free = self.games(stage, value, FREE)
        return loss_in(denied, free) if free else None

    def peers(self, *stage: str) -> dict[str, PairedFigure]:
        """What each is worth, for each copy. They are all measured at one value."""
        players = self.results.plan.cells[self.number].players
        return {
            peer.tag: per_copy(loss.figure, peer.copies(players))
            for value in self.values_in(*stage)
            for peer in self.priced.peers
            if (loss := self.loss(stage, value, peer.tag))
        }

    def quote(self) -> Quote | None:
        peers, own = self.peers(PRICE), FREE if self.priced.role else DENIED
        readings = [each for value in self.values_in(PRICE) if (each := self._reading((PRICE,), value, peers))]
        if not readings or not (sample := self.games((PRICE,), readings[0].value, own)):
            return None
        typical = [each for each in self.priced.peers if each.tag in peers]
        quote, again = Quote(self.number, self.priced, sample, readings, typical), (AGAIN, PRICE)
        if (values := self.values_in(*again)) and len(fresh_peers := self.peers(*again)) == len(peers):
            return replace(quote, fresh=self._reading(again, values[0], fresh_peers))
        return quote

    def _reading(self, stage: Key, value: str, peers: dict[str, PairedFigure]) -> Reading | None:
        free = self.games(stage, value, FREE)
        if self.priced.role:
            edge = role_edge(free, self.priced.role) if free else None
            return Reading(value, edge) if edge else None
        denied, loss = self.games(stage, value, DENIED), self.loss(stage, value, DENIED)
        if not (denied and loss and peers):
            return None
        excess = over_typical(loss, self.priced.copies(denied.cell.players), average(list(peers.values())), 1)
        measured = [each for each in self.priced.peers if each.tag in peers]
        return Reading(value, excess, use_of(self.priced.own, measured, denied, free), loss.as_difference(1))


def role_edge(played: Played, role: str) -> Difference | None:
    """Over an even share, which is what a typical role gets."""
    if not (share := role_share(played, role)):
        return None
    metric = result_metric(played, "worth", "", played.design.tolerance)
    even = metric.even or 0
    return replace(Loss(metric, share.minus(even), 0).as_difference(1), before=even, after=share.value)
