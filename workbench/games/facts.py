"""The keys of a worked example's `expect`, in whatever way they are the same in every game."""

from collections.abc import Callable

from workbench.games.contract import Comparison
from workbench.games.outcome import Ending
from workbench.reading import scalars
from workbench.reading.nodes import Mapping, Node

Pair = tuple[object, object]  # expected, found
Facts = dict[str, Callable[[Node], Pair]]


def compare_facts(facts: Facts, expected: Mapping) -> list[Comparison]:
    keys = {scalars.one_of(entry.key, facts, "key of `expect`"): entry for entry in expected.entries.values()}
    return [Comparison.of(key, entry.key.place, *facts[key](entry.value)) for key, entry in keys.items()]


def endings(expected: Node, found: int) -> Pair:
    names = [ending.name.lower() for ending in Ending if ending != Ending.BROKEN]
    return scalars.one_of(expected, names, "ending"), names[found]
