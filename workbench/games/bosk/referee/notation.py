"""Names for moves, and words for what they bring about."""

from collections.abc import Sequence
from string import ascii_lowercase

from workbench.engine.effects.interpreter import DECLINE
from workbench.games.bosk.kernels.moves import SORTS, Sort
from workbench.games.bosk.kernels.records import Happening, Position
from workbench.games.bosk.language.nouns import SQUARE, TERRAIN, TILE, TREE, Wind
from workbench.games.bosk.language.vocabulary import VOCABULARY
from workbench.games.bosk.limits import LONGEST_SIDE, MOST_TILES, MOST_TREES
from workbench.games.bosk.maps import square_name
from workbench.games.bosk.pieces import Pieces
from workbench.language.words import CONSENT

STOP = "stop"


def split_turn(line: str) -> list[str]:
    """The opening verb goes with the word after it. A `/` may set off the answers to an effect's questions."""
    words = line.replace("/", " ").split()
    return [" ".join(words[:2]), *words[2:]]


def name_move(pieces: Pieces, position: Position, move: int) -> str:
    subject, sort = divmod(move, SORTS)
    match Sort(sort):
        case Sort.SAPLING:
            return f"plant {pieces.own_trees[subject % MOST_TREES].id}"
        case Sort.WIND:
            return f"wind {Wind(subject).name.lower()}"
        case Sort.TREE:
            return f"shed {square_name(position.trees[subject].crossing)}"
        case Sort.TILE:
            return pieces.own_tiles[subject % MOST_TILES].id
        case Sort.CROSSING | Sort.LEAF | Sort.SQUIRREL:
            return square_name(subject)
        case Sort.STOP:
            return STOP
        case Sort.ANSWER:
            return "no" if subject - 1 == DECLINE else _answer(pieces, position, subject - 1)


def _answer(pieces: Pieces, position: Position, option: int) -> str:
    machine = position.machine
    thing, item = VOCABULARY.askable[machine.question.thing], int(machine.stack[machine.question.first + option])
    if thing == CONSENT:
        return "yes"
    if thing == TERRAIN:
        return pieces.terrains[item].id
    if thing == SQUARE:
        return square_name(item)
    if thing == TREE and position.trees[item].crossing >= 0:
        return square_name(position.trees[item].crossing)
    if thing == TREE:
        return _owned([tree.id for tree in pieces.own_trees], *divmod(item, MOST_TREES))
    if thing == TILE:
        return _owned([tile.id for tile in pieces.own_tiles], *divmod(item, MOST_TILES))
    return str(item + 1)  # a seat, or a branch of `either`


def _owned(ids: list[str], seat: int, own: int) -> str:
    """Such as `2:squirrel` for seat 2's, and `2:squirrel:2` for their second copy."""
    copy = ids[: own + 1].count(ids[own])
    return f"{seat + 1}:{ids[own]}" + (f":{copy}" if copy > 1 else "")


def tell(pieces: Pieces, event: int, details: Sequence[int]) -> str:
    player, second, third = details
    seat = f"seat {player + 1}"
    match Happening(event):
        case Happening.POINTS:
            return f"{seat} scores {second}"
        case Happening.TRAIL_PAYS:
            trail = f"column {ascii_lowercase[third]}" if third < LONGEST_SIDE else f"row {third - LONGEST_SIDE + 1}"
            return f"{seat} scores {second} on the trail through the crossings of {trail}"
        case Happening.TERRAIN_PAYS:
            return f"{seat} scores {second} in {pieces.terrains[third].id}"
        case Happening.LEAF:
            return f"{seat} lays a leaf on {square_name(second)}" + (f", throwing away {third}" if third else "")
        case Happening.ROUND:
            return f"{seat} leads round {second}, with the wind to the {Wind(third).name.lower()}"
