"""Play, through its actions alone: taking moves back, edits, broken rules, and what is kept."""

import json
import shutil
from pathlib import Path
from random import Random
from time import sleep

import pytest

from tests.commands import workbench, write
from tests.plugin import test_plugin
from workbench.tools.studio.play import bots
from workbench.tools.tables.sheet import load, studio_file

installed = test_plugin.workbench

RACE = """
name: Race
players: 2
counters: {coins: {per: player, start: 1}}
actions:
  work: {gain: {coins: 2}}
  spend: [pay: {coins: 3}, gain: 1]
flow:
  - {rounds: 3, do: {one_turn_each: [work, spend]}}
"""


class Player:
    """Does what the page does, and keeps every answer."""

    def __init__(self, studio, *players, seed="1", **more):
        self.studio, self.state, self.answers = studio, {}, []
        self.do("start", seats={"players": players, "seed": seed, **more})

    def ask(self, action, **data):
        answer = self.studio.fetch(
            f"/play/{action}", {key: self.state[key] for key in ("id", "version") if self.state} | data
        )
        self.answers.append(answer.text)
        return answer.json

    def do(self, action, **data):
        self.state = self.ask(action, **data)
        assert "phase" in self.state, self.state
        while self.state["phase"] in ("watching", "waiting"):
            sleep(0.05 * (self.state["phase"] == "waiting"))
            self.state = self.ask("move-on")
        return self.state

    @property
    def words(self):
        return [offer["words"] for offer in self.state["offers"]]

    def choose(self, *words):
        for each in words:
            self.do("move", move=self.words.index(each))
        return self.state

    def wander(self, chance):
        if self.state["phase"] == "handing over":
            return self.do("take-seat")
        return self.do("move", move=chance.randrange(len(self.words)))

    def hint(self):
        while "waiting" in (hint := self.ask("hint")):
            sleep(0.05)
        return hint

    def reloaded(self):
        return {key: value for key, value in self.studio.fetch("/play/state").json.items() if key != "version"}


def own_game(studio, text=RACE):
    Path("mine").mkdir(exist_ok=True)
    return studio.open(Path(write("mine/pack.yaml", text)).absolute())


def refusal(answer):
    return answer["problems"][0]["text"]


@pytest.mark.parametrize(("pack", "moves"), [("workers", 7), ("duel", 9), ("buckleforest/advanced", 14), ("bosk", 6)])
@pytest.mark.slow
def test_undo_gives_back_each_earlier_table_and_log(studio, pack, moves):
    studio.open(pack)
    player, chance, earlier = Player(studio, "person", "random"), Random(1), []
    for _ in range(moves):
        earlier.append(player.reloaded())
        player.wander(chance)
    last = player.reloaded()
    for state in reversed(earlier):
        player.do("undo")
        assert player.reloaded() == state
    assert not player.state["canUndo"]
    chance = Random(1)
    for _ in range(moves):
        player.wander(chance)
    assert player.reloaded() == last


def test_a_click_on_a_page_that_is_out_of_date_makes_no_move(studio):
    own_game(studio)
    player = Player(studio, "person", "person")
    stale = player.state["version"]
    after = player.choose("Work")
    assert player.ask("move", move=0, version=stale)["log"] == after["log"]
    assert player.ask("move", move=7)["log"] == after["log"]


@pytest.mark.slow
def test_a_bots_turn_is_shown_an_action_at_a_time(studio):
    studio.open("duel")
    player = Player(studio, "random", "random", "random", "person")
    frames = [json.loads(answer)["log"][-1] for answer in player.answers]
    second = [len(frame["lines"]) for frame in frames if frame["title"] == "Turn 2: Seat 2"]
    assert len(second) == 2
    assert second[0] < second[1]


@pytest.mark.parametrize(
    ("seats", "message"),
    [
        ({"players": ["person"] * 5}, "This game is now for 2 to 4 players."),
        ({"players": ["person", "oracle"]}, "This game no longer has `oracle`."),
        ({"players": ["person"] * 2, "roles": ["clerks"] * 2}, "Each player needs a different role."),
        ({"players": ["person"] * 2, "seed": "lucky"}, "The seed must be a whole number"),
    ],
)
def test_a_bad_set_up_is_explained(studio, seats, message):
    studio.open("workers")
    assert refusal(studio.fetch("/play/start", {"seats": seats}).json).startswith(message)


def test_roles_that_are_left_open_are_dealt_from_the_rest(studio):
    studio.open("workers")
    names = [name for name, _ in Player(studio, *["person"] * 4, roles=["", "clerks"]).state["players"]]
    assert (names[1], len(set(names))) == ("Clerks", 4)


def test_a_finished_game_is_recorded_once_with_its_last_result(studio):
    desk = own_game(studio)
    player = Player(studio, "person", "person")
    assert "is recorded in Real tables" in player.choose(*["Work"] * 4, "Spend", "Work")["recorded"]
    player.do("undo")
    assert player.choose("Spend")["winners"] == [0, 1]
    (game,) = load(studio_file(desk.pack_file)).games
    assert [(each.seat, each.score, each.won, each.bot) for each in game.players] == [
        (1, 1, True, ""),
        (2, 1, True, ""),
    ]
    assert Player(studio, "random", "random").state["recorded"] == ""
    assert len(load(studio_file(desk.pack_file)).games) == 1


def test_the_same_moves_are_played_under_new_rules_as_far_as_they_go(studio):
    desk = own_game(studio)
    player = Player(studio, "person", "person")
    player.choose("Work", "Work", "Spend")
    write("mine/pack.yaml", RACE.replace("gain: 1]", "gain: 5]"))
    desk.refresh()
    assert (player.reloaded()["isEdited"], player.reloaded()["scores"]) == (True, [1, 0])
    state = player.do("play-again")
    assert (state["isEdited"], state["scores"], state["toMove"]) == (False, [5, 0], 1)
    write("mine/pack.yaml", RACE.replace("coins: 3", "coins: 4"))
    state = player.do("play-again")
    assert ("do not allow a move that was made in turn 3" in state["news"], state["toMove"]) == (True, 0)
    write("mine/pack.yaml", RACE.replace("coins: 3", "cons: 4"))
    assert refusal(player.ask("play-again")).startswith("pack.yaml:6")
    assert player.choose("Work")["toMove"] == 1


@pytest.mark.slow
def test_rules_that_break_give_their_line_and_the_game_goes_on(studio):
    own_game(studio, RACE.replace("gain: 1]", "{repeat: 9, do: {gain: {times: [999, {plus: [points, 1]}]}}}]"))
    player = Player(studio, "person", "person")
    before = player.choose("Work", "Work")
    state = player.choose("Spend")
    assert (state["phase"], state["problems"][0]["line"], state["scene"]) == ("broken", 6, before["scene"])
    player.ask("save-wrong", note="no overflow")
    assert "Move 3 breaks the game" in workbench("examples", "mine/examples.yaml").stdout
    player.do("undo")
    assert player.choose("Work")["phase"] == "asking"


@pytest.mark.slow
def test_what_was_wrong_becomes_examples_that_fail_until_the_rules_are_mended(studio):
    own_game(studio)
    Path("mine/examples.yaml").write_bytes(old := b"# Mine\r\n- {name: old, pack: ./pack.yaml, seats: 2}")
    player = Player(studio, "person", "person")
    player.choose("Work", "Work", "Spend")
    assert "Say what should have happened" in refusal(player.ask("save-wrong", note=" "))
    figures = {each["label"]: each for each in player.ask("wrong-form", step=1)["figures"]}
    assert figures["Seat 1: coins"]["value"] == 3
    player.ask("save-wrong", step=1, note="work: pays\n#3 ✓", should_be={figures["Seat 1: coins"]["key"]: 4})
    assert "fails until" in player.ask("save-wrong", note="too cheap", was_illegal=True)["news"]
    saved, report = Path("mine/examples.yaml").read_bytes(), workbench("examples", "mine/examples.yaml").stdout
    assert saved.startswith(old)
    assert saved.count(b"\n") == saved.count(b"\r\n")
    assert "work: pays #3 ✓ (turn 1, in the studio)" in report
    assert "`coins` should be {1: 4, 2: 1}, but is {1: 3, 2: 1}" in report
    assert "`spend` should be refused" in report
    write("mine/pack.yaml", RACE.replace("coins: 3", "coins: 9").replace("coins: 2", "coins: 3"))
    assert workbench("examples", "mine/examples.yaml").exit_code == 0


def test_a_file_is_added_to_as_it_was_saved(studio):
    own_game(studio)
    Path("mine/examples.yaml").write_bytes(old := "- {name: café}\r\n".encode("utf-16"))
    player = Player(studio, "person", "person")
    player.choose("Work")
    player.ask("save-wrong", note="more")
    assert (new := Path("mine/examples.yaml").read_bytes()).startswith(old)
    assert "\r\n\r\n- name: more" in new.decode("utf-16")


def test_a_file_that_cannot_be_added_to_is_left_alone(studio):
    own_game(studio)
    Path("mine/examples.yaml").write_bytes(old := b"[]\n")
    player = Player(studio, "person", "person")
    player.choose("Work")
    assert player.ask("save-wrong", note="more")["news"].startswith(
        "Saved in played-examples.yaml. It expects what did"
    )
    assert Path("mine/examples.yaml").read_bytes() == old


@pytest.mark.slow
def test_a_saved_game_can_be_replayed(studio):
    own_game(studio)
    player = Player(studio, "person", "person")
    player.choose(*["Work"] * 4, "Spend", "Work")
    assert "Seat 1 wins." in studio.fetch(player.ask("save")["address"]).text
    (file,) = Path("mine/reports").glob("*.json")
    assert "Seat 1 wins." in workbench("replay", file, "--no-page").stdout
    assert "Only one person's game" in workbench("play", "--resume", file).stderr


@pytest.mark.slow
def test_a_hint_knows_a_certain_win(studio):
    studio.open("tic-tac-toe")
    player = Player(studio, "person", "person")
    player.choose("Mark: a1", "Mark: b1", "Mark: a2", "Mark: b2")
    moves = dict(zip(player.words, player.hint()["moves"], strict=True))
    assert moves.pop("Mark: a3") == {"mean": 1, "low": 1, "high": 1, "isPick": True}
    assert all(0 <= each["low"] <= each["mean"] < 1 and not each["isPick"] for each in moves.values())


@pytest.mark.slow
def test_the_table_answers_while_the_bots_learn(studio, monkeypatch):
    own_game(studio)
    is_done, learn = [], bots.networks_for

    def slowly(playable, pupil, players, watch):
        while not is_done:
            watch(1, 4)
            sleep(0.01)
        return learn(playable, pupil, players, watch)

    monkeypatch.setattr(bots, "networks_for", slowly)
    player = Player(studio, "person", "person")
    while not (waiting := player.ask("hint")["waiting"])["share"]:
        sleep(0.01)
    assert (waiting["share"], player.choose("Work")["toMove"]) == (0.25, 1)
    is_done.append(True)
    assert len(player.hint()["moves"]) == 1
    assert Player(studio, "learned", "expert").state["phase"] == "over"


@pytest.mark.slow
def test_a_plug_in_with_no_narrator_is_played_with_buttons(studio, installed):
    studio.open(shutil.copy(test_plugin.CAIRN / "pack.yaml", Path.cwd()))
    player = Player(studio, "person", "greedy")
    stones = player.state["scene"]["facts"]["stones left"]
    state = player.choose("take 2")
    assert (state["scene"]["facts"]["stones left"], state["scores"]) == (stones - 5, [2, 3])
    assert [line for step in state["log"] for line, _ in step["lines"]] == ["Seat 1: take 2.", "Seat 2: take 3."]
    assert player.do("undo")["scene"]["facts"]["stones left"] == stones
    assert "There are no hints" in refusal(player.ask("hint"))
    while player.state["phase"] == "asking":
        player.choose("take 1")
    assert player.state["winners"] == [1]
