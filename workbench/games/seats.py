"""The `seats` of a worked example: the roles in seat order or, in a game without roles, the number of players."""

from collections.abc import Sequence

from workbench.games.contract import Design
from workbench.kernels.records import NONE
from workbench.reading import scalars
from workbench.reading.nodes import Node
from workbench.reading.problems import quoted, refusal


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
