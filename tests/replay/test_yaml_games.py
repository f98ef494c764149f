"""Any game in YAML is told, drawn and played, and no viewer learns what is hidden from them."""

import json
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from tests.browser import PHONE, opened
from tests.commands import workbench, write
from tests.replay.playthrough import play, playable_of, read, told
from workbench.engine.compiled.chance import Stream
from workbench.engine.compiled.plain import as_objects
from workbench.engine.kernels import contract
from workbench.engine.packs import load_pack
from workbench.engine.yaml_games import geometry
from workbench.inputs.problems import Place
from workbench.language.records import allocate, duplicate
from workbench.tools.replay.finding import FoundGame
from workbench.tools.replay.options import open_table
from workbench.tools.replay.pages import Telling, game_data, write_replay_page
from workbench.tools.replay.playthrough import PlayablePack, Playthrough
from workbench.tools.replay.record import Chance
from workbench.tools.replay.text import Reader

SHAPES = str(Path(__file__).with_name("every-shape.yaml"))

AMBUSH = """
    players: 2
    name: Ambush
    zones:
      deck: {seen_by: nobody, starts_with: cards}
      hand: {per: player, seen_by: owner}
      discard: {}
    cards:
      rock: {}
      paper: {}
      shield: {works_in: hand, TRIGGER: {may: [discard: this, gain: 1]}}
    actions:
      poke: {gain: 1}
    flow:
      - deal: 1
      - {rounds: 2, do: {one_turn_each: [poke]}}
"""


def own_game(text):
    return PlayablePack(load_pack(write("./mine.yaml", text), []))


def decisions(playable, players=None, seed=1, **options):
    """A random game, at each of its decisions and then at its end."""
    playthrough, chance = Playthrough(playable, open_table(playable.design, players, None, seed), **options), Random(1)
    yield playthrough
    while not playthrough.is_over:
        playthrough.make(chance.choice(list(playthrough.options)))
        yield playthrough


def finished(playable, players=None, **options):
    return list(decisions(playable, players, **options))[-1]


def story(playthrough):
    return [line.strip() for line in Reader().read(playthrough.story())]


def picture(narrator):
    return ["".join(span.text for span in line).rstrip() for line in narrator.picture()]


def found(playthrough):
    return FoundGame(playthrough.playable, playthrough.record(), Place("a game"), "A game", "", (), Path("game"))


@pytest.mark.slow
def test_a_deal_is_a_line_for_each_player_and_a_trick_is_drawn_before_it_is_gathered():
    playthrough = finished(playable_of("hearts"), viewer=0)
    lines, steps = story(playthrough), playthrough.narrator.steps
    assert [line for line in lines if " draws " in line][1:] == [f"Seat {seat} draws 13 cards." for seat in (2, 3, 4)]
    assert [step.title.partition(":")[0] for step in steps[4:7]] == ["Turn 4", "After turn 4", "Turn 5"]
    trick = f"{list(playthrough.narrator.book.game.areas).index('trick')} 0 0"
    assert len(steps[4].scene["places"][trick][0]) == 4
    assert trick not in steps[5].scene["places"]
    assert lines[-2].startswith("Final scores, lowest first:")


@pytest.mark.parametrize(("pack", "players"), [(SHAPES, 3), ("duel", 2), ("goofspiel", 2), ("deck-builder", 2)])
@pytest.mark.slow
def test_the_table_looks_the_same_in_every_world_that_a_player_can_imagine(pack, players):
    playable, chance = playable_of(pack), allocate(Stream)

    def seen(position, seat):
        narrator = playable.referee.narrator(position, playable.rules, seat)
        return narrator.scene(), narrator.picture(), narrator.as_data(), narrator.question()

    for number, playthrough in enumerate(decisions(playable, players, is_told=False, remembers=True)):
        if number % 3 == 0 and number < 30 and not playthrough.is_over:
            real, seat = playthrough.compiled_position(), playthrough.position.status.to_move
            contract.resample(world := duplicate(real), real, playable.engine.rules, chance)
            assert seen(as_objects(world), seat) == seen(playthrough.position, seat)


@pytest.mark.parametrize("trigger", ["before_any_poke", "on_round_end"])
@pytest.mark.slow
def test_a_reaction_that_is_declined_leaves_no_trace_for_a_rival(trigger):
    playable = own_game(AMBUSH.replace("TRIGGER", trigger))

    def as_seen(order, viewer):
        game = replace(open_table(playable.design, 2, None, 1), chance=Chance((order,)))
        playthrough = Playthrough(playable, game, viewer=viewer)
        while not playthrough.is_over:
            playthrough.make("no" if "no" in playthrough.options else "poke")
        return json.dumps(game_data(found(playthrough), "", [Telling(playthrough.narrator, playthrough.story())]))

    with_shield, without = (0, 2, 1), (0, 1, 2)
    assert as_seen(with_shield, 0) == as_seen(without, 0)
    assert "Seat 2 chooses not to." in as_seen(with_shield, 1)


@pytest.mark.slow
def test_secret_choices_counters_and_rolls_are_told_only_to_their_owner():
    def lines(aim, viewer):
        playable = playable_of(SHAPES)
        playthrough = Playthrough(playable, open_table(playable.design, 2, None, 1), viewer=viewer)
        for move in ("scheme", aim, "walk"):
            playthrough.make(move)
        return story(playthrough)

    assert lines("1", 1) == lines("4", 1)
    assert "Seat 1 secretly chooses 4." in lines("4", 0)
    assert {"2 dice are rolled in secret.", "Seat 2 draws a piece from the bag to their hand."} <= set(lines("4", 0))


@pytest.mark.slow
def test_every_viewer_gets_the_same_steps():
    game = found(finished(playable_of("duel"), 3, is_told=False))
    titles = [[step.title for step in Telling.of(game, viewer).steps] for viewer in (None, 0, 1, 2)]
    assert titles[1:] == titles[:-1]


@pytest.mark.parametrize(
    ("rules", "ending"),
    [
        ("players: 1, won_if: {points: 1}", "Seat 1 wins."),
        ("players: 1, won_if: {points: 9}", "Seat 1 loses."),
        ("players: 3, cooperative: yes, won_if: {pot: 3}", "The players win together."),
        ("players: 3, cooperative: yes, won_if: {pot: 9}", "The players lose together."),
        ("players: 4, teams: 2", "The team of Seat 2 and Seat 4 wins."),
        ("players: 8, winner: lowest", "Seat 1 wins."),
        ("players: 2, scoring: {own: points, handicap: {minus: [5, points]}}", "It is a draw."),
    ],
)
def test_endings(rules, ending):
    body = "counters: {pot: {}}, actions: {take: [gain: {pot: 1}, gain: pot]}, flow: [one_turn_each: [take]]"
    assert story(finished(own_game(f"{{name: Pot, {rules}, {body}}}")))[-1] == ending


def test_a_grid_in_a_terminal_has_north_at_the_top():
    playable = playable_of("tic-tac-toe")
    playthrough = Playthrough(playable, open_table(playable.design, 2, None, 1))
    playthrough.make("mark a1")
    playthrough.make("mark c3")
    rows = [line.split() for line in picture(playthrough.narrator)[1:5]]
    assert rows == [["3", ".", ".", "M:2"], ["2", ".", ".", "."], ["1", "M:1", ".", "."], ["a", "b", "c"]]


@pytest.mark.parametrize("seed", range(4))
def test_no_two_spaces_of_any_map_overlap(seed):
    chance, names = Random(seed), [f"place-{number}" for number in range(5 + 8 * seed)]
    spaces = {name: {"next_to": chance.sample(names, 1 + seed % 2)} for name in names} | {"hermitage": {}}
    pack = {"name": "Map", "players": 2, "boards": {"land": {"spaces": spaces}}, "actions": {"wait": {"gain": 1}}}
    design = load_pack(write("./map.yaml", json.dumps(pack | {"flow": [{"one_turn_each": ["wait"]}]})), []).design
    centres = geometry.centres(design.book.game.areas["land"]).values()
    assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) >= 0.99 for a, b in combinations(centres, 2))


@pytest.mark.slow
def test_a_game_is_played_saved_resumed_and_replayed():
    first = play("kuhn-poker", "--bots", "random", "--seed", 2, "--save", "game.json", typing=["rules", "rules bet"])
    assert "1 unseen" in first
    assert "Who wins" in first
    assert read("game.json")["game"]["finish"] is None
    assert "Final scores" in play("--resume", "game.json", typing=["bet"])
    assert 'Seat 1 chooses "bet".' in told("game.json", "--save-example", "hand.yaml")
    assert workbench("examples", "hand.yaml").exit_code == 0


@pytest.mark.slow
def test_a_number_means_itself_when_the_answers_are_numbers():
    play(SHAPES, "--players", 1, "--save", "game.json", typing=["scheme", "9", "3", "undo", "2"])
    assert read("game.json")["game"]["moves"] == ["scheme / 2"]


@pytest.mark.slow
def test_a_run_keeps_games_that_can_be_replayed():
    assert workbench("playtest", "hearts", "--bots", "random", "--games", 20, "--out", "run").exit_code == 0
    assert "Final scores, lowest first" in told("run", "--no-page")
    assert "Seat 1 draws 13 cards." in told("run", "--game", 7, "--as", 2, "--no-page")


@pytest.mark.browser
def test_the_page_draws_every_shape_for_eight_players():
    game = found(finished(playable_of(SHAPES), 8, is_told=False))
    write_replay_page(Path("page.html"), game, Telling.of(game, None), 0)
    with opened("page.html", PHONE) as (page, faults):
        page.keyboard.press("End")
        assert page.locator(".any-table .space").count() == 19 + 23 + 8 * 6 + 4
        assert page.locator(".any-table .link").count() == 3
        assert len(set(page.locator(".scores .badge path").evaluate_all("all => all.map((e) => e.outerHTML)"))) == 8
        assert page.locator(".seat .piece.unseen").count() == 0
        page.select_option("select", "1")
        assert page.locator(".seat .piece.unseen").count() > 0
        assert page.locator(".seat .counters", has_text="plan: ?").count() == 7
        assert page.evaluate("[window.hacked, document.documentElement.scrollWidth]") == [None, PHONE["width"]]
    assert not faults
