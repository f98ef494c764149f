"""Two games that the person at the screen could not tell apart get the very same answers from the studio."""

import json
import re
from collections import defaultdict
from itertools import product
from pathlib import Path
from random import Random

import pytest

from tests.replay.test_yaml_games import AMBUSH, SHAPES
from tests.studio.test_play import Player, own_game
from workbench.engine.compiled.chance import Stream
from workbench.engine.compiled.plain import as_objects
from workbench.engine.kernels import contract
from workbench.language.records import allocate, duplicate
from workbench.tools.studio.play.bots import Bots
from workbench.tools.studio.play.room import room_of

# Its first test is of a hidden card, and its second is one that everyone can see fail.
GAMBLE = """
name: Gamble
players: 2
cards: {pack: {one_for_each: {value: 1..9}}}
zones: {deck: {seen_by: nobody, starts_with: cards}, hand: {per: player, seen_by: owner}}
actions:
  wait: {gain: 1}
  peek: [require: {value: {first: deck}, at_least: 5}, require: {points: {at_least: 9}}, gain: 1]
  rob:
    - {choose: card, in: {hand: next_player}, where: {value: {at_least: 5}}}
    - pay: 9
    - move: {to: hand}
flow: [deal: 2, {rounds: 4, do: {one_turn_each: [wait, peek, rob]}}]
"""


def spots_in(game):
    if hasattr(game.narrator, "book"):
        spots = game.narrator._spots()
        return [*spots.heaps, *list(spots.zones.values())[:8], *game.narrator.barred()]
    return [f"{sort} {first} {second}" for sort, first, second in product(("hand", "lying"), range(2), range(3))]


def all_said(player, game):
    reasons = [game.narrator.refusal([spot]) for spot in spots_in(game)]
    return player.reloaded(), reasons, player.hint(), player.ask("wrong-form")


@pytest.mark.parametrize(
    "pack", [GAMBLE, SHAPES, "duel", "buckleforest/advanced"], ids=["gamble", "shapes", "duel", "wizards"]
)
@pytest.mark.slow
def test_every_world_that_the_person_could_be_in_gets_the_same_answers(studio, pack):
    text = Path(pack).read_text(encoding="utf-8") if pack == SHAPES else pack
    desk = own_game(studio, text) if "\n" in text else studio.open(pack)
    player, chance, stream, changed = Player(studio, "random", "person"), Random(2), allocate(Stream), 0
    game = room_of(desk).game
    for _ in range(3):
        real, said, go_back = game.playthrough.compiled_position(), all_said(player, game), game.playthrough.bookmark()
        contract.resample(world := duplicate(real), real, game.playable.engine.rules, stream)
        for name, field in zip(
            real.dtype.names, map(as_objects(world).__getattribute__, real.dtype.names), strict=True
        ):
            setattr(game.playthrough.position, name, field)
        game.playthrough._options = None
        changed += game.playthrough.referee.narrator(game.playthrough.position, game.playable.rules, None).scene() != (
            game.playthrough.referee.narrator(as_objects(real), game.playable.rules, None).scene()
        )
        assert all_said(player, game) == said
        go_back()
        if player.wander(chance)["phase"] == "over":
            break
    assert changed


@pytest.mark.parametrize("trigger", ["before_any_poke", "on_round_end", "on_any_turn_start"])
@pytest.mark.slow
def test_a_bot_that_could_have_reacted_leaves_no_trace_and_nor_does_the_seed(studio, monkeypatch, trigger):
    desk = own_game(studio, AMBUSH.replace("TRIGGER", trigger).replace("rounds: 2", "rounds: 3"))
    monkeypatch.setattr(Bots, "move", lambda *_: "no")
    transcripts, lengths = defaultdict(set), defaultdict(set)
    for seed in range(1000, 1009):
        player = Player(studio, "person", "random", seed=str(seed))
        if "Seat 1 draws Shield" in (deal := player.state["log"][0]["lines"][1][0]):
            continue
        player.choose("Poke", "Poke")
        player.ask("wrong-form", step=2)
        player.do("undo")
        player.answers.append(studio.fetch(player.ask("save")["address"]).text)
        transcripts[deal].add(re.sub(player.state["id"], "", "\n".join(player.answers)))
        lengths[deal].add(len(room_of(desk).game.playthrough.made))
    assert {len(each) for each in transcripts.values()} == {1}
    assert any(len(each) > 1 for each in lengths.values())


@pytest.mark.slow
def test_nobodys_table_is_shown_while_the_screen_is_handed_over(studio):
    studio.open("hearts")
    player, chance = Player(studio, "person", "person", "random", "person"), Random(1)
    for _ in range(3):
        assert player.state["phase"] == "handing over"
        assert not {"scene", "log", "offers", "scores"} & {*player.state, *player.reloaded()}
        assert "Take your seat" in json.dumps([player.ask("wrong-form"), player.ask("save")])
        seat, first = player.state["toMove"], len(player.answers)
        player.do("take-seat")
        player.wander(chance)
        assert {json.loads(answer).get("viewer", seat) for answer in player.answers[first:]} == {seat}
    assert player.do("undo")["viewer"] == seat
    assert player.do("undo")["phase"] == "handing over"


def test_a_deck_that_nobody_sees_needs_no_handing_over(studio):
    studio.open("bazaar")
    assert Player(studio, "person", "person").choose("Work")["viewer"] == 1
