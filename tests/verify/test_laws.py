"""Each law of the shipped games can fail. Positions are damaged from outside, which needs no compiling."""

from functools import cache
from random import Random

import pytest

from workbench.engine.compiled.chance import Stream
from workbench.engine.kernels import audit
from workbench.engine.outcome import Ending
from workbench.engine.packs import load_pack
from workbench.games.bosk.limits import MOST_TILES
from workbench.games.buckleforest.kernels.knowledge import Line
from workbench.games.buckleforest.kernels.records import DECK, FIRST_HAND
from workbench.language.records import NONE, allocate, duplicate
from workbench.tools.verify.inspection import Inspection
from workbench.tools.verify.trial import THOROUGH, Play, Trial, deal_roles

DECISIONS = {"buckleforest": 0, "bosk": 85}


@cache
def watch_of(game):
    return Inspection(load_pack(game).design)


def sound_trial(game):
    trial = Trial(watch_of(game), THOROUGH)
    assert trial.start(1, deal_roles(trial.inspection.design, 2, Random(1)), Play((), DECISIONS[game])) is None
    return trial


def put(path, index, value):
    """Damage to one item of a field such as `tokens.kind`. The index and the value may depend on the position."""

    def damage(position):
        field = position
        for name in path.split("."):
            field = field[name]
        field[index(position) if callable(index) else index] = value(position) if callable(value) else value

    return damage


def first_in(zone):
    return lambda position: position.zones[zone].oldest


def first_with(field):
    return lambda position: position.squares[field].argmax()


def leftmost(position):
    return position.row[0]


def overfill_a_hand(position):
    """The deck and the first hand change places, in full view."""
    hand, deck = (position.tokens["zone"] == zone for zone in (FIRST_HAND, DECK))
    position.zones[[FIRST_HAND, DECK]] = position.zones[[DECK, FIRST_HAND]]
    position.tokens["zone"][hand], position.tokens["zone"][deck] = DECK, FIRST_HAND


def believe_in_a_wrong_token(position):
    put("tokens.seen_by", first_in(FIRST_HAND), 1)(position)
    ledger = position.memories[1].hands[0]
    ledger.length, ledger.entries[0] = 1, (Line.KNOWN_IN, position.players[1].wizard)


IN_HAND = first_in(FIRST_HAND)
IN_ANY_GAME = [
    ("has-a-move", put("status", "to_move", 2)),
    ("scores-awarded", put("players.points", 1, 1_000)),
    ("game-finishes", put("status", "ending", Ending.STALLED)),
]
BUCKLEFOREST = [
    *IN_ANY_GAME,
    ("tokens-conserved", put("tokens.after", IN_HAND, NONE)),
    ("tokens-conserved", put("tokens.after", IN_HAND, IN_HAND)),
    ("tokens-conserved", put("tokens.after", IN_HAND, 9_999)),
    ("tokens-conserved", put("tokens.before", IN_HAND, 3)),
    ("tokens-conserved", put("tokens.zone", IN_HAND, DECK)),
    ("tokens-conserved", put("tokens.kind", IN_HAND, lambda position: position.players[1].wizard)),
    ("tokens-conserved", put("zones.count", DECK, 0)),
    ("areas-conserved", put("area_deck", 0, leftmost)),
    ("areas-conserved", put("players.tiles", 0, 1)),
    ("areas-conserved", put("areas.column", leftmost, 2)),
    ("areas-conserved", put("areas.column", lambda position: position.area_deck[0], 0)),
    ("limits-kept", overfill_a_hand),
    ("limits-kept", put("areas.capacity", leftmost, -1)),
    ("limits-kept", put("areas.called", leftmost, True)),
    ("limits-kept", put("status", "turns", 1_000)),
    ("open-tokens-seen", put("tokens.seen_by", IN_HAND, 2)),
    ("open-tokens-seen", put("tokens.faceup", first_in(DECK), True)),
    ("memories-true", put("memories.deck_ceiling", 0, 0)),
    ("memories-true", believe_in_a_wrong_token),
]
BOSK = [
    *IN_ANY_GAME[:2],
    ("leaves-conserved", put("players.supply", 0, 99)),
    ("leaves-conserved", put("squares.leaves", (0, 1), 9)),
    ("trees-conserved", put("trees.crossing", 0, lambda position: position.trees[1].crossing)),
    ("trees-conserved", put("trees.is_standing", slice(None), True)),
    ("trees-conserved", put("trails.strengths", (0, 0), 99)),
    ("trees-conserved", put("squares.has_tree", first_with("has_tree"), False)),
    ("tiles-conserved", put("tiles.played_in", slice(MOST_TILES), 1)),
    ("squares-counted", put("terrains.held", (0, 0), 99)),
    ("squares-counted", put("squares.top", first_with("top"), NONE)),
    ("squirrels-stay", put("squares.has_squirrel", lambda position: position.squares["top"] != NONE, True)),
]
DAMAGE = [("buckleforest", *each) for each in BUCKLEFOREST] + [("bosk", *each) for each in BOSK]


@pytest.mark.parametrize(("game", "law", "damage"), DAMAGE, ids=[f"{game}-{law}" for game, law, _ in DAMAGE])
def test_a_damaged_position_is_caught(game, law, damage):
    trial = sound_trial(game)
    damage(trial.position)
    assert trial.check_again().check.id == law


@pytest.mark.parametrize("game", DECISIONS)
def test_no_law_is_left_without_damage(game):
    assert {law.id for law in watch_of(game).auditor.laws} <= {law for owner, law, _ in DAMAGE if owner == game}


def swap_kinds(first, second):
    def swap(position):
        tokens, kinds = [first(position), second(position)], position.tokens["kind"]
        kinds[tokens] = kinds[tokens[::-1]]

    return swap


@pytest.mark.parametrize(
    ("game", "lie"),
    [
        ("buckleforest", swap_kinds(IN_HAND, first_in(FIRST_HAND + 1))),
        ("buckleforest", put("tokens.kind", first_in(DECK), lambda position: position.players[0].wizard + 1)),
        ("buckleforest", put("areas.score", leftmost, 99)),
        ("bosk", put("squares.top", first_with("top"), 0)),
    ],
)
def test_a_world_that_contradicts_the_view_is_caught(game, lie):
    trial = sound_trial(game)
    world, others = duplicate(trial.position), (trial.inspection.engine.rules, trial.inspection.auditor.worksheet())
    assert audit.keeps_view(world, trial.position, *others)
    lie(world)
    assert not audit.keeps_view(world, trial.position, *others)


@pytest.mark.parametrize(
    ("game", "secret"),
    [("buckleforest", secret) for secret in ("tokens", "area_deck", "deal_seed", "machine")] + [("bosk", "machine")],
)
def test_a_sampler_that_kept_any_one_secret_would_give_a_disguised_game_away(game, secret):
    trial = sound_trial(game)
    rules, twin, world = trial.inspection.engine.rules, duplicate(trial.position), duplicate(trial.position)
    audit.disguise(twin, trial.position, rules, allocate(Stream))
    world[secret] = twin[secret]
    assert audit.portrait(world, rules) != audit.portrait(trial.position, rules)
