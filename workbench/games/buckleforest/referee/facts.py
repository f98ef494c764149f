"""The keys of a worked example's `given` and `expect`, read into plain values."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

from workbench.games.buckleforest.limits import MOST_AREAS
from workbench.games.buckleforest.pieces import Pieces
from workbench.inputs import scalars
from workbench.inputs.nodes import Node, Scalar
from workbench.inputs.problems import quoted, refusal
from workbench.language.limits import LARGEST_NUMBER

T = TypeVar("T")

_LYING = re.compile(r"\s*(?P<kind>.+?)\s+(?P<face>up|down)(\s+by\s+(?P<placer>.+?))?\s*", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True)
class Lying:
    """A token in an area."""

    kind: str
    faceup: bool
    placer: str | None

    def __str__(self) -> str:
        return f"{self.kind} {'up' if self.faceup else 'down'}" + (f" by {self.placer}" if self.placer else "")


@dataclass(frozen=True)
class FactReader:
    pieces: Pieces
    seats: list[str]

    def wizard(self, node: Node) -> str:
        return scalars.one_of(node, self.seats, "wizard in this game")

    def kind(self, node: Node) -> str:
        return scalars.one_of(node, [kind.id for kind in self.pieces.kinds], "token")

    def area(self, node: Node) -> str:
        return scalars.one_of(node, [area.id for area in self.pieces.areas], "area")

    def kinds(self, node: Node) -> list[str]:
        return [self.kind(item) for item in scalars.items(node)]

    def areas(self, node: Node) -> list[str]:
        return [self.area(item) for item in scalars.items(node)]

    def table(self, node: Node) -> dict[str, list[Lying]]:
        return {
            self.area(entry.key): [self._lying(item) for item in scalars.items(entry.value)]
            for entry in scalars.mapping(node).entries.values()
        }

    def hands(self, node: Node) -> dict[str, list[str]]:
        return self.by_wizard(node, self.kinds)

    def scores(self, node: Node) -> dict[str, int]:
        return self.by_wizard(node, lambda value: scalars.whole_number(value, -LARGEST_NUMBER, LARGEST_NUMBER))

    def tiles(self, node: Node) -> dict[str, int]:
        return self.by_wizard(node, lambda value: scalars.whole_number(value, 0, MOST_AREAS))

    def player_marks(self, node: Node) -> dict[str, int]:
        return self.by_wizard(node, _marks)

    def area_marks(self, node: Node) -> dict[str, int]:
        return {self.area(entry.key): _marks(entry.value) for entry in scalars.mapping(node).entries.values()}

    def knows(self, node: Node) -> dict[str, list[str]]:
        return self.by_wizard(node, lambda spots: [self._spot(spot) for spot in scalars.items(spots)])

    def by_wizard(self, node: Node, read: Callable[[Node], T]) -> dict[str, T]:
        found = {self.wizard(entry.key): read(entry.value) for entry in scalars.mapping(node).entries.values()}
        return {wizard: found[wizard] for wizard in self.seats if wizard in found}

    def _lying(self, node: Node) -> Lying:
        text = scalars.text(node)
        if not (parts := _LYING.fullmatch(text)):
            raise refusal(node.place, f"{quoted(text)} needs a face. Write `KIND up` or `KIND down`, then `by WIZARD`.")
        placer = self.wizard(Scalar(node.place, parts["placer"])) if parts["placer"] else None
        return Lying(self.kind(Scalar(node.place, parts["kind"])), parts["face"].lower() == "up", placer)

    def _spot(self, node: Node) -> str:
        text = scalars.text(node)
        area, colon, number = text.rpartition(":")
        if not colon:
            raise refusal(node.place, f"{quoted(text)} is not a token's place. Write it as `AREA:1` for the oldest.")
        return f"{self.area(Scalar(node.place, area))}:{scalars.whole_number(Scalar(node.place, number), 1, 1000)}"


def _marks(node: Node) -> int:
    return scalars.whole_number(node, 0, LARGEST_NUMBER)


def without_placers(tokens: Iterable[Lying], unless: list[Lying]) -> list[Lying]:
    """Placers are compared only where the example names one."""
    named = {index for index, token in enumerate(unless) if token.placer}
    return [token if index in named else replace(token, placer=None) for index, token in enumerate(tokens)]
