"""The written-out rules play as the kernels do, move for move."""

import json
from contextlib import suppress
from random import Random

import pytest

from tests.bosk import test_generated_effects as bosk_effects
from tests.language import test_generated_effects as buckleforest_effects
from tests.language.generating import random_effects
from tests.written_out import bosk, buckleforest
from tests.written_out.lockstep import designs_of
from workbench.engine.faults import RunawayError
from workbench.engine.outcome import Ending
from workbench.engine.packs import load_pack
from workbench.inputs.packs.changes import parse_change
from workbench.inputs.packs.locate import shipped_packs

pytestmark = pytest.mark.slow

OTHER_RULINGS = {
    "buckleforest/expansion": {
        "spent_tokens": "removed",
        "rival_token_power": "nobody",
        "contenders": "all",
        "area_limit_counts": "capacity",
        "table_refill": "automatic",
        "final_tie": "most_areas",
    },
    "bosk": {"tied_leader": "keeps", "cover_cost": "rival_leaves", "path_length": "free", "round_order": "by_tile"},
}


def played(designs, players, seed, bot="random", most=10_000):
    random, roles = Random(seed), designs[0].roles
    if roles:
        game = buckleforest.BuckleforestLockstep(*designs, ["fox", *random.sample(roles[1:], players - 1)], seed)
    else:
        game = bosk.BoskLockstep(*designs, players, seed)
    return game.play(random, bot, most)


def generated_designs(folder, game, seed):
    """With random effects. Rolls in a condition are left out, as the two make them in a different order."""
    random, source = Random(seed), bosk_effects if game == "bosk" else buckleforest_effects
    changes = [
        f"{host.section}.{carrier}.{trigger}={json.dumps(effect)}"
        for host in source.VOCABULARY.hosts
        for carrier in source.CARRIERS[host.section]
        if random.random() < 0.4
        for trigger, effect in random_effects(random, source.VOCABULARY, host, source.IDS, rolls_in_tests=False).items()
    ]
    (pack := folder / "bosk-with-a-rule.yaml").write_text("extends: bosk\nrules: {extra: {name: Extra}}")
    base = [str(pack)] if game == "bosk" else ["buckleforest/advanced", "limits.turns=150"]
    return designs_of(folder, *base, *changes)


@pytest.mark.parametrize("pack", [name for name in shipped_packs() if name.split("/")[0] in ("bosk", "buckleforest")])
def test_each_shipped_pack_plays_the_same_at_random_and_with_thought(pack, tmp_path):
    designs = designs_of(tmp_path, pack)
    for players, bot in ((3, "random"), (2, "greedy")):
        assert played(designs, players, len(pack), bot).new.status.ending == Ending.FINISHED


@pytest.mark.parametrize("pack", OTHER_RULINGS)
def test_so_do_the_other_rulings(pack, tmp_path):
    designs = designs_of(tmp_path, pack, *(f"rulings.{id_}={answer}" for id_, answer in OTHER_RULINGS[pack].items()))
    assert played(designs, 4, 1).new.status.ending != Ending.PLAYING
    assert played(designs, 2, 2, "search:10").new.status.ending != Ending.PLAYING


@pytest.mark.parametrize("game", ["buckleforest", "bosk"])
def test_so_do_generated_packs(game, tmp_path):
    decisions = 0
    for seed in range(4):
        with suppress(RunawayError):
            decisions += played(generated_designs(tmp_path, game, seed), 2 + seed % 2, seed, most=150).decisions
    assert decisions > 200


@pytest.mark.parametrize(
    ("pack", "slip"), [("buckleforest", "tokens.windfall.on_faceup=[draw: 1]"), ("bosk", "payouts.winter.first=1")]
)
def test_a_slip_in_one_of_them_is_caught(pack, slip, tmp_path):
    designs = load_pack(pack, [parse_change(slip)]).design, designs_of(tmp_path, pack)[1]
    with pytest.raises(AssertionError):
        [played(designs, 3, seed) for seed in range(3)]
