"""What each component does, and what it may be called for it."""

from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum
from typing import Any

from workbench.engine.variants import Subject
from workbench.stats.estimates import RISK, proportion
from workbench.stats.paired import PairedFigure, average
from workbench.tools.studies.differences import (
    SHARE_LIMITS,
    SPREADS,
    Difference,
    Direction,
    Size,
    is_negligible,
    surest,
)

IDLE_BELOW = 0.03  # the share of games that a dead text may change


class Label(StrEnum):
    OVERPOWERED = "overpowered"
    WEAK = "weak"
    SWINGY = "swingy"
    DEAD = "dead"


@dataclass(frozen=True)
class Switch:
    """The same deals with something and without."""

    differences: dict[str, Difference]
    changed: int  # the games that went differently
    games: int
    worth: float

    def is_idle(self, risk: float) -> bool:
        return proportion(self.changed * self.worth, self.games * self.worth, risk).high < IDLE_BELOW

    @property
    def verdict(self) -> str:
        return "matters" if surest(self.differences) else "negligible" if is_negligible(self.differences) else "unclear"

    def as_json(self) -> dict[str, Any]:
        found = {key: each.as_json() for key, each in self.differences.items()}
        return {"verdict": self.verdict, "games_changed": self.changed, "differences": found}


@dataclass(frozen=True)
class Component:
    subject: Subject
    is_role: bool
    advantage: Difference | None  # over an even share, for whoever starts with it or plays it
    switch: Switch | None  # with its text minus without or, if it has no text, with it minus without it
    lean: int = 0  # 1 for a role that a playtest would call too strong, and -1 for one too weak
    excess: Difference | None = None  # its advantage over the average of its peers
    labels: tuple[Label, ...] = ()
    again: dict[str, Difference] = field(default_factory=dict)  # on fresh deals, if it was picked as the greatest

    @property
    def effects(self) -> dict[str, Difference]:
        advantage = {"advantage": self.advantage} if self.advantage else {}
        return advantage | (self.switch.differences if self.switch else {})

    @property
    def size(self) -> Size:
        return max(each.size for each in self.effects.values() if each.metric.is_shown)

    @property
    def stands_out(self) -> bool:
        return self.excess is not None and self.excess.is_sure

    def as_json(self) -> dict[str, Any]:
        switch = self.switch and self.switch.as_json()
        return {
            "id": self.subject.id,
            "name": self.subject.name,
            "kind": self.subject.noun,
            "labels": [label.value for label in self.labels],
            "advantage": self.advantage and self.advantage.as_json(),
            "stands_out": self.stands_out,
            "text": switch if self.subject.texts else None,
            "presence": None if self.subject.texts else switch,
            "fresh_seeds": {key: asdict(each.estimate) for key, each in self.again.items()},
        }


def ranked_and_labelled(found: list[tuple[Component, PairedFigure | None]], candidates: int) -> list[Component]:
    """Each comes with the paired of its advantage. `candidates` is how many in the study could be called dead."""
    paired_figures = {each.subject: paired for each, paired in found if paired and (each.is_role or each.subject.texts)}

    def against_peers(component: Component, paired: PairedFigure | None, but: set[Subject]) -> Component:
        own = component.subject
        peers = [
            each for other, each in paired_figures.items() if other.section == own.section and other not in {own, *but}
        ]
        if not (paired and component.advantage and peers and own in paired_figures):
            return component
        excess = paired.minus(average(peers))
        measured = excess.measured(SHARE_LIMITS) if component.advantage.metric.is_share else excess.measured()
        return replace(component, excess=replace(component.advantage, measured=measured))

    # Everything loses to an overpowered rival, so the others are set against each other.
    first_look = [against_peers(each, paired, set()) for each, paired in found]
    strong = {each.subject for each in first_look if _is_beyond(each, 1)}
    components = [
        first if first.subject in strong else against_peers(each, paired, strong)
        for first, (each, paired) in zip(first_look, found, strict=True)
    ]
    labelled = (replace(each, labels=_labels(each, each.subject in strong, candidates)) for each in components)
    return sorted(labelled, key=lambda each: each.size, reverse=True)


def _labels(component: Component, is_strong: bool, candidates: int) -> tuple[Label, ...]:
    spreads = [each for key, each in component.effects.items() if key in SPREADS and each.metric.is_shown]
    holds = {
        Label.OVERPOWERED: is_strong,
        Label.WEAK: _is_beyond(component, -1),
        Label.SWINGY: any(each.corrected.low > each.metric.band for each in spreads),
        Label.DEAD: _is_dead(component, min(RISK, 2 * RISK / candidates)),  # only one end of it can be wrong
    }
    return tuple(label for label, is_so in holds.items() if is_so)


def _is_beyond(component: Component, sign: int) -> bool:
    """Past the band from an even share, and from its peers too: tokens that are all as strong are just strong."""
    if component.is_role:
        return component.lean == sign
    figures = [each for each in (component.advantage, component.excess) if each]
    return bool(figures) and all(
        each.corrected.is_outside(each.metric.band) and each.measured.value * sign > 0 for each in figures
    )


def _is_dead(component: Component, risk: float) -> bool:
    switch, advantage = component.switch, component.advantage
    if switch and switch.is_idle(risk) and not surest(switch.differences):  # a rare effect can still be a great one
        return component.is_role or not (advantage and advantage.is_sure)
    if advantage is None or component.is_role or surest(component.effects):
        return False
    gain = advantage.measured.interval(risk)
    if not gain.is_inside(advantage.metric.band) or gain.is_outside(0):
        return False
    if switch is None:
        return not component.subject.texts
    return all(switch.differences[key].verdict is Direction.NEGLIGIBLE for key in (*SPREADS, "turns"))
