import pickle
import re
from pathlib import Path

import numpy as np
import pytest

from tests.commands import write
from workbench import Pack, Playtest, WorkbenchError, compare, load_pack, playtest
from workbench.api.arguments import read_call
from workbench.api.packs import unwrapped
from workbench.cli.options import open_pack
from workbench.inputs.nodes import value_at
from workbench.inputs.yaml_writer import to_yaml

ENDLESS_LIST = []
ENDLESS_LIST.append(ENDLESS_LIST)
NOTHING = dict.fromkeys(["players", "bots", "games", "precision", "roles", "seed", "jobs", "cluster", "out", "resume"])


@pytest.fixture(scope="module")
def pack():
    return load_pack("buckleforest")


def text_of(pack):
    return to_yaml(unwrapped(pack)[0].tree)


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("players", 9, "2 to 6 players, not 9"),
        ("players", 2 - 4, "`'2-4'` with quotes"),
        ("players", "some", "Write `3`, `'2-4'` or `[2, 4]`"),
        *(("players", value, "Give a number of players") for value in (True, 2.5, [], b"3", [[2]])),
        ("players", range(10**15), "2 to 6 players, not 0"),
        ("bots", "gredy", "Did you mean `greedy`?"),
        *(("bots", value, "Give a line-up") for value in (3, [], [["greedy", "random"]], {"greedy"})),
        *(("games", value, "Give an int from 1") for value in (0, 1.5, "100", True, 10**10)),
        *(("precision", value, "`precision=1` finds") for value in (0, float("nan"))),
        *(("precision", value, "Give a number of wins in 100") for value in ("1", 10**400)),
        ("roles", ["fox", "fox"], "a different wizard"),
        ("roles", 3, "a role for each seat"),
        ("seed", -1, "Give an int from 0"),
        ("jobs", 0, "Give an int from 1"),
        ("cluster", 3, "as a str"),
        *(("out", value, "Give a path") for value in (3, "", "a\0b", b"run")),
        ("resume", "no", "True or False"),
        ("resume", True, "with `out`"),
        ("changes", ["tokens.mimic.count=1"], "Give a dict"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_argument_is_named_with_its_fix(pack, name, value, advice):
    for call in (playtest, compare):
        with pytest.raises(WorkbenchError, match=rf"^{name}=.*{re.escape(advice)}") as caught:
            call(pack, **{name: value})
        assert "--" not in str(caught.value)


def test_all_wrong_types_are_told_together(pack):
    with pytest.raises(WorkbenchError, match=r"games='9': .*\nseed=1.5: "):
        playtest(pack, games="9", seed=1.5)
    with pytest.raises(WorkbenchError, match=r"pack=None: .*\nother=3: "):
        compare(None, 3)
    for kind in (Pack, Playtest):
        with pytest.raises(WorkbenchError, match="not made directly"):
            kind("buckleforest")


@pytest.mark.parametrize("players", [[2, 4], (2, 4), range(2, 5, 2), np.array([2, 4]), "2,4"])
def test_player_counts_come_in_any_collection(players):
    options = read_call(NOTHING | {"players": players, "games": np.int64(5)}, 10).options
    assert (options.players, options.games, type(options.games)) == ("2,4", 5, int)


@pytest.mark.parametrize(
    ("path", "value", "advice"),
    [
        ("tokens.mimc.count", 1, "Did you mean `mimic`?"),
        ("tokens.mimic.count", 1.5, "Round it"),
        ("tokens.mimic.count", float("inf"), "must be a whole number"),
        ("tokens.mimic.count", {1}, "cannot hold {1}"),
        ("tokens.mimic", None, "give `'remove'`"),
        ("tokens.mimic.on_faceup", ENDLESS_LIST, "holds itself"),
        ("tokens.mimic.count=1", 1, "a path alone"),
        (3, 1, "a path alone"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_change_is_named_by_its_key(pack, path, value, advice):
    with pytest.raises(WorkbenchError, match=rf"^{re.escape(f'changes[{path!r}]')}: .*{re.escape(advice)}"):
        load_pack(pack, changes={path: value})


@pytest.mark.parametrize("name", ["a: b, c", "[x]", "# 1", 'it\'s "so"', "two\nlines", "--games 3", "é = ü"])
def test_text_is_taken_as_it_is(pack, name):
    changed = load_pack(pack, changes={"tokens.mimic.text": name})
    assert value_at(unwrapped(changed)[0].tree, ("tokens", "mimic", "text")).text == name


@pytest.mark.slow
def test_the_changes_that_a_pack_records_make_the_same_pack_as_options(pack):
    before = text_of(pack)
    first = load_pack(
        pack, changes={"tokens.mimic": {"count": 1, "name": "a, b"}, "tokens.windfall.on_faceup.1.draw": 3}
    )
    later = {"tokens.mimic.count": np.int8(2), "tokens.windfall.on_faceup": [{"gain": 1}], "tolerance": 2.125}
    second = pickle.loads(pickle.dumps(load_pack(first, changes=later)))
    assert text_of(second) == to_yaml(open_pack("buckleforest", unwrapped(second)[1]).tree)
    assert unwrapped(second)[0].design.tolerance == pytest.approx(0.02125)
    assert text_of(pack) == before


def test_a_path_is_always_the_users_own_file_as_it_stood():
    Path("bosk").mkdir()
    write("bosk/pack.yaml", "extends: buckleforest")
    loaded = load_pack(Path("bosk"))
    write("bosk/pack.yaml", "extends: buckleforest\ntokens: {mimic: {count: many}}")
    assert (loaded.players[0], loaded.roles[0], loaded.warnings) == (2, "fox", ())
    assert load_pack(loaded, changes={"areas.hill.score": 7}).name == "./bosk"
    with pytest.raises(WorkbenchError, match=r"pack\.yaml:2:\d+: .*not `many`"):
        load_pack(Path("bosk"))
