"""Where each piece starts."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from workbench.inputs import scalars
from workbench.inputs.nodes import Mapping, Node
from workbench.inputs.problems import Place, Problems, quoted, refusal
from workbench.language.games.boards import Area, Space, listed_in
from workbench.language.games.declarations import Declarations
from workbench.language.games.forms import PIECE
from workbench.language.games.limits import MOST_PIECES
from workbench.language.games.models import ByPlayers, PieceModel, for_players
from workbench.language.games.pieces import SECTIONS, Component


@dataclass(frozen=True)
class Placing:
    kind: Component
    area: Area
    space: Space
    count: int
    place: Place
    seat: int = 0  # if it is just one player's

    def owners(self, players: int) -> range:
        if self.seat:
            return range(self.seat, min(self.seat, players) + 1)
        is_each_players = self.area.is_each_players or spec_of(self.kind).per == "player"
        return range(1, players + 1) if is_each_players else range(1)


def spec_of(kind: Component) -> PieceModel:
    assert isinstance(kind.spec, PieceModel)
    return kind.spec


def read_placings(game: Declarations, problems: Problems) -> list[Placing]:
    """A piece with `starts_in` goes only there, and one that a zone names by id is not swept up by `cards` or a tag."""
    placings, swept = [], []
    for kind in game.kinds:
        with problems.gathering():
            for seat, named in _starting_places(game, spec_of(kind).starts_in):
                area, space = game.places[scalars.one_of(named, game.places, "zone or space")]
                placings.append(Placing(kind, area, space, spec_of(kind).count, named.place, seat))
    for area in game.areas.values():
        for space in area.spaces:
            with problems.gathering():
                for kind, count, place, breadth in _wanted(game, space.spec.starts_with or area.spec.starts_with):
                    swept.append((breadth, Placing(kind, area, space, count, place)))
    narrowest = dict.fromkeys((each.kind for each in placings), 0)
    for breadth, each in swept:
        narrowest[each.kind] = min(breadth, narrowest.get(each.kind, breadth))
    placings += [each for breadth, each in swept if breadth <= narrowest[each.kind]]
    for players in game.players:
        with problems.gathering():
            _check_room(placings, players)
    return placings


def _starting_places(game: Declarations, node: Node | None) -> Iterator[tuple[int, Node]]:
    """`deck`, `[a1, c1]`, or some for each seat: `{1: [a1, c1], 2: [b8, d8]}`."""
    if not isinstance(node, Mapping):
        yield from ((0, named) for named in listed_in(node))
        return
    for entry in node.entries.values():
        seat = scalars.whole_number(entry.key, 1, game.players[-1], subject="A seat")
        yield from ((seat, named) for named in listed_in(entry.value))


def _wanted(game: Declarations, node: Node | None) -> Iterator[tuple[Component, int, Place, int]]:
    """Each with how broadly it is named: by id, by a tag or value, or by its section."""
    pairs: list[tuple[Node, Node | None]] = [(item, None) for item in listed_in(node)]
    if isinstance(node, Mapping):
        pairs = [(each.key, each.value) for each in node.entries.values()]
    for named, amount in pairs:
        label = scalars.one_of(named, _names_of_pieces(game), "piece, tag or section")
        by_section = [kind for kind in game.kinds if kind.section == label]
        for kind in by_section or game.answering_to(label, PIECE):
            count = spec_of(kind).count if amount is None else ByPlayers(0, MOST_PIECES).read(amount, quoted(label))
            yield kind, count, named.place, 0 if kind.id == label or amount else 2 if by_section else 1


def _names_of_pieces(game: Declarations) -> list[str]:
    values = {each.values.get(kind, each.default) for each in game.attributes[PIECE].values() for kind in game.kinds}
    names = values.union(*(kind.tags for kind in game.kinds))
    return [*SECTIONS, *(label for label in game.labels if label in names)]


def _check_room(placings: list[Placing], players: int) -> None:
    held: Counter[int] = Counter()
    total = 0
    for each in placings:
        count = for_players(each.count, players) * len(each.owners(players))
        total += count
        for owner in each.owners(players):
            held[each.space.addresses[owner]] += for_players(each.count, players)
        size, most = each.area.size_of(each.space), max(held[zone] for zone in each.space.addresses)
        if size is not None and most > for_players(size, players):
            raise refusal(each.place, f"{quoted(each.space.id)} starts with more pieces than its `size`. Change one.")
        if total > MOST_PIECES:
            raise refusal(each.place, f"A game can have {MOST_PIECES:,} pieces at a time. Lower some counts.")
