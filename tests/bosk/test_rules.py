import re
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.bosk.playing import HERE, STORM, design_of, moves_at_random, new_match, scores
from workbench.engine.packs import load_pack
from workbench.games.bosk.kernels.scoring import placing_of
from workbench.games.bosk.language.nouns import Placing, Winning
from workbench.games.bosk.limits import LONGEST_SIDE, MOST_TILES, MOST_TREES
from workbench.language.records import NONE
from workbench.tools.verify.examples import run_examples
from workbench.tools.verify.inspection import Inspection
from workbench.tools.verify.trial import Depth, Play, Trial

SUMMER = {"alone": 3, "first": 2, "second": 1, "tied_first": 1, "tied_second": 0}
WINTER = {"alone": 8, "first": 5, "second": 3, "tied_first": 4, "tied_second": 1}
WINDS = ["north", "east", "south", "west"]
RANDOMS = st.randoms(use_true_random=True)  # seeded by Hypothesis, which need not then record every move


@pytest.mark.slow
def test_worked_examples_of_effects_hold():
    """Those that are shipped are run by tests/cli/test_examples.py."""
    path = HERE / "effect-examples.yaml"
    assert [(each.name, *map(str, each.failures)) for each in run_examples(path) if each.failures] == []


def plain_placings(strengths, least=False):
    ranked = sorted((strength for strength in strengths if strength > 0), reverse=not least)
    if len(ranked) < 2:
        names = dict.fromkeys(ranked, "alone")
    elif ranked[0] == ranked[1]:
        names = {ranked[0]: "tied_first"}
    else:
        names = {ranked[0]: "first", ranked[1]: "tied_second" if ranked.count(ranked[1]) > 1 else "second"}
    return [names.get(strength) for strength in strengths]


@pytest.mark.slow
@settings(max_examples=300)
@given(st.lists(st.integers(-1, 4) | st.integers(0, 30_000), min_size=2, max_size=4), st.sampled_from(Winning))
def test_placings_agree_with_plain_python(strengths, wins):
    found = [
        placing_of(np.array(strengths, np.int16), len(strengths), seat, int(wins)) for seat in range(len(strengths))
    ]
    named = [Placing(placing).name.lower() if placing >= 0 else None for placing in found]
    assert named == plain_placings(strengths, least=wins == Winning.LEAST)


@pytest.mark.slow
@settings(max_examples=15)
@given(st.integers(2, 4), RANDOMS)
def test_final_scores_follow_from_the_moves_and_the_board(players, random):
    design = design_of("bosk")
    match = new_match(design, players)
    names = list(moves_at_random(match, random))
    trails, terrains = Counter(), Counter()
    for turn in range(8 * players):
        value, crossing = int(names[2 * turn].split()[1]), names[2 * turn + 1]
        trails.update({(crossing[0], turn % players): value, (crossing[1:], turn % players): value})
    for row, ground in enumerate(design.pieces.grids[players]):
        for column, terrain in enumerate(ground):
            terrains[terrain, match.position.squares[row * LONGEST_SIDE + column].top] += 1
    expected = np.zeros(players, int)
    for contests, table in ((trails, SUMMER), (terrains, WINTER)):
        for contest in {contest for contest, _ in contests}:
            expected += [table.get(each, 0) for each in plain_placings([contests[contest, s] for s in range(players)])]
    assert scores(match) == expected.tolist()


@pytest.mark.slow
@pytest.mark.parametrize("pack", ["bosk", "bosk/second-squirrel", "bosk/deep-lake", STORM])
@settings(max_examples=5)
@given(st.integers(2, 4), RANDOMS)
def test_nothing_is_lost_reused_or_covered(pack, players, random):
    design = design_of(pack)
    match, said, moves = new_match(design, players), Counter(), []
    offered = match.options()
    for name in moves_at_random(match, random):
        moves.append(offered[name])
        offered = match.options()
        said[name] += 1
    position, audited = match.position, Trial(Inspection(design), Depth(0, 0))

    assert audited.start(0, (NONE,) * players, Play(moves)) is None  # the game's laws hold after every move
    assert audited.decisions == len(moves)
    assert all(said[f"plant {tree.id}"] == tree.spec.count * players for tree in design.pieces.trees)
    assert [times for name, times in said.items() if name.startswith("shed ")] == [1] * (8 * players)
    assert not position.trees["is_standing"].any()
    for seat in range(players):
        assert sorted(position.tiles["played_in"][seat * MOST_TILES :][:8]) == list(range(1, 9))
        assert min(position.trees["crossing"][seat * MOST_TREES :][:8]) >= 0
    assert position.status.turns == 16 * players + 1


def turned(name, rows, is_crossing):
    """A move's name after a quarter turn clockwise of a map that had so many rows."""
    if name.startswith("wind "):
        return f"wind {WINDS[(WINDS.index(name.split()[1]) + 1) % 4]}"

    def square(found):
        return f"{chr(ord('a') + rows - int(found[2]) - is_crossing)}{ord(found[1]) - ord('a') + 1}"

    return re.sub(r"\b([a-p])(\d+)\b", square, name)


@pytest.fixture(scope="module")
def oblong_and_turned(tmp_path_factory):
    rows = ["MMMRRRRGG", "MMLLLRGGG", "HHLLLGGCC", "HHHLLCCCC", "HHSSDDCCC", "SSSDDDDDC"]
    designs = []
    for grid in (rows, ["".join(column) for column in zip(*rows[::-1], strict=True)]):
        path = tmp_path_factory.mktemp("map") / "oblong.yaml"
        maps = "".join(f"  {players}: {{rows: [{', '.join(grid)}]}}\n" for players in (2, 3, 4))
        path.write_text(f"extends: bosk/deep-lake\nmaps:\n{maps}")
        designs.append(load_pack(str(path)).design)
    return len(rows), *designs


@pytest.mark.slow
@settings(max_examples=15)
@given(players=st.integers(2, 4), random=RANDOMS)
def test_turning_the_map_the_moves_and_the_wind_changes_no_score(oblong_and_turned, players, random):
    rows, design, turned_design = oblong_and_turned
    match, twin = new_match(design, players), new_match(turned_design, players)
    offered = list(match.options())
    for name in moves_at_random(match, random):
        is_crossing = twin.position.round_number == 0 or name.startswith("shed ")
        assert {turned(option, rows, is_crossing) for option in offered} == set(twin.options())
        twin.move(turned(name, rows, is_crossing))
        assert scores(twin) == scores(match)
        offered = list(match.options())
    assert not twin.options()
