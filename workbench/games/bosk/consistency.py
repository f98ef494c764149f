"""Checks that need the whole pack: its limits, and numbers that must agree."""

from collections import Counter

from workbench.engine.pieces import doubtful_effects, unplayed_texts
from workbench.engine.schema import check_ruling_notes
from workbench.games.bosk import limits
from workbench.games.bosk.pieces import Pieces
from workbench.games.bosk.schema import ANY_TREE, RULINGS
from workbench.inputs.nodes import Mapping, place_of
from workbench.inputs.problems import Problem, Problems, quoted, refusal


def check_consistency(pieces: Pieces, tree: Mapping, problems: Problems) -> None:
    check_ruling_notes(tree, RULINGS, problems)
    _check_sizes(pieces, tree, problems)
    _check_rounds(pieces, tree, problems)
    counts = sorted(pieces.content.maps)
    if not counts:
        problems.add(place_of(tree, "maps"), "The pack has no map. Add one under a number of players, such as `2:`.")
    elif gaps := [players for players in range(counts[0], counts[-1]) if players not in counts]:
        problems.add(place_of(tree, "maps"), f"There is no map for {gaps[0]} players, but for fewer and more. Add it.")


def check_letters(pieces: Pieces, tree: Mapping) -> list[str]:
    """Each terrain's letter, in upper case."""
    letters: list[str] = []
    for terrain in pieces.terrains:
        letter, place = terrain.spec.letter.strip().upper(), place_of(tree, "terrains", terrain.id, "letter")
        if len(letter) != 1:
            raise refusal(place, f"The `letter` of {quoted(terrain.id)} must be a single letter. Pick one.")
        if letter in letters:
            other = pieces.terrains[letters.index(letter)]
            raise refusal(
                place, f"{quoted(terrain.id)} and {quoted(other.id)} both have the letter {letter}. Change one."
            )
        letters.append(letter)
    return letters


def _check_sizes(pieces: Pieces, tree: Mapping, problems: Problems) -> None:
    for section, noun, found, limit in (
        ("terrains", "terrains", len(pieces.terrains), limits.MOST_TERRAINS),
        ("trees", "kinds of tree", len(pieces.trees), limits.MOST_TREES),
        ("trees", "trees for each player", len(pieces.own_trees), limits.MOST_TREES),
        ("tiles", "kinds of tile", len(pieces.tiles), limits.MOST_TILES),
        ("tiles", "tiles for each player", len(pieces.own_tiles), limits.MOST_TILES),
        ("rules", "rules", len(pieces.rules), limits.MOST_RULES),
    ):
        if found > limit:
            problems.add(
                place_of(tree, section), f"The pack has {found} {noun}, and the limit is {limit}. Remove some."
            )


def _check_rounds(pieces: Pieces, tree: Mapping, problems: Problems) -> None:
    autumn, rounds = pieces.content.autumn, len(pieces.own_trees)
    if rounds == 0:
        problems.add(place_of(tree, "trees"), "The players have no trees. Give some tree a `count` above 0.")
        return
    reason = f"Each player has {rounds} trees, so autumn has {rounds} rounds"
    for key, listed in (("trees", autumn.trees), ("winds", autumn.winds)):
        if len(listed) != rounds:
            problems.add(
                place_of(tree, "autumn", key),
                f"{reason}, but `autumn.{key}` lists {len(listed)}. List one for each round, or change a tree's count.",
            )
    if len(pieces.own_tiles) < rounds:
        problems.add(
            place_of(tree, "tiles"), f"{reason}, but only {len(pieces.own_tiles)} tiles to play in them. Add tiles."
        )
    owned = Counter(each.spec.value for each in pieces.own_trees)
    for value, wanted in Counter(autumn.trees).items():
        if value != ANY_TREE and wanted > owned[value]:
            problems.add(
                place_of(tree, "autumn", "trees"),
                f"`autumn.trees` calls for {wanted} of value {value}, but each player has {owned[value]}. "
                "Write `any` or another value there, or change a tree.",
            )


def find_warnings(pieces: Pieces) -> tuple[Problem, ...]:
    mapped = {terrain for grid in pieces.grids.values() for row in grid for terrain in row}
    unmapped = (
        Problem(terrain.place, f"{quoted(terrain.name)} is on no map, so nobody can lay a leaf in it.")
        for number, terrain in enumerate(pieces.terrains)
        if number not in mapped
    )
    return (*unplayed_texts(pieces.components), *doubtful_effects(pieces.components), *unmapped)
