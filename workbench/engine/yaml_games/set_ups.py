"""A real table before the flow begins: where the pieces lie, and the dice and counters that it needs."""

from collections.abc import Iterator

from workbench.engine.printables import Die, Pile, SetUp, Tally, dice_with
from workbench.engine.yaml_games import supply
from workbench.language.games.boards import Area, Space
from workbench.language.games.english.grammar import capital
from workbench.language.games.forms import PIECE, ZONE, key_of
from workbench.language.games.models import for_players
from workbench.language.games.pieces import Component
from workbench.language.games.rulebook import Rulebook
from workbench.language.words import NUMBER, PLAYER


def set_up(book: Rulebook, players: int, created: set[Component]) -> SetUp:
    counters = [each for each in book.game.counters.values() if each.is_shown and each.id != "points"]
    tallies = (
        Tally(
            capital(each.english) + " (secret)" * (each.seen_by != "everyone"), for_players(each.start, players), seat
        )
        for each in counters
        if each.type == NUMBER and each.owner not in (PIECE, ZONE)
        for seat in (range(1, players + 1) if each.owner == PLAYER else (0,))
    )
    needs_beads = any(each.type != NUMBER or each.owner in (PIECE, ZONE) for each in counters)
    piles, dice = _piles(book, players, created), _dice(book, players, created)
    return SetUp(players, tuple(piles), tuple(dice), tuple(tallies), needs_beads)


def _piles(book: Rulebook, players: int, created: set[Component]) -> Iterator[Pile]:
    places: dict[tuple[Area, Space, int], list[tuple[str, int | None]]] = {}
    for each in (placing for placing in book.placings if placing.kind.section != "dice"):
        is_coloured = supply.is_coloured(book, each.kind, created)
        for owner in each.owners(players):
            pieces = places.setdefault((each.area, each.space, owner * each.area.is_each_players), [])
            pieces += [(each.kind.id, owner - 1 if is_coloured and owner else None)] * for_players(each.count, players)
    for (area, space, seat), pieces in places.items():
        title, seen_by = capital(area.english), area.spec.seen_by
        yield Pile(
            f"{title}, {book.game.spaces[space].name}" if area.shape else title,
            tuple(pieces),
            is_facedown=seen_by != "everyone",
            is_shuffled=seen_by == "nobody" if area.spec.shuffled is None else area.spec.shuffled,
            seat=seat,
            spot=(title, area.spaces.index(space)) if area.shape else None,
        )


def _dice(book: Rulebook, players: int, created: set[Component]) -> Iterator[Die]:
    for die, faces in book.game.faces.items():
        shown = tuple(capital(face.replace("-", " ")) if isinstance(face, str) else str(face) for face in faces)
        sharers = players if supply.is_coloured(book, die, created) else 1
        yield from [Die(die.name, shown)] * supply.needed(book, die, players, created) * sharers
    yield from dice_with(part["sides"] for part in book.parts() if key_of(part) == "roll_number")
