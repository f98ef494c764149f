"""Names for moves, and words for what they bring about."""

from collections.abc import Sequence

from workbench.engine.effects.interpreter import DECLINE
from workbench.games.buckleforest.kernels.moves import Sort, unpack_move
from workbench.games.buckleforest.kernels.records import DECK, DISCARD, FIRST_HAND, REMOVED, Happening
from workbench.games.buckleforest.language.nouns import AREA, FACE
from workbench.games.buckleforest.language.vocabulary import VOCABULARY
from workbench.games.buckleforest.referee.view import View
from workbench.language.words import CONSENT, OPTION, PLAYER

_PLAIN_MOVES: dict[int, str] = {Sort.DRAW_TOKEN: "draw token", Sort.DRAW_AREA: "draw area", Sort.PASS: "pass"}
_PILES = {DECK: "the deck", DISCARD: "the discard pile", REMOVED: "the box"}


def name_moves(view: View, moves: Sequence[int]) -> list[str]:
    """An answer says more only where its short name would be ambiguous: `KIND from deck`."""
    names = [_names(view, move) for move in moves]
    short = [name for name, _ in names]
    return [name if short.count(name) == 1 else full for name, full in names]


def _names(view: View, move: int) -> tuple[str, str]:
    sort, area, subject = unpack_move(move)
    if sort == Sort.ANSWER:
        return ("no", "no") if subject - 1 == DECLINE else _answer(view, subject - 1)
    name = _PLAIN_MOVES.get(sort)
    if name is None:
        name = f"place {view.pieces.kinds[subject].id} {view.area(area)} {'up' if sort == Sort.PLACE_UP else 'down'}"
    return name, name


def _answer(view: View, option: int) -> tuple[str, str]:
    machine = view.position.machine
    thing, item = VOCABULARY.askable[machine.question.thing], int(machine.stack[machine.question.first + option])
    if thing == CONSENT:
        name = "yes"
    elif thing == OPTION:
        name = str(item + 1)
    elif thing == FACE:
        name = FACE.options[item][0]
    elif thing in (AREA, PLAYER):
        name = view.area(item) if thing == AREA else view.wizard(item)
    elif (zone := int(view.position.tokens[item].zone)) < FIRST_HAND:
        name = f"{view.area(zone)}:{view.tokens(zone).index(item) + 1}"
    else:
        return view.kind(item), f"{view.kind(item)} from {view.zone(zone)}"
    return name, f"{thing.noun} {name}"


def tell(view: View, event: int, details: Sequence[int]) -> str:
    """From the point of view of someone who sees everything."""
    first, second, third = details
    kinds = view.pieces.kinds
    match Happening(event):
        case Happening.TOKEN_MOVED:
            return f"{kinds[first].id} goes from {_zone(view, second)} to {_zone(view, third)}"
        case Happening.TOKEN_TURNED:
            return f"{kinds[first].id} in {view.area(second)} is now {'faceup' if third else 'facedown'}"
        case Happening.AREA_DRAWN:
            return f"{view.area(first)} joins the table"
        case Happening.BATTLE:
            return f"{view.wizard(second)} starts a battle in {view.area(first)}"
        case Happening.SUPPORT:
            return f"{view.wizard(first)} has support {second}" + (f", ranked as {third}" if third != second else "")
        case Happening.BATTLE_WON:
            return f"{view.wizard(second)} wins {view.area(first)}"
        case Happening.POINTS:
            return f"{view.wizard(first)} scores {second}"
        case Happening.SHUFFLE:
            return "the deck is shuffled" if first == DECK else "the discard pile is shuffled into the deck"


def _zone(view: View, zone: int) -> str:
    return _PILES.get(zone) or view.zone(zone) + ("'s hand" if zone >= FIRST_HAND else "")
