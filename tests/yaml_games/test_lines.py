"""Lines and shuffles have quick ways, which must agree with the plain ones."""

from random import Random

import pytest

from tests.yaml_games.playing import Table, design_of
from workbench.engine.yaml_games.kernels.records import Sorting
from workbench.engine.yaml_games.kernels.shuffling import sort_by_hash
from workbench.language.games.boards import DIRECTIONS
from workbench.language.games.limits import MOST_PIECES
from workbench.language.records import allocate

pytestmark = pytest.mark.slow
BOARDS = (
    "grid: 4x3",
    "grid: 4x3, wraps: yes",
    "grid: 4x3, wraps: yes, without: b2",
    "hex: 3x3",
    "grid: 1x3, wraps: yes",
)


def walked(space, direction):
    here = space.towards.get(direction)
    while here and here is not space:
        yield here
        here = here.towards.get(direction)


@pytest.mark.parametrize("board", BOARDS)
def test_a_line_is_the_spaces_met_by_stepping_until_the_edge_or_back_to_the_start(board, tmp_path):
    names = [f"seen_{number}" for number in range(len(DIRECTIONS))]
    gains = (
        f"{{gain: {{total: {{plus: [{{times: [column, 10]}}, row]}}, over: {{line: {way}, from: start}}}}, of: {name}}}"
        for way, name in zip(DIRECTIONS, names, strict=True)
    )
    text = f"""
        boards: {{town: {{{board}}}}}
        counters: {{{", ".join(f"{name}: {{}}" for name in names)}}}
        actions: {{survey: [{{choose: space, as: start}}, gain: 1, {", ".join(gains)}]}}
        flow: [one_turn_each: [survey]]
    """
    design = design_of(text, tmp_path)
    for space in design.book.game.areas["town"].spaces:
        game = Table(design).play(f"survey {space.id}")
        expected = [sum(10 * each.column + each.row for each in walked(space, way)) for way in DIRECTIONS]
        assert [game.counter(name) for name in names] == expected


@pytest.mark.parametrize(("count", "bits"), [(0, 63), (5, 63), (11, 36), (52, 63), (MOST_PIECES, 36)])
def test_sorting_by_hash_is_a_stable_sort(count, bits):
    random, sorting = Random(count), allocate(Sorting)
    keys = [random.choice([0, 2**bits - 1, *[random.getrandbits(bits)] * 8]) for _ in range(count)]
    sorting.keys[:count], sorting.pieces[:count] = keys, range(count)
    sort_by_hash(sorting, count, bits)
    assert sorting.pieces[:count].tolist() == sorted(range(count), key=keys.__getitem__)
