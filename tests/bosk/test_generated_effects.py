"""Any well-typed effect on a terrain, tree, tile or rule loads, reads back, and plays with bounds checks on."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.bots.deciding import play
from tests.language.generating import random_effects
from workbench.engine.faults import RunawayError
from workbench.engine.packs import load_pack
from workbench.games.bosk.language.vocabulary import VOCABULARY
from workbench.inputs.packs.changes import parse_change

CARRIERS = {"terrains": ["lake", "ridge"], "trees": ["2"], "tiles": ["5", "squirrel"], "rules": ["extra"]}
IDS = {"terrain": ["lake", "ridge"], "kind of tile": ["squirrel", "5"], "kind of tree": ["2"]}


@pytest.mark.slow
@settings(max_examples=15)
@given(st.integers(0, 2**32))
def test_generated_effects_break_nothing(tmp_path_factory, seed):
    random, pack = Random(seed), tmp_path_factory.getbasetemp() / "with-a-rule.yaml"
    pack.write_text("extends: bosk\nrules: {extra: {name: Extra}}")
    changes = [
        parse_change(f"{host.section}.{carrier}.{trigger}={json.dumps(effect)}")
        for host in VOCABULARY.hosts
        for carrier in CARRIERS[host.section]
        if random.random() < 0.6
        for trigger, effect in random_effects(random, VOCABULARY, host, IDS).items()
    ]
    design = load_pack(str(pack), changes).design
    for group in design.describe().groups:
        assert all("{" not in component.text for component in group.components)
    try:
        for bots, games in ((("random",) * 4, 10), (("greedy", "random"), 1)):
            outcomes = play(design, bots, games)
            assert (outcomes.turns == 16 * len(bots) + 1).all()
            assert (outcomes.won.sum(axis=1) == 1).all()
    except RunawayError as error:
        if not any(words in str(error) for words in ("on for ever", "does too much", "made a number beyond")):
            raise
