"""What a person at the board is offered, and why something that they typed is not."""

import re
from string import ascii_lowercase

from workbench.engine.narration import Offer
from workbench.games.bosk.kernels.moves import SORTS, Sort
from workbench.games.bosk.kernels.records import Position, Rules, Step
from workbench.games.bosk.language.nouns import SQUARE, Wind
from workbench.games.bosk.language.vocabulary import VOCABULARY
from workbench.games.bosk.limits import LONGEST_SIDE, MOST_TILES, MOST_TREES
from workbench.games.bosk.maps import square_name
from workbench.games.bosk.pieces import Pieces
from workbench.games.bosk.referee.scenes import leaves, seat_name
from workbench.inputs.nodes import as_id
from workbench.language.records import NONE

_SQUARE = re.compile(r"(?:shed-)?([a-z])([0-9]{1,3})")
_QUESTIONS: dict[int, str] = {
    Step.PICK_SAPLING: "Which tree do you plant?",
    Step.PICK_CROSSING: "On which crossing?",
    Step.PICK_WIND: "Which way does the wind blow in the first round?",
    Step.PICK_TREE: "Which tree sheds?",
    Step.PICK_TILE: "Which tile do you play?",
    Step.LAND_SQUIRREL: "Where does the squirrel land?",
}


def question(pieces: Pieces, position: Position) -> str:
    if position.step != Step.LAY_LEAF:
        return _QUESTIONS[position.step]
    way = "begin" if position.path_end == NONE else f"go from {square_name(position.path_end)}"
    return f"You hold {leaves(position.in_hand)}. Where does the path {way}?"


def choices(pieces: Pieces, position: Position, options: dict[str, int]) -> dict[str, str]:
    """A name that is a bare number gets a word before it, so that it is not taken for its number in the menu."""

    def words(name: str, move: int) -> str:
        subject, sort = divmod(move, SORTS)
        if sort == Sort.TILE:
            return f"tile {name}"
        if sort == Sort.TREE:
            return f"{name} ({pieces.own_trees[subject % MOST_TREES].name})"
        if sort in (Sort.LEAF, Sort.SQUIRREL):
            pile, (row, column) = position.squares[subject], divmod(subject, LONGEST_SIDE)
            terrain = pieces.terrains[pieces.grids[position.status.players][row][column]].name
            top = "" if pile.top == NONE else f", {seat_name(pile.top)} on a pile of {sum(pile.leaves)}"
            return f"{name} ({terrain}{top})"
        return f"option {name}" if name.isdecimal() else name

    return {name: words(name, move) for name, move in options.items()}


def offers(pieces: Pieces, position: Position, options: dict[str, int]) -> dict[str, Offer]:
    """The spots are those that `board.js` marks."""

    def offer(name: str, words: str) -> Offer:
        subject, sort = divmod(options[name], SORTS)
        spots: dict[int, str] = {
            Sort.CROSSING: f"crossing {name}",
            Sort.TREE: f"crossing {name.removeprefix('shed ')}",
            Sort.LEAF: f"square {name}",
            Sort.SQUIRREL: f"square {name}",
            Sort.TILE: f"tile {subject // MOST_TILES} {subject % MOST_TILES}",
        }
        if sort == Sort.SAPLING:
            words = f"Plant {pieces.own_trees[subject % MOST_TREES].name}"
        elif sort == Sort.ANSWER and _SQUARE.fullmatch(name):
            spots[sort] = (
                f"{'square' if VOCABULARY.askable[position.machine.question.thing] == SQUARE else 'crossing'} {name}"
            )
        clicks = ((spots[sort],),) if sort in spots else ()
        return Offer(
            words if _SQUARE.match(words) else words[:1].upper() + words[1:], clicks, sort == Sort.TILE or not clicks
        )

    return {name: offer(name, words) for name, words in choices(pieces, position, options).items()}


def refusal(pieces: Pieces, position: Position, rules: Rules, spot: str) -> str:
    """As for the move that a click there would have spelt."""
    sort, _, name = spot.partition(" ")
    if sort == "tile" and position.step == Step.PICK_TILE:
        return (
            "You have played that tile." if name.startswith(f"{position.status.active} ") else "That is not your tile."
        )
    is_wanted = (sort == "square") == (position.step in (Step.LAY_LEAF, Step.LAND_SQUIRREL))
    return why_not(pieces, position, rules, "shed " * (position.step == Step.PICK_TREE) + name) if is_wanted else ""


def why_not(pieces: Pieces, position: Position, rules: Rules, name: str) -> str:
    step, words = position.step, as_id(name)
    if position.machine.question.is_open:
        return ""
    if step == Step.PICK_TILE and words.removeprefix("tile-") in {tile.id for tile in pieces.own_tiles}:
        return "You have played that tile."
    if step == Step.PICK_SAPLING and words.removeprefix("plant-") in {tree.id for tree in pieces.own_trees}:
        return "You have planted all of those."
    if step == Step.LAY_LEAF and words == "stop":
        return "A path needs a first leaf." if rules.path_may_stop else "A path must go on while it can."
    if not (found := _SQUARE.fullmatch(words)):
        return ""
    row, column, grid = int(found[2]) - 1, ascii_lowercase.index(found[1]), pieces.grids[position.status.players]
    inset, noun = (0, "square") if step in (Step.LAY_LEAF, Step.LAND_SQUIRREL) else (1, "crossing")
    rows, columns = len(grid) - inset, len(grid[0]) - inset
    if not (0 <= row < rows and column < columns):
        return f"The {noun}s run from a1 to {square_name((rows - 1) * LONGEST_SIDE + columns - 1)}."
    return _why_not_there(position, rules, row * LONGEST_SIDE + column, is_shedding=words.startswith("shed"))


def _why_not_there(position: Position, rules: Rules, square: int, is_shedding: bool) -> str:
    step = position.step
    if step == Step.PICK_CROSSING:
        return "" if is_shedding else "A tree stands there already."
    if step == Step.PICK_TREE and is_shedding:
        own = position.trees[position.status.active * MOST_TREES :][:MOST_TREES]
        if not any(tree.is_standing and tree.crossing == square for tree in own):
            return "You have no tree standing there."
        return f"This round calls for a tree of value {rules.rounds[position.round_number - 1].tree_value}."
    if step not in (Step.LAY_LEAF, Step.LAND_SQUIRREL) or is_shedding:
        return ""
    if position.squares[square].has_squirrel:
        return "Nothing covers a squirrel."
    wind = Wind(position.wind).name.lower()
    if step == Step.LAND_SQUIRREL:
        return (
            f"The squirrel goes up to {position.tiles[position.tile].reach} steps {wind}, where the terrain allows it."
        )
    return f"A leaf goes one square {wind}, straight or diagonally, if the terrain allows it and you can pay for it."
