"""Whatever is done to a real pack, the loader gives a pack or a located error."""

from copy import deepcopy

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from workbench.engine.packs import load_pack
from workbench.inputs.packs.locate import shipped_packs
from workbench.inputs.problems import InputError
from workbench.inputs.yaml_writer import to_yaml

ODDITIES = [None, "", [], {}, [[]], [None], {"": ""}, -1, 0, 10**9, 2.5, "no", "remove", "a: b", "token", "other", "é"]
DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
RICHEST = [name for name in shipped_packs() if name.endswith(("expansion", "mean")) or "/" not in name]
RICHEST = [name for name in RICHEST if "-rules" not in name]  # slow to read, and test_mangled_games.py has them


def spots(tree):
    """Every (container, key) in a tree."""
    for key in list(tree) if isinstance(tree, dict) else range(len(tree)):
        yield tree, key
        if isinstance(tree[key], dict | list):
            yield from spots(tree[key])


def mangle(tree, random):
    everywhere = list(spots(tree))
    (container, key), (donor, donor_key) = random.choice(everywhere), random.choice(everywhere)
    way = random.choice(["delete", "odd", "graft", "graft", "wrap", "rename", "add"])
    if way == "delete":
        del container[key]
    elif way in ("rename", "add") and isinstance(container, dict):
        container[str(donor_key)] = container.pop(key) if way == "rename" else deepcopy(donor[donor_key])
    elif way == "wrap":
        container[key] = random.choice([[container[key]], {str(donor_key): container[key]}])
    else:
        container[key] = deepcopy(random.choice(ODDITIES) if way == "odd" else donor[donor_key])


@pytest.fixture(scope="module", params=RICHEST)
def original(request):
    return yaml.safe_load(to_yaml(load_pack(request.param).tree))


@pytest.mark.slow
@settings(max_examples=40)
@given(random=st.randoms(use_true_random=True))
def test_a_mangled_pack_loads_or_is_refused_with_a_place(original, tmp_path_factory, random):
    tree = deepcopy(original)
    for _ in range(random.choice([1, 1, 2, 12])):
        mangle(tree, random)
    path = tmp_path_factory.getbasetemp() / "mangled.yaml"
    path.write_text(yaml.dump(tree, Dumper=DUMPER, sort_keys=False), encoding="utf-8")
    try:
        design = load_pack(str(path)).design
    except InputError as error:
        problems = error.problems
    else:
        problems = design.warnings
        assert design.describe().groups
    for problem in problems:
        assert problem.place.line
        assert problem.message.rstrip()[-1] in ".?"
