"""The value at which a component is fair, from the trials played so far.

A component is fair if being denied it costs a player as much as being denied a typical one of its kind, copy for copy,
and it is still taken. A role is fair if it gets an even share.
"""

from collections.abc import Collection, Sequence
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

Yardstick = dict[str, PairedFigure]  # what each typical peer is worth for each copy, by its tag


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

    @property
    def nearest(self) -> Reading:
        """To fair, even if it is far off."""
        return self.candidate or min(self.readings, key=lambda each: abs(each.excess.measured.value))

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
    priced, found = read_price(results.plan.request.price or "", results.packs[0]), []
    for number in range(len(results.plan.cells)):
        keys = [trial.key for trial in results.trials if trial.cell == number]
        found.append(PriceReader(results, number, priced, keys).quote())
    return list(filter(None, found))


@dataclass(frozen=True)
class PriceReader:
    results: Results
    number: int
    priced: Priced
    keys: Sequence[Key]  # of the trials to go by, in the order asked for
    read: dict[Key, Played] = field(default_factory=dict)  # since each step of a search looks at every trial so far

    def values_in(self, stage: Key, parts: Collection[str] = (FREE, DENIED)) -> list[str]:
        """Whether or not they could be played."""
        return list(dict.fromkeys(key[-2] for key in self.keys if key[:-2] == stage and key[-1] in parts))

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

    def yardsticks(self, stage: Key) -> dict[str, Yardstick]:
        """By the value at which the peers were weighed, in the order that they were."""
        players, peers = self.results.plan.cells[self.number].players, self.priced.peers
        found = {
            value: {
                peer.tag: per_copy(loss.figure, peer.copies(players))
                for peer in peers
                if (loss := self.loss(stage, value, peer.tag))
            }
            for value in self.values_in(stage, {peer.tag for peer in peers})
        }
        return {value: yardstick for value, yardstick in found.items() if yardstick}

    def quote(self) -> Quote | None:
        """The stronger a component, the less the others matter. So a value with no yardstick of its own borrows the
        last, which is the nearest to fair, and then looks nearer to fair than it is and is not wrongly ruled out.
        """
        yardsticks, own = self.yardsticks((PRICE,)), FREE if self.priced.role else DENIED
        last = next(reversed(yardsticks.values()), {})
        values = sorted(self.values_in((PRICE,)), key=int)
        readings = [each for value in values if (each := self._reading((PRICE,), value, yardsticks.get(value, last)))]
        if not readings or not (sample := self.games((PRICE,), readings[0].value, own)):
            return None
        quote = Quote(
            self.number, self.priced, sample, readings, [each for each in self.priced.peers if each.tag in last]
        )
        for value in self.values_in(again := (AGAIN, PRICE)):
            if (fresh := self.yardsticks(again).get(value, {})).keys() == last.keys():
                return replace(quote, fresh=self._reading(again, value, fresh))
        return quote

    def _reading(self, stage: Key, value: str, peers: Yardstick) -> Reading | None:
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
