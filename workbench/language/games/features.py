"""Tables that let a bot observe any game: a lasting key for each thing that it declares, and its sort."""

from collections import Counter as Tally
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from itertools import product

from workbench.language.games.boards import DIRECTIONS, Area, Space
from workbench.language.games.compiler import Compiler, Site
from workbench.language.games.declarations import Counter, Declarations
from workbench.language.games.forms import LABEL, PIECE, ZONE, Menu
from workbench.language.games.layout import LINE_LENGTH, MOST_SUITS, Heed, Holds, Rules, Seen, Sight
from workbench.language.words import NUMBER, PLAYER, Type

FEWEST_RANKS, MOST_RANKS = 6, 120  # with fewer, each kind of piece is met often enough to be learned by itself
FULLNESS = 0.8  # of the pairs of a suit and a rank


def key_of_id(identity: str) -> int:
    return int.from_bytes(blake2b(identity.encode(errors="replace"), digest_size=4).digest()) >> 1


def write_features(c: Compiler, rules: Rules) -> None:
    game, keys = c.book.game, rules.keys

    def rows(listed: Iterable[tuple[int, ...]]) -> int:
        numbers = [number for row in listed for number in row]
        return c.code.table((len(numbers), *numbers))

    def table(names: Iterable[str]) -> int:
        return c.code.table((0, *map(key_of_id, names)))

    keys.labels_at, keys.roles_at = table(game.labels), table(role.id for role in game.roles)
    keys.parts_at = table(f"score {part.id}" for part in c.book.scoring)
    keys.zones_at = c.code.table([0] * 2 * len(Seen) + [each for zone in game.zones for each in _zone(game, *zone[:2])])
    keys.sites_at = c.code.table([0, 0, 0, *(number for row in _sites(c.sites) for number in row)])
    keys.lines_at = rows(_lines(game))
    if suits := _sort_into_suits(c, rules):
        keys.suits_at = table(f"suit {suit}" for suit in suits)
    keys.lasting_at = c.cell_if_used("lasting")
    for field, owner in {"game_at": None, "players_at": PLAYER, "places_at": ZONE, "pieces_at": PIECE}.items():
        setattr(
            keys,
            field,
            rows(_counter(each) for each in game.counters.values() if each.owner == owner and each.bots_see),
        )


def _sort_into_suits(c: Compiler, rules: Rules) -> list[int | str]:
    """Suits are a few labels, and ranks many numbers, that the rules read from pieces and that vary independently."""
    game = c.book.game
    used = [each for each in game.attributes[PIECE].values() if each in c.book.used]
    labels, numbers = ([each.values for each in used if each.type == type_] for type_ in (LABEL, NUMBER))
    for suit_of, rank_of in product(labels, numbers):
        kinds = [kind for kind in suit_of if kind in rank_of]
        suits, ranks = (sorted({each[kind] for kind in kinds}) for each in (suit_of, rank_of))
        is_crossed = len({(suit_of[kind], rank_of[kind]) for kind in kinds}) >= FULLNESS * len(suits) * len(ranks)
        if is_crossed and 1 < len(suits) <= MOST_SUITS and FEWEST_RANKS <= len(ranks) <= MOST_RANKS:
            for kind in kinds:
                record = rules.kinds[game.kinds.index(kind) + 1]
                record.suit, record.rank = suits.index(suit_of[kind]) + 1, ranks.index(rank_of[kind]) + 1
            return suits
    return []


def _holds(type_: Type | None) -> int:
    sorts = {PLAYER: Holds.PLAYER, PIECE: Holds.PIECE, ZONE: Holds.ZONE, LABEL: Holds.LABEL}
    return next((sort for each, sort in sorts.items() if type_ and each.accepts(type_)), Holds.NUMBER)


def _counter(counter: Counter) -> tuple[int, ...]:
    return counter.address, key_of_id(f"counter {counter.id}"), _holds(counter.type), Sight[counter.seen_by.upper()]


def _zone(game: Declarations, area: Area, space: Space) -> tuple[int, ...]:
    """A player who builds a deck knows what is in it, although they cannot tell which card is where."""
    builds_decks = any(
        each.is_each_players and each.spec.seen_by == "nobody" and (each.spec.starts_with or each.spec.refill_from)
        for each in game.areas.values()
    )
    is_deck = builds_decks and area.is_each_players and not area.shape
    is_of_a_sort = space in game.spaces and game.spaces[space].source
    heed = Heed.NEVER if not area.spec.bots_see else Heed.IF_IN_USE if is_of_a_sort else Heed.ALWAYS
    board = key_of_id(f"board {area.id}") if area.shape else 0
    return key_of_id(f"zone {area.id} {space.id}"), board, int(is_deck), heed


def _sites(sites: list[Site]) -> Iterator[tuple[int, ...]]:
    """An action is the same deed wherever it is offered. Any other question is known by its number among its like."""
    earlier = Tally[str]()
    for site in sites:
        name = f"{site.name} {site.type.noun if site.type else ''}"
        earlier[name] += not site.action
        begins_action = isinstance(site.asks, Menu) and site.asks.word != "may" and site.action > 0
        yield key_of_id(name if site.action else f"{name} {earlier[name]}"), _holds(site.type), int(not begins_action)


def _lines(game: Declarations) -> Iterator[tuple[int, ...]]:
    """Each short, straight run of spaces on a grid: its board's key, and their numbers, with 0 past its edge."""
    numbers = {(space, owner): number for number, (_, space, owner) in enumerate(game.zones, 2)}
    for area, space, owner in game.zones:
        for direction in (
            DIRECTIONS[: len(DIRECTIONS) // 2] if area.shape in ("grid", "hex") and area.spec.bots_see else ()
        ):
            line = [space]
            while len(line) < LINE_LENGTH and direction in line[-1].towards:
                line.append(line[-1].towards[direction])
            opposite = DIRECTIONS[DIRECTIONS.index(direction) + len(DIRECTIONS) // 2]
            if len(line) == LINE_LENGTH or (len(line) == LINE_LENGTH - 1 and opposite not in space.towards):
                spaces = [numbers[each, owner] for each in line] + [0] * (LINE_LENGTH - len(line))
                yield (
                    key_of_id(f"line {area.id} {len(line)} {direction == 'north'}"),
                    *spaces,
                    key_of_id(f"{direction} from row {space.row}"),
                )
