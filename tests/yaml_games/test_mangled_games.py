"""Whatever is done to a shipped game, it is refused with a place, or else it can be explained and played."""

from copy import deepcopy
from functools import cache

import pytest
import yaml
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.bots.deciding import play
from tests.packs.test_mangled_packs import mangle, spots
from tests.yaml_games.playing import as_text, design_of, shipped_games
from workbench.engine.packs import load_pack
from workbench.inputs.problems import InputError
from workbench.inputs.yaml_writer import to_yaml

NUMBERS = [-1, -999_999, 0, 1, 0.5, 999, 999_999, 2**31, 10**30, "1e9", "1-999", "3..1"]


@cache
def tree_of(name):
    return yaml.safe_load(to_yaml(load_pack(name).tree))


def misspell(tree, random):
    container, key = random.choice([(each, key) for each, key in spots(tree) if isinstance(each, dict)])
    at = random.randrange(len(str(key)))
    container[f"{str(key)[:at]}q{str(key)[at + 1 :]}"] = container.pop(key)


def renumber(tree, random):
    if numbers := [(each, key) for each, key in spots(tree) if isinstance(each[key], int)]:
        container, key = random.choice(numbers)
        container[key] = random.choice(NUMBERS)


def problems_after_mangling(name, random, folder):
    tree = deepcopy(tree_of(name))
    for _ in range(random.choice([1, 1, 1, 2, 6])):
        random.choice([mangle, mangle, misspell, renumber])(tree, random)
    try:
        design = design_of(as_text(tree), folder)
        assert design.describe()
        play(design, ("random",) * design.players[-1], 2)
    except InputError as error:
        return error.problems
    return design.warnings


@pytest.mark.slow
@pytest.mark.parametrize("name", shipped_games())
@settings(max_examples=6, phases=[Phase.generate])
@given(random=st.randoms(use_true_random=True))
def test_a_mangled_game_is_played_or_refused_with_a_place(name, tmp_path_factory, random):
    for problem in problems_after_mangling(name, random, tmp_path_factory.getbasetemp()):
        assert problem.place.source.endswith("game.yaml")
        assert problem.place.line
        assert problem.message.rstrip()[-1] in ".?"
