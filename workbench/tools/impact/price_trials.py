"""Searches for a fair value by halving, since the bots have to learn each one, and confirms it on fresh deals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import pairwise
from math import ceil

from workbench.engine.packs import Pack
from workbench.engine.probes import Restriction
from workbench.inputs.problems import InputError, refusal
from workbench.tools.impact.analysis import AGAIN
from workbench.tools.impact.price_request import INSTEAD, Priced, read_price
from workbench.tools.impact.pricing import DENIED, FREE, PRICE, SCREEN, PriceReader
from workbench.tools.impact.worth import denying, middling
from workbench.tools.studies.cross_check import rough
from workbench.tools.studies.dials import turned
from workbench.tools.studies.record import Key, Plan
from workbench.tools.studies.results import Played
from workbench.tools.studies.trials import Trial, TrialRunner, check_fits, check_some_pack_is_sound, fresh_seed

MOST_TRIED, MOST_WEIGHINGS = 9, 3  # values at which the component is played, and at which its peers are too
MOST_PEERS, MOST_TYPICAL = 24, 5
# How many times `--games` each stage plays.
FACTORS: dict[Key, float] = {(SCREEN,): 1 / 3, (PRICE,): 1, (AGAIN, PRICE): 2}
ROLE_FACTOR = 2  # a role plays in only some games


def check_can_be_priced(plan: Plan, pack: Pack) -> None:
    priced = read_price(plan.request.price or "", pack)
    dial, contest = priced.dial, pack.design.describe().contest
    if plan.request.pairs or plan.request.only:
        other = "--pairs" if plan.request.pairs else "--only"
        raise refusal(dial.place, f"A price is a study of its own. Leave out either this or `{other}`.")
    check_some_pack_is_sound(plan, pack, [dial], ((value,) for value in dial.values), dial)
    if priced.role and plan.roles:
        raise refusal(dial.place, f"Seats would be mistaken for the {priced.noun}. Leave `--roles` out.")
    if priced.role and not all(contest.judges_roles(cell.players) for cell in plan.cells):
        raise refusal(dial.place, f"No {priced.noun} has an even share to aim for in these games. {INSTEAD}")
    if not {each.tag for each in priced.own} <= set(pack.design.engine().move_tags):
        advice = "Write it earlier in the pack."
        raise refusal(dial.place, f"There are too many components for a player to be denied {priced.name}. {advice}")
    for cell in () if priced.role else plan.cells:
        if not priced.copies(cell.players):
            raise refusal(dial.place, f"{priced.name} is not in a game of {cell.players} players. Change `--players`.")
        if not _peers(priced, pack, cell.players):
            raise refusal(dial.place, f"There is no other {priced.noun} to set {priced.name} against. {INSTEAD}")


def _peers(priced: Priced, pack: Pack, players: int) -> list[Restriction]:
    """If there are many, some from all through the pack."""
    tags = pack.design.engine().move_tags
    peers = [each for each in priced.peers if each.tag in tags and each.copies(players)]
    count = min(len(peers), MOST_PEERS)
    return [peers[(2 * place + 1) * len(peers) // (2 * count)] for place in range(count)]


def find_price(runner: TrialRunner) -> None:
    priced = read_price(runner.plan.request.price or "", runner.packs[0])
    for number in range(len(runner.plan.cells)):
        _Search(runner, number, priced).run()


@dataclass(frozen=True)
class _Search:
    """Each step follows from the trials that this search has asked for, so a resumed one takes the same steps."""

    runner: TrialRunner
    number: int
    priced: Priced
    asked: list[Key] = field(default_factory=list)
    read: dict[Key, Played] = field(default_factory=dict)

    def run(self) -> None:
        dial = self.priced.dial
        ends = (next(filter(self._is_sound, values)) for values in (dial.values, dial.values[::-1]))
        first = list(dict.fromkeys((*(value for value in dial.values if value == dial.present), *ends)))
        self._play("Pricing", (PRICE,), first)
        played = self._weakest_first(first)
        typical, anchor = self._typical(played[:1]), [value for value in first if value in played][:1]
        # What is typical shifts with the number, so it is weighed again wherever the search ends.
        for _ in range(MOST_WEIGHINGS):
            self._play("Weighing typical ones", (PRICE,), anchor, typical)
            while value := self._next_value():
                self._play("Pricing", (PRICE,), [value])
            quote = self._reader.quote()
            anchor = [quote.nearest.value] if quote and not quote.is_forced else []
        if quote and (best := quote.candidate):
            self._play("Confirming", (AGAIN, PRICE), [best.value], quote.typical)

    def _typical(self, values: Sequence[str]) -> list[Restriction]:
        peers = _peers(self.priced, self.runner.packs[0], self.runner.plan.cells[self.number].players)
        if not peers[2:]:
            return peers
        self._play("Finding typical ones", (SCREEN,), values, peers)
        ranked = self._reader.yardsticks((SCREEN,)).values()
        return [each for figures in ranked for each in peers if each.tag in middling(figures, MOST_TYPICAL)]

    @property
    def _reader(self) -> PriceReader:
        return PriceReader(self.runner.results, self.number, self.priced, self.asked, self.read)

    def _is_sound(self, value: str) -> bool:
        try:
            check_fits(self._pack_at(value), self.runner.plan.cells[self.number], self.runner.plan.roles)
        except InputError:
            return False
        return True

    def _pack_at(self, value: str) -> Pack:
        return turned(self.runner.packs[0], [self.priced.dial], (value,))

    def _weakest_first(self, values: Sequence[str]) -> list[str]:
        """The others are ranked at the weakest, since beside a broken component nothing else seems to matter."""
        losses = {value: loss.figure.value for value in values if (loss := self._reader.loss((PRICE,), value, DENIED))}
        return sorted(losses, key=lambda value: losses[value])

    def _next_value(self) -> str | None:
        """The middle of the widest gap in which the verdict changes."""
        tried = self._reader.values_in((PRICE,))
        if len(tried) >= MOST_TRIED or not (quote := self._reader.quote()) or quote.is_forced:
            return None
        gaps = [
            [value for value in quote.between(low, high) if value not in tried]
            for low, high in pairwise(quote.readings)
            if low.standing != high.standing
        ]
        widest = max(gaps, key=len, default=[])
        return widest[len(widest) // 2] if widest else None

    def _play(self, doing: str, stage: Key, values: Sequence[str], peers: Sequence[Restriction] = ()) -> None:
        trials = [trial for value in values for trial in self._trials(stage, value, peers)]
        self.asked.extend(trial.key for trial in trials)
        self.runner.play(doing, trials)

    def _trials(self, stage: Key, value: str, peers: Sequence[Restriction]) -> Iterator[Trial]:
        priced, plan, cell = self.priced, self.runner.plan, self.runner.plan.cells[self.number]
        cell = replace(cell, games=ceil(cell.games * FACTORS[stage] * (ROLE_FACTOR if priced.role else 1)))
        cell, seed = (
            rough(cell) if SCREEN in stage else cell,
            plan.seed if stage == (PRICE,) else fresh_seed(plan, stage[0]),
        )
        label, build = f"with {priced.dial.path}={value}", partial(self._pack_at, value)
        if priced.role or not self.runner.packs[0].design.describe().contest.has_rivals(cell.players):
            free = replace(cell, counts_tags=not priced.role)
            yield Trial(self.number, (*stage, value, FREE), label, build, free, seed)
        denials = {} if priced.role or SCREEN in stage else {DENIED: (priced.name, priced.own)}
        for part, (name, own) in (denials | {each.tag: (each.option, (each,)) for each in peers}).items():
            denied = denying(cell, [each.tag for each in own], counts_tags=part == DENIED)
            yield Trial(self.number, (*stage, value, part), f"{label} and a player denied {name}", build, denied, seed)
