"""What a game adds to the checks that `verify` makes of every game. Its compiled half is `kernels/audit.py`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from workbench.engine.engine import Engine
from workbench.inputs.problems import Place
from workbench.language.invariants import Invariant
from workbench.language.probes import Probes
from workbench.language.records import Int8, Record, allocate
from workbench.language.words import Type

MOST_LAWS = 32


@dataclass(frozen=True)
class Law:
    """An invariant of the rules themselves, which no pack should be able to break."""

    id: str  # saved examples name it, so it never changes
    title: str
    advice: str = ""  # if a pack can break it after all, because the rules are the pack's: what is wrong


@dataclass(frozen=True)
class IdleEffect:
    component: str
    trigger: str
    place: Place
    actions: tuple[str, ...]  # in English, those never carried out
    is_whole: bool  # none of its actions was


class NoWorksheet(Record):
    nothing_to_work_out: Int8


class Auditor:
    """As it stands it adds nothing. A game overrides what it can supply."""

    laws: tuple[Law, ...] = ()  # by their bits in `broken_laws`
    awards: tuple[int, ...] = ()  # the journal's events that give points, with the seat and the points as details
    invariants: tuple[Invariant, ...] = ()  # the pack's
    needless: tuple[str, ...] = ()  # the ids of general checks that mean nothing in this game
    stubborn_for: int = 0  # if players can put the end off for ever, the decisions after which they stop doing so

    def watch(self, invariants: Sequence[Invariant], probes: Probes) -> Engine | None:
        """If the game has effects, its engine compiled afresh with probes, and a `watching_rule` as last component."""
        return None

    def idle_effects(self) -> list[IdleEffect] | None:
        """What never happened in games with the engine from `watch`, if the game keeps track of that itself."""
        return None

    def worksheet(self) -> Any:
        """A new record for the game's audit kernels to work in."""
        return allocate(NoWorksheet)

    def name_thing(self, position: Any, type_: Type, thing: int) -> str:
        """One of the things that effects speak of, as the subject of an invariant that failed."""
        return f"{type_.noun} {thing + 1}"

    def why_unfinished(self, position: Any) -> str:
        """Sentences on a game that stalled or was cut off."""
        return ""
