"""The parts of a worked example that are the same in every game: `seats`, and the keys of `expect`."""

from collections.abc import Callable, Sequence

from workbench.engine.contract import Comparison, Design
from workbench.engine.outcome import Ending
from workbench.inputs import scalars
from workbench.inputs.nodes import Mapping, Node
from workbench.inputs.problems import quoted, refusal
from workbench.language.records import NONE

Pair = tuple[object, object]  # expected, found
Facts = dict[str, Callable[[Node], Pair]]


def compare_facts(facts: Facts, expected: Mapping) -> list[Comparison]:
    keys = {scalars.one_of(entry.key, facts, "key of `expect`"): entry for entry in expected.entries.values()}
    return [Comparison.of(key, entry.key.place, *facts[key](entry.value)) for key, entry in keys.items()]


def endings(expected: Node, found: int) -> Pair:
    names = [ending.name.lower() for ending in Ending if ending != Ending.BROKEN]
    return scalars.one_of(expected, names, "ending"), names[found]


def read_seats(design: Design, seats: Node) -> list[int]:
    """Each seat's role."""
    fewest, most = design.players[0], design.players[-1]
    if not design.roles:
        return [NONE] * scalars.whole_number(seats, fewest, most, subject="`seats`")
    noun = design.describe().role_noun
    seated = [scalars.one_of(item, design.roles, noun) for item in scalars.items(seats, subject="`seats`")]
    if len(seated) not in design.players:
        raise refusal(seats.place, f"List from {fewest} to {most} {noun}s, not {len(seated)}.")
    if twice := next((role for role in seated if seated.count(role) > 1), None):
        raise refusal(seats.place, f"{quoted(twice)} is seated twice. Each player picks a different {noun}.")
    return [design.roles.index(role) for role in seated]


def write_seats(design: Design, roles: Sequence[int]) -> list[str] | int:
    return [design.roles[role] for role in roles] if design.roles else len(roles)
