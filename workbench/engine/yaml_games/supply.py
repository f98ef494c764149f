"""How many of each piece a real table needs, and which come in the players' colours."""

from math import ceil

from workbench.language.games.forms import key_of
from workbench.language.games.models import for_players
from workbench.language.games.pieces import Component
from workbench.language.games.rulebook import Rulebook
from workbench.language.games.set_up import spec_of
from workbench.language.syntax import Literal

SPARES = 10  # of a piece that the rules create, when nothing says how many they will need
MOST_SPARES = 60
ROOM_IN_A_SPACE = 2  # one with no size


def created_kinds(book: Rulebook) -> set[Component]:
    """Those that a `create` names. One that works out what to make may make any that the set-up leaves out."""
    found, game = set[Component](), book.game
    for made in (part["kind"] for part in book.parts() if key_of(part) == "create"):
        if isinstance(made, Literal):
            found |= {kind for kind in game.kinds if game.labels.get(kind.id) == made.value}
        else:
            found |= set(game.kinds) - {each.kind for each in book.placings}
    return found


def neutral_kinds(book: Rulebook) -> frozenset[Component]:
    """Tokens that start on a board as nobody's. Whoever creates another becomes its owner, but that means nothing."""
    on_boards = {each.kind for each in book.placings if each.area.shape and not each.owners(1).start}
    return (
        frozenset(kind for kind in on_boards & created_kinds(book) if kind.section == "tokens")
        if on_boards
        else frozenset()
    )


def is_coloured(book: Rulebook, kind: Component, created: set[Component]) -> bool:
    """A token that only ever reaches a board by being created there belongs to whoever did that."""
    is_placed = any(each.kind is kind for each in book.placings)
    has_shared_board = any(area.shape and not area.is_each_players for area in book.game.areas.values())
    is_claim = kind.section == "tokens" and kind in created and not is_placed and has_shared_board
    is_seats = any(each.kind is kind and each.seat for each in book.placings)
    return spec_of(kind).per == "player" or is_seats or (is_claim and book.game.players[-1] > 1)


def needed(book: Rulebook, kind: Component, players: int, created: set[Component]) -> int:
    """With so many players; for each of them, if it is coloured."""
    sharers = players if is_coloured(book, kind, created) else 1
    placings = [each for each in book.placings if each.kind is kind]
    placed = sum(for_players(each.count, players) * len(each.owners(players)) for each in placings) // sharers
    for seat in range(1, sharers + 1):  # one seat may start with more than another
        placed = max(placed, sum(for_players(each.count, players) for each in placings if seat in each.owners(players)))
    if kind not in created:
        return placed
    if not placings and "count" in spec_of(kind).model_fields_set:
        return for_players(spec_of(kind).count, players)
    return placed + (SPARES if kind.section != "tokens" else _spare_tokens(book, players, sharers))


def _spare_tokens(book: Rulebook, players: int, sharers: int) -> int:
    """Enough to fill the largest board between them. A small one may be filled by one player alone."""
    rooms = [
        sum(
            ROOM_IN_A_SPACE if (size := area.size_of(each)) is None else for_players(size, players)
            for each in area.spaces
        )
        * (players if area.is_each_players else 1)
        for area in book.game.areas.values()
        if area.shape
    ]
    return min(MOST_SPARES, max(ceil(max(rooms) / sharers), min(max(rooms), SPARES))) if rooms else SPARES
