"""What is laid on the sheets is what the engine deals."""

from collections import Counter

import pytest

from tests.printing.reading import HOSTILE, edition_of, faces_of, pack_of, squares_of
from workbench.engine.match import Match
from workbench.games.bosk.limits import LONGEST_SIDE
from workbench.inputs.packs.locate import shipped_packs
from workbench.language.records import NONE
from workbench.tools.printing.layout import lay_out
from workbench.tools.printing.paper import BLEED, FIELD_HEIGHT, FIELD_WIDTH

CHANGED_BUCKLEFOREST = [
    (HOSTILE,),
    ("buckleforest/mean", "tokens.hex.count=0", "tokens.hex-owl.count=3", "wizards.fox.count=7"),
    ("buckleforest", "tokens.mimic.count=0", "tokens.blank.count=101", "areas.hill.capacity=9", "areas.ford.score=-2"),
]
LARGEST_MAP = f"maps.4.rows=[{', '.join(['MRGLHCSDDSCHLGRM', 'LLLLLLLLMMMMMMMR'] * 8)}]"
CHANGED_BOSK = [
    ("bosk", "autumn.leaves=12", "tiles.8.count=3", "tiles.2.count=0", "tiles.squirrel.count=0"),
    ("bosk", "autumn.leaves=0", "trees.1.count=1", "trees.4.count=3", LARGEST_MAP),
]


def shipped(game):
    return [(name,) for name in shipped_packs() if name.split("/")[0] == game]


@pytest.mark.parametrize("pack", shipped("buckleforest") + CHANGED_BUCKLEFOREST, ids=lambda pack: pack[-1][-24:])
@pytest.mark.slow
def test_buckleforest_prints_what_is_dealt(pack):
    design, whole = pack_of(*pack).design, edition_of(*pack)
    names, rules, wizards = [name for name, _ in design.engine().components], design.engine().rules, len(design.roles)
    most_dealt = Counter()
    for seats in ([0, 1], [wizards - 1, 1, 2], range(wizards)[:6], range(wizards)[-6:]):
        position = Match(design, list(seats)).position
        dealt = Counter(names[token.kind] for token in position.tokens[: position.token_count])
        edition = whole.narrowed([len(seats)], [design.roles[wizard] for wizard in seats])
        assert Counter(face.name for face in faces_of(edition, "wizard token", "neutral token")) == dealt
        assert len(faces_of(edition, "wizard card")) == len(faces_of(edition, "score marker")) == len(seats)
        most_dealt |= dealt
    assert Counter(face.name for face in faces_of(whole, "wizard token", "neutral token")) == most_dealt

    areas = [*position.row[: position.row_length], *position.area_deck[: position.area_deck_length]]
    tiles = [(names[rules.first_area_component + n], rules.tiles[n].score, rules.tiles[n].capacity) for n in areas]
    printed = [(face.name, *(figure.value for figure in face.figures)) for face in faces_of(whole, "area tile")]
    assert sorted(printed) == sorted(tiles)


@pytest.mark.parametrize("pack", shipped("bosk") + CHANGED_BOSK, ids=lambda pack: pack[-1][-24:])
def test_bosk_prints_what_is_handed_out(pack):
    design = pack_of(*pack).design
    names, rules = [name for name, _ in design.engine().components], design.engine().rules
    trees, tiles = rules.trees[: rules.tree_count], rules.tiles[: rules.tile_count]
    for players in design.players:
        position, edition = Match(design, [NONE] * players).position, edition_of(*pack).narrowed([players], ())
        handed_out = Counter()
        for seat in range(players):
            handed_out.update(("tree", seat, names[rules.first_tree_component + tree.kind]) for tree in trees)
            handed_out.update(("tile", seat, names[rules.first_tile_component + tile.kind]) for tile in tiles)
            handed_out.update(("squirrel", seat, "Squirrel") for tile in tiles if tile.is_squirrel)
            handed_out.update([("leaf", seat, "Leaf")] * position.players[seat].supply)
        nouns = ("tree", "tile", "squirrel", "leaf")
        printed = Counter((noun, face.badge.owner, face.name) for noun in nouns for face in faces_of(edition, noun))
        assert printed == handed_out
        assert [int(face.badge.letters) for face in faces_of(edition, "tree")] == [t.number for t in trees] * players

        board = rules.maps[players]
        squares = [(row, column) for row in range(board.rows) for column in range(board.columns)]
        assert sorted(squares_of(edition)) == [(y, x, board.terrains[y * LONGEST_SIDE + x]) for y, x in squares]


@pytest.mark.parametrize(
    ("change", "each"),
    [
        ("tiles.8.always=[{set: places_squirrel, to: yes}]", 2),
        ("terrains.lake.always=[{set: places_squirrel, of: {every: tile}, to: yes}]", 8),
    ],
)
def test_a_tile_that_a_text_turns_into_a_squirrel_brings_one(change, each):
    assert len(faces_of(edition_of("bosk", change), "squirrel")) == 4 * each


@pytest.mark.parametrize("pack", [*shipped("buckleforest"), ("bosk",), *CHANGED_BUCKLEFOREST, *CHANGED_BOSK])
def test_blocks_keep_to_the_field_and_clear_of_each_other(pack):
    for sheet in lay_out(edition_of(*pack).printables):
        free = 0
        for placed in sheet.blocks:
            assert placed.top >= free
            assert placed.top + placed.block.height <= FIELD_HEIGHT
            assert placed.block.width <= FIELD_WIDTH
            free = placed.top + placed.block.height + 2 * BLEED
