"""The greedy bot plays well."""

import pytest

from tests.bots.deciding import NEWCOMERS, play_turn
from tests.bots.duels import least_share
from tests.buckleforest.plain_components import PACKS
from tests.buckleforest.playing import design_of, match_from
from workbench.engine.kernels import contract
from workbench.language.records import allocate

SEEDS = range(5)
FIRST_SEAT = "{every: player, where: {is: [seat, 1]}}"
TABLE = "table: {marsh: [owl up, owl up, fox up], hill: [%s]}"


@pytest.mark.parametrize("pack", PACKS)
@pytest.mark.slow
def test_it_beats_random_nine_times_in_ten(pack):
    assert least_share(design_of(pack), "greedy", "random", games=200) >= 0.9


@pytest.mark.parametrize("seed", SEEDS)
def test_it_finds_a_win_that_needs_a_chain_of_choices(seed):
    """A gale in the oak would lose it. Blowing the strong mimic there from the hill wins it."""
    design = design_of(
        "buckleforest", "areas.great-oak.capacity=4", "tokens.mimic.on_battle=[support: {for: instigator, amount: 3}]"
    )
    given = (
        "{table: {hill: [owl up, mimic up, blank up], marsh: [], great-oak: [owl up, owl up, blank up]},"
        " hands: {gale: [gale], owl: [owl, owl]}}"
    )
    match = match_from(design, "[gale, owl]", given)
    assert play_turn(design, match, seed) == "place gale hill up / hill:2 / great-oak"
    assert match.position.players[0].points == 10


@pytest.mark.parametrize("seed", SEEDS)
def test_it_sees_what_a_token_is_for_from_its_text_alone(seed):
    design = design_of(NEWCOMERS)
    given = "{table: {marsh: [owl up, owl up, owl up, owl up, fox up, fox up]}, hands: {fox: [quib, fox, zorp, blank]}}"
    assert play_turn(design, match_from(design, "[fox, owl]", given), seed).startswith("place zorp marsh")


def in_battle(amount):
    return f"rules.turning-up.on_battle=[{{if: {{more_than: [{amount}, 0]}}, then: {{support: 9, for: {FIRST_SEAT}}}}}]"


@pytest.mark.parametrize(
    ("amount", "change"),
    [
        ("{total: points, over: players}", "scores: {owl: 3}"),
        ("{total: player_marks, over: players}", "player_marks: {owl: 3}"),
        ("area_marks", "area_marks: {marsh: 3}"),
        ("{minus: [turn_number, 1]}", "turns: 2"),
        ("{count: tokens, in: {hand: {every: player}}, where: {kind: blank}}", "hands: {owl: [blank]}"),
        ("{count: tokens, in: discard}", "discard: [blank]"),
        ("{count: tokens, in: table, where: {kind: blank}}", None),
    ],
    ids=["points", "player's marks", "area's marks", "turn", "hand", "pile", "other area"],
)
def test_a_forecast_is_made_again_when_what_a_battle_reads_has_changed(amount, change):
    design = design_of("buckleforest", in_battle(amount))
    engine, givens = design.engine(), (TABLE % "", f"{TABLE % ''}, {change}" if change else TABLE % "blank up")
    before, after = (match_from(design, "[fox, owl]", f"{{{given}}}").position for given in givens)

    def is_stale():
        used = allocate(engine.scratch)
        contract.value(before, engine.rules, 0, used)
        fresh = contract.value(after, engine.rules, 0, allocate(engine.scratch))
        return contract.value(after, engine.rules, 0, used) != fresh

    assert not is_stale()
    before.is_first_release = after.is_first_release = True
    assert is_stale()
