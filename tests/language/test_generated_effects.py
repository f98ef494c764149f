"""Any well-typed effect loads, reads back, and plays with bounds checks on, breaking no invariant."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.buckleforest.invariants import check_position
from tests.language.generating import random_effects
from workbench.engine.match import Match
from workbench.engine.packs import load_pack
from workbench.games.buckleforest.language.vocabulary import VOCABULARY
from workbench.inputs.packs.changes import parse_change
from workbench.inputs.problems import InputError
from workbench.runs.chunks import Chunk, play_chunk
from workbench.runs.settings import Cell, Settings

CARRIERS = {"tokens": ["blank", "mimic"], "areas": ["clearing", "marsh"], "wizards": ["fox"], "rules": ["turning-up"]}
IDS = {"kind of token": ["mimic", "fox"], "area": ["clearing", "marsh"], "player": ["fox", "hare"]}
RUNAWAYS = ("on for ever", "does too much", "made a number beyond")
DECISIONS_CHECKED = 120


def random_pack(random):
    changes = [
        f"{host.section}.{carrier}.{trigger}={json.dumps(effect)}"
        for host in VOCABULARY.hosts
        for carrier in CARRIERS[host.section]
        if random.random() < 0.6
        for trigger, effect in random_effects(random, VOCABULARY, host, IDS).items()
    ]
    return load_pack("buckleforest/advanced", [*map(parse_change, changes), parse_change("limits.turns=150")])


def play_checked(design, random):
    match = Match(design, [0, 2, 1])
    for _ in range(DECISIONS_CHECKED):
        check_position(design, match.position)
        if not (options := match.options()):
            break
        match.move(random.choice(list(options)))
    for bots, games in ((("random",) * 4, 30), (("search:20", "greedy"), 1)):
        outcomes = play_chunk(design, Settings("", (), 1, (), (Cell(bots, games),)), Chunk(0, 0, games))
        assert outcomes.won.any(axis=1).all()


@pytest.mark.slow
@settings(max_examples=40)
@given(st.integers(0, 2**32))
def test_generated_effects_break_nothing(seed):
    random = Random(seed)
    design = random_pack(random).design
    for group in design.describe().groups:
        assert all(component.text.endswith(".") and "{" not in component.text for component in group.components)
    try:
        play_checked(design, random)
    except InputError as error:
        if not any(runaway in str(error) for runaway in RUNAWAYS):
            raise
