"""A click that is no move is answered with the condition or cost that fails."""

from random import Random

import pytest

from tests.replay.playthrough import playable_of
from tests.replay.test_yaml_games import decisions, own_game
from workbench.engine.yaml_games.inquiry import compiler_of
from workbench.engine.yaml_games.refusals import HIDDEN
from workbench.tools.replay.options import open_table
from workbench.tools.replay.playthrough import Playthrough

MARKET = """
name: Market
players: 2
counters: {coins: {per: player, start: 2}, pot: {start: 1}}
boards: {town: {grid: 2x1, size: 1, spaces: {b1: {starts_with: inn}}}}
tokens: {inn: {}}
cards:
  fig: {cost: 1, tags: fruit}
  gem: {cost: 5}
  mule: {cost: 9}
rules: {sale: {always: {add: -1, to: cost, of: {every: card, in: row}}}}
zones: {row: {starts_with: cards}, bag: {per: player, size: 1}, discard: {}}
actions:
  wait: {gain: 1}
  act: STEPS
flow: [{rounds: 2, do: {one_turn_each: [wait, act]}}]
"""


@pytest.mark.parametrize(
    ("steps", "moves", "clicked", "reason"),
    [
        ("[{choose: card, in: row}, pay: {coins: cost}, discard]", [], "Gem", "Act: it costs 4 coins, and you have 2."),
        ("[pay: {coins: 2}, pay: {coins: 1}]", [], "Act", "Act: it costs 3 coins, and you have 2."),
        ("[pay: {pot: 2}]", [], "Act", "Act: it takes 2 from the pot, which stands at 1."),
        ("[{choose: fruit, in: row}, discard]", [], "Gem", "Act: Gem is not a fruit card."),
        (
            "[{choose: card, in: bag}, discard]",
            [],
            "Act",
            "Act: you would have to choose a card in your bag, and there is none.",
        ),
        (
            "[{choose: card, in: row, least: cost}, discard]",
            [],
            "Gem",
            "Act: you must choose a card in the row with the lowest cost.",
        ),
        ("[{choose: card, in: row}, move: {to: bag}]", ["act fig", "wait"], "Gem", "Act: your bag is full."),
        ("[{choose: space}, create: inn]", [], "Inn", "Act: b1 is full."),
        ("[{choose: space}, create: inn]", [], "Fig", "You cannot choose Fig now. Choose a space."),
        (
            "[require: [{pot: 1}, {coins: {at_least: 3}}], gain: 1]",
            [],
            "Act",
            "Act: the rule is that you have at least 3 coins, but it is 2.",
        ),
        ("[discard: {choose: card, in: row, amount: 2}]", [], "Fig", "Press “Act” first."),
        (
            "[discard: {choose: card, in: row, amount: 2}]",
            ["act", "fig"],
            "Fig",
            "You have chosen that already. Undo takes it back.",
        ),
        (
            "[{choose: card, in: row, amount: 2, as: lot}, require: {total: cost, in: lot, at_least: 9}, discard: lot]",
            ["act"],
            "Fig",
            "Fig cannot be one of them: you must choose 2 cards in the row, "
            "such that the total cost of the lot cards is at least 9.",
        ),
    ],
)
def test_the_reason_is_the_rule_that_fails(in_empty_folder, steps, moves, clicked, reason):
    playable = own_game(MARKET.replace("STEPS", steps))
    playthrough = Playthrough(playable, open_table(playable.design, 2, None, 1), viewer=0)
    for move in moves:
        playthrough.make(move)
    narrator = playthrough.narrator
    spots = {narrator.view.piece_name(piece): spot for piece, spot in narrator._spots().pieces.items()}
    spots |= {words: spot for spot, words in narrator.barred().items()}
    assert narrator.refusal([spots[clicked]]) == reason


@pytest.mark.parametrize("pack", ["hearts", "workers", "rescue", "deck-builder", "draft", "four-in-a-row"])
@pytest.mark.slow
def test_in_a_fair_game_every_refusal_has_a_reason_and_asking_changes_nothing(pack):
    playable, chance = playable_of(pack), Random(1)
    assert compiler_of(playable.design.book).length == len(playable.design.program.places)
    twins = zip(decisions(playable, viewer=0), decisions(playable, is_told=False), strict=True)
    for _, (playthrough, twin) in zip(range(45), twins, strict=False):
        assert playthrough.options == twin.options
        if playthrough.options and playthrough.position.status.to_move == 0:
            narrator = playthrough.narrator
            offers, spots = narrator.offers(playthrough.options), narrator._spots()
            lit = {spot.partition("/")[0] for offer in offers.values() for click in offer.clicks for spot in click}
            pieces = [spot for spot in spots.heaps if spot.replace("piece", "zone").rpartition(" ")[0] not in lit]
            unlit = [spot for spot in (*pieces, *spots.zones.values()) if spot not in lit]
            for spot in (*chance.sample(unlit, min(len(unlit), 6)), *narrator.barred()):
                assert HIDDEN not in (narrator.refusal([spot]) or HIDDEN)
