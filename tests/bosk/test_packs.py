import numpy as np
import pytest

from tests.bosk.playing import STORM, design_of
from workbench.engine.packs import load_pack
from workbench.games.bosk.language.nouns import Wind
from workbench.games.bosk.outlook import outlooks
from workbench.inputs.packs.locate import shipped_packs
from workbench.inputs.problems import InputError

MAP = "maps:\n  2:\n    rows:\n"
GOOD_ROWS = "      - MMMRRR\n" * 4


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "mine.yaml").write_text(f"extends: bosk\n{text}")
        return load_pack(str(tmp_path / "mine.yaml")).design

    return load


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (
            f"{MAP}      - MMMRR\n{GOOD_ROWS}",
            5,
            "Row 1 of the map for 2 players has 5 letters, but other rows have 6. Add 1.",
        ),
        (f"{MAP}{GOOD_ROWS}      - MMXRRR\n", 9, "has `X`, which is no terrain's letter. Use one of M, R, G"),
        (f"{MAP}{GOOD_ROWS}", 5, "15 inner crossings for 16 trees. Add rows or columns"),
        ("maps:\n  2:\n    rows: |\n      MMMRRR\n\n      MMMRRR\n      MMMRRRR\n", 8, "Row 3 of"),
        (MAP + f"      - {'M' * 17}\n" * 3, 5, "the limit is 16 squares a side"),
        ("maps:\n  2: {rows: []}\n", 3, "0 inner crossings"),
        ("maps:\n  3: remove\n", 3, "no map for 3 players"),
        ("terrains:\n  lake: {letter: m}\n", 3, "`lake` and `meadow` both have the letter M"),
        ("terrains:\n  lake: {letter: LK}\n", 3, "must be a single letter"),
        ("autumn:\n  winds: [0, 1]\n", 3, "8 rounds, but `autumn.winds` lists 2"),
        ("autumn:\n  trees: [1, 1, 1, 2, 2, 3, 3, 4]\n", 3, "calls for 3 of value 1, but each player has 2"),
        ("autumn:\n  trees: [1, 2, 3, 4, any, any, any, anny]\n", 3, "unless it is `any`"),
        ("tiles:\n  2: remove\n", 3, "only 7 tiles"),
        ("tiles:\n  2: {count: 6}\n", 3, "13 tiles for each player, and the limit is 12"),
        ("terrains:\n  lake:\n    always: [{add: 1, to: leaf_costs}]\n", 4, "Did you mean `leaf_cost`?"),
        ("terrains:\n  lake:\n    on_win: [take_leaves: 1]\n", 4, "while a tree is shedding"),
    ],
)
def test_a_fault_is_refused_with_its_line_and_a_fix(load, text, line, words):
    with pytest.raises(InputError) as refused:
        load(text)
    [problem] = refused.value.problems
    assert words in problem.message
    assert (problem.place.source.endswith("mine.yaml"), problem.place.line) == (True, line)


def test_a_map_can_be_a_block_of_text_with_spaces(load):
    design = load("maps:\n  2:\n    rows: |\n" + "      m m r r g\n" * 5)
    assert design.pieces.grids[2] == ((0, 0, 1, 1, 2),) * 5


@pytest.mark.parametrize("pack", [name for name in shipped_packs() if name.split("/")[0] == "bosk"])
def test_shipped_packs_own_up_to_their_maps_and_credit_the_designers(pack):
    design = design_of(pack)
    description = design.describe()
    assert description.caveats[0].startswith("Every map here is a stand-in")
    assert "Daryl Andrews and Erica Bouyouris" in description.credit
    assert not design.warnings
    assert all(len(np.unique(grid)) == 8 for grid in design.pieces.grids.values())
    assert design.pieces.grids[3] == tuple(row[1:-1] for row in design.pieces.grids[4][1:-1])


def test_a_designers_own_map_is_not_called_a_stand_in():
    assert design_of(STORM).describe().caveats[0].startswith("The map for 3 or 4 players is a stand-in")


def test_a_terrain_on_no_map_gets_a_warning(load):
    [warning] = load("terrains:\n  tarn: {name: Tarn, letter: T}\n").warnings
    assert "`Tarn` is on no map" in warning.message


def test_an_outlook_looks_downwind():
    north, east, south, west = range(4)
    grid = ((west, north, north, east), (west, 4, 4, east), (west, 4, 4, east), (west, south, south, east))
    from_the_middle = outlooks(grid, (8,))[1, 1]
    assert [from_the_middle[wind, :4].argmax() for wind in Wind] == [north, east, south, west]
