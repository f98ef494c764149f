"""Sorts the pieces into decks, bags and rows as the set-up says, and lays those out so that none touch."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from math import ceil, sqrt
from typing import TypeVar

from workbench.engine.printables import Pile, SetUp
from workbench.engine.story import counted
from workbench.tools.export.kit import Kit, Mat, Piece
from workbench.tools.export.objects import Maker, State, Thing
from workbench.tools.printing.boards import BoardPart
from workbench.tools.printing.edition import Edition
from workbench.tools.printing.maps import MapPart
from workbench.tools.printing.paper import PIECE_SIZES

GAP = 12  # millimetres between things, and twice that between groups
TABLE_SHAPE = 1.7  # its width over its depth
MOST_LOOSE = 4  # like tokens. More go in a bag.
MOST_STACKS = 24  # into which a faceup supply is sorted
SHUFFLE = "Shuffle before play."

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)


@dataclass(frozen=True)
class Group:
    """Things that are kept together, each with the place of its centre and how many things lie under it."""

    width: float
    depth: float
    things: list[tuple[Thing, float, float, int]]


def set_table(edition: Edition, kit: Kit, maker: Maker) -> list[State]:
    groups = _Setter(edition, kit, maker).groups()
    area = sum((each.width + 2 * GAP) * (each.depth + 2 * GAP) for each in groups)
    table = _in_rows(groups, 1.15 * sqrt(area * TABLE_SHAPE), 2 * GAP)
    return [thing.at(x - table.width / 2, y - table.depth / 2, layer) for thing, x, y, layer in table.things]


class _Setter:
    def __init__(self, edition: Edition, kit: Kit, maker: Maker) -> None:
        self.edition, self.kit, self.maker = edition, kit, maker
        known = (each for each in edition.printables.set_ups if each.players == edition.players)
        self.set_up = next(known, SetUp(edition.players))
        self.supply = defaultdict[tuple[str, int | None], deque[Piece]](deque)
        for piece in (each for each in kit.pieces if not each.set.are_stickers):
            id_ = piece.face.entry.id if piece.face.entry and not piece.face.role else ""  # a role may share an id
            self.supply[id_, piece.face.badge.owner] += [piece] * piece.face.count
        self.mats = {mat.block: _alone(maker.mat(mat)) for mat in kit.mats if not self._is_spare(mat)}
        self.beside = defaultdict[int | str, list[Thing]](list)  # by seat or role, with 0 for what is shared

    def groups(self) -> list[Group]:
        maker, set_up, shared = self.maker, self.set_up, self.beside[0]
        for pile in set_up.piles or ():
            self._set_out(pile)
        self._set_out_the_rest()
        for tally in set_up.tallies:
            self.beside[tally.seat].append(maker.counter(_for_seat(tally.name, tally.seat), tally.start))
        aids = [thing for die in set_up.dice for thing in maker.dice(die)]
        aids += [maker.beads()] if set_up.needs_beads else []
        if spare := list(filter(self._is_spare, self.kit.mats)):
            shared.append(maker.spare_mats("Maps for fewer players", spare))
        reading = [maker.rulebook(f"Rules of {self.edition.description.title}"), self._notecard()]
        owners = sorted(self.beside, key=lambda owner: owner if isinstance(owner, int) else 0)
        rows = [aids, *(self.beside[owner] for owner in owners)]
        return [*self.mats.values(), *(_together(things) for things in (reading, *rows) if things)]

    def _is_spare(self, mat: Mat) -> bool:
        return isinstance(mat.block, MapPart) and mat.block.map is not self.edition.printables.maps[-1]

    def _notecard(self) -> Thing:
        edition = self.edition
        steps = "Shuffle the facedown decks and bags, and then set up as the rules say."
        text = f"Version {edition.fingerprint}, set out for {counted(edition.players, 'player')}. {steps}"
        is_unknown = edition.printables.also_needed and not edition.printables.set_ups
        more = f" Also find {'; and '.join(edition.printables.also_needed)}." if is_unknown else ""
        return self.maker.notecard(edition.description.title, text + more)

    def _set_out(self, pile: Pile) -> None:
        pieces = [self.supply[key].popleft() for key in pile.pieces if self.supply[key]]
        parts = (each for each in self.mats if isinstance(each, BoardPart) and each.board.seat == pile.seat)
        part = next((each for each in parts if pile.spot and each.board.title == pile.spot[0]), None)
        if part and pile.spot and all(max(PIECE_SIZES[each.set.format]) <= part.side for each in pieces):
            things = [self.maker.piece(piece, pile.is_facedown) for piece in pieces]
            self.mats[part].things.extend(_on_a_space(things, part.centre(part.board.spots[pile.spot[1]]), part.side))
        else:
            name = _for_seat(pile.name, pile.seat)
            self.beside[pile.seat] += self._heaps(name, pieces, pile.is_facedown, pile.is_shuffled)

    def _set_out_the_rest(self) -> None:
        """What the set-up does not place goes by its set, and by its seat or role."""
        left = Counter(piece for copies in self.supply.values() for piece in copies)
        pieces = [piece for piece in self.kit.pieces for _ in range(left.pop(piece, 0))]
        faces = Counter(piece.face.role for piece in self.kit.pieces)
        names = dict(zip(self.edition.roles, self.edition.description.role_names, strict=False))

        def owner_of(piece: Piece) -> int | str:
            face = piece.face
            if face.role:  # lone role cards are dealt from one deck
                return face.role if faces[face.role] > 1 else 0
            return face.badge.owner + 1 if face.seat and face.badge.owner is not None else 0

        for (owner, plural), alike in _sorted_by(pieces, lambda piece: (owner_of(piece), piece.set.plural)).items():
            is_spare = self.set_up.piles is not None and not alike[0].face.role
            is_one_kind = len({piece.face.name for piece in alike}) == 1
            name = f"Spare {plural}" if is_spare else plural.capitalize()
            name += f" ({alike[0].face.name})" * (is_spare and is_one_kind)
            name = _for_seat(name, owner) if isinstance(owner, int) else f"{names.get(owner, owner)}: {plural}"
            # Spares are for the rules to create. On any other piece, a back says that it is drawn unseen.
            is_facedown = bool(alike[0].set.back) and self.set_up.piles is None
            self.beside[owner] += self._heaps(name, alike, is_facedown, is_facedown)

    def _heaps(self, name: str, pieces: list[Piece], is_facedown: bool, is_shuffled: bool) -> Iterator[Thing]:
        for alike in _sorted_by(pieces, lambda piece: piece.set.format).values():
            kinds = _sorted_by(alike, lambda piece: (piece.face.name, piece.face.badge))
            is_card, about = all(piece.is_card for piece in alike), SHUFFLE * (is_shuffled and len(kinds) > 1)
            is_supply = len(kinds) <= MOST_STACKS and (len(alike) > len(kinds) or not is_card)
            is_sorted = is_supply and not (is_facedown or is_shuffled) and len(kinds) > 1
            for heap in kinds.values() if is_sorted else [alike]:
                title = f"{name} ({heap[0].face.name})" if is_sorted else name
                if is_card:
                    yield self.maker.deck(title, heap, is_facedown, about)
                elif len(heap) > (1 if is_facedown or is_shuffled else MOST_LOOSE):
                    yield self.maker.bag(title, heap, is_facedown, about)
                else:
                    yield from (self.maker.piece(piece, is_facedown) for piece in heap)


def _for_seat(name: str, seat: int) -> str:
    return f"Seat {seat}: {name}" if seat else name


def _sorted_by(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    found: dict[K, list[T]] = {}
    for item in items:
        found.setdefault(key(item), []).append(item)
    return found


def _on_a_space(
    things: list[Thing], centre: tuple[float, float], side: int
) -> Iterator[tuple[Thing, float, float, int]]:
    """Side by side as far as there is room, and then stacked."""
    step = max((each.width for each in things), default=side) + 1
    across = max(min(int(side // step), ceil(sqrt(len(things)))), 1)
    for number, thing in enumerate(things):
        layer, place = divmod(number, across**2)
        down, right = (step * (each - (across - 1) / 2) for each in divmod(place, across))
        yield thing, centre[0] + right, centre[1] + down, layer + 1


def _alone(thing: Thing) -> Group:
    return Group(thing.width, thing.depth, [(thing, thing.width / 2, thing.depth / 2, 0)])


def _together(things: list[Thing]) -> Group:
    area = sum((each.width + GAP) * (each.depth + GAP) for each in things)
    return _in_rows(
        [_alone(each) for each in sorted(things, key=lambda each: -each.depth)], max(300, 1.5 * sqrt(area)), GAP
    )


def _in_rows(groups: list[Group], room: float, gap: float) -> Group:
    things: list[tuple[Thing, float, float, int]] = []
    left = top = width = depth = 0.0
    for group in groups:
        if left and left + group.width > room:
            left, top = 0, depth + gap
        things += [(thing, left + x, top + y, layer) for thing, x, y, layer in group.things]
        width, depth = max(width, left + group.width), max(depth, top + group.depth)
        left += group.width + gap
    return Group(width, depth, things)
