"""Imagined worlds, and the checks that any honest way of imagining them must pass."""

from collections import Counter
from pathlib import Path

from tests.buckleforest.plain_components import AREAS
from tests.buckleforest.playing import area_deck_of, field_of, moves_of, row_of, zones_of
from workbench.engine.compiled.chance import Stream
from workbench.engine.kernels import contract
from workbench.language.records import allocate, duplicate

SMUGGLERS = str(Path(__file__).with_name("smugglers.yaml"))
# Changes that let facedown tokens pile up until a rival's ledger overflows.
CROWDED = (
    *(f"areas.{area}.capacity=60" for area in AREAS),
    "setup.areas=4",
    "tokens.blank.count=150",
    "limits.hand=30",
    "limits.turns=500",
)


def imagine(design, position, seed):
    engine, chance = design.engine(), allocate(Stream)
    chance.seed = seed
    world = allocate(engine.position)
    contract.resample(world, position, engine.rules, chance)
    return world


def portrait(position):
    """All that can affect play from here. A token's number is left out, since no rule can read it."""
    seated = (1 << int(position.status.players)) - 1
    viewers = [seen_by & seated for seen_by in field_of(position, "seen_by")]
    names = ("kind", "faceup", "placer", "strength", "bans", "silenced")
    tokens = list(zip(viewers, *(field_of(position, name) for name in names), strict=True))
    return {
        "zones": [[tokens[token] for token in zone] for zone in zones_of(position)],
        "tiles": (row_of(position), area_deck_of(position)),
        "chance": (position.deal_seed, position.shuffles, position.machine.chance.tolist()),
        "players": position.players[: position.status.players].tolist(),
    }


def hidden_tokens(position):
    viewer = int(position.status.to_move)
    return [token for token, seen_by in enumerate(field_of(position, "seen_by")) if not seen_by >> viewer & 1]


def disguise(position, rng):
    """A copy in which all that the deciding player cannot see is rearranged."""
    twin, hidden = duplicate(position), hidden_tokens(position)
    shuffled = rng.sample(hidden, len(hidden))
    for name in ("kind", "strength"):
        twin.tokens[name][hidden] = position.tokens[name][shuffled]
    twin.area_deck[: twin.area_deck_length] = rng.sample(area_deck_of(position), int(twin.area_deck_length))
    twin.deal_seed = rng.getrandbits(60)
    twin.machine.chance.seed = rng.getrandbits(60)
    return twin


def check_is_blind(design, position, rng, sampler=imagine):
    seed = rng.getrandbits(60)
    assert portrait(sampler(design, position, seed)) == portrait(sampler(design, disguise(position, rng), seed))


def check_is_faithful(design, position, world):
    """The world differs from the truth only in what the deciding player cannot see."""
    true_kinds, kinds, hidden = field_of(position, "kind"), field_of(world, "kind"), set(hidden_tokens(position))
    assert zones_of(world) == zones_of(position)
    assert Counter(kinds) == Counter(true_kinds)
    assert {token for token, kind in enumerate(kinds) if kind != true_kinds[token]} <= hidden
    assert all(field_of(world, name) == field_of(position, name) for name in ("faceup", "placer", "seen_by"))
    assert (row_of(world), sorted(area_deck_of(world))) == (row_of(position), sorted(area_deck_of(position)))
    assert world.players[: world.status.players].tolist() == position.players[: position.status.players].tolist()
    assert moves_of(design, world) == moves_of(design, position)
