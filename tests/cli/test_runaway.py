"""Effects that never end stop the run, are named, and leave a game to go through."""

import re
from pathlib import Path

import pytest

from tests.commands import workbench, workbench_json, write
from workbench.runs.stored import open_run

pytestmark = pytest.mark.usefixtures("in_empty_folder")

PING_PONG = """
    extends: buckleforest
    tokens:
      ping:
        count: 9
        on_turned_up: [turn_down: this, turn_up: {every: token, in: table}]
      pong:
        count: 9
        on_turned_up: [turn_down: this, turn_up: {every: token, in: table}]
"""
BOUNCE = """
    extends: buckleforest
    areas:
      hill: {on_place: [{place: placed, to: marsh, face: down}]}
      marsh: {on_place: [{place: placed, to: hill, face: down}]}
"""
NAGGING = """
    extends: buckleforest
    areas:
      hill: {on_battle: [may: {gain: 0}, end_battle]}
"""
SPINNING = """
    extends: buckleforest
    tokens:
      blank: {on_faceup: {repeat: 1000000, do: {repeat: 1000000, do: {gain: 0}}}}
"""
ECHOING = """
    extends: buckleforest
    wizards:
      fox: {on_faceup: [take: this, place: {token: this, to: here, face: up}], on_place: [gain: 0]}
"""
SWELLING = """
    extends: buckleforest
    tokens:
      blank: {on_faceup: [gain: 2, {repeat: 30, do: {gain: points}}]}
"""


@pytest.mark.parametrize("bot", ["random", "greedy", "search:20"])
@pytest.mark.parametrize(
    ("pack", "message"),
    [
        (PING_PONG, r"The effects? of `P[io]ng`( and `Pong`)? go(es)? on for ever"),
        (BOUNCE, r"The effects of `Hill` and `Marsh` go on for ever\. Add a condition that stops it"),
        (NAGGING, r"The effect of `Hill` goes on for ever"),
        (SPINNING, r"The effect of `Blank` does too much\. A turn can hold about 5,000 choices in 400 effects"),
        (ECHOING, r"The effect of `Fox` goes on for ever"),
        (SWELLING, r"The effect of `Blank` made a number beyond 1,000,000"),
    ],
    ids=["tokens", "areas", "questions", "loop", "one name", "number"],
)
@pytest.mark.slow
def test_a_runaway_is_named_and_never_counted(pack, message, bot):
    result = workbench("playtest", write("mine.yaml", pack), "--players", 3, "--bots", bot, "--out", "run", "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert re.search(rf"mine\.yaml:\d+:\d+: {message}", result.stderr)
    assert not list(Path("run").glob("*.parquet"))


def test_the_saved_game_fails_again_and_tells_what_happened():
    options = ("--set", "setup.areas=10", "--bots", "greedy", "--out", "run")
    result = workbench("playtest", write("mine.yaml", BOUNCE), *options)
    (saved,) = re.findall(r"`workbench examples (\S+)`", result.stderr)
    again = workbench("examples", saved)
    assert again.exit_code == 1
    assert "breaks the game" in again.stdout
    assert "The effects of `Hill` and `Marsh` go on for ever" in again.stdout
    assert "goes from hill to marsh" in again.stdout

    Path("moved").mkdir()
    Path("run").rename("moved/run")
    write("moved/mine.yaml", "extends: buckleforest")
    assert workbench("examples", f"moved/{saved}").stdout == "The example holds.\n"


def chorus(effect):
    return write("mine.yaml", f"extends: buckleforest\ntokens: {{chorus: {{count: 30, on_faceup: [{effect}]}}}}")


AGAIN = "use_power: {first: token, in: here, where: {kind: chorus}}"


@pytest.mark.parametrize("bot", ["greedy", "search:5"])
@pytest.mark.parametrize("effect", [f"may: {{{AGAIN}}}", f"either: [{AGAIN}, gain: 0]"], ids=["may", "either"])
@pytest.mark.slow
def test_a_loop_that_a_player_can_leave_is_played(effect, bot):
    run = workbench_json("playtest", chorus(effect), "--players", 2, "--bots", bot, "--games", 2, "--no-report")
    assert run["cells"][0]["games"] == 2


@pytest.mark.slow
def test_a_loop_that_pays_each_time_round_is_still_named():
    result = workbench("playtest", chorus(f"may: [gain: 1, {AGAIN}]"), "--players", 2, "--bots", "greedy", "--games", 2)
    assert "The effect of `Chorus` goes on for ever" in result.stderr


@pytest.mark.parametrize("bot", ["random", "greedy", "search:20"])
@pytest.mark.slow
def test_hundreds_of_choices_that_end_are_played(bot):
    pack = "extends: buckleforest\nwizards: {fox: {on_game_start: {repeat: 450, do: {either: [gain: 10, gain: 11]}}}}"
    options = ("--roles", "fox,owl", "--bots", bot, "--games", 1, "--out", "run", "--no-report")
    workbench_json("playtest", write("mine.yaml", pack), *options)
    ((_, games),) = open_run(Path("run")).games()
    assert games.scores[0, 0] >= 450 * (10 if bot == "random" else 11)


@pytest.mark.slow
def test_too_many_choices_are_not_called_endless():
    result = workbench("playtest", chorus("{repeat: 6000, do: {may: gain}}"), "--bots", "random", "--games", 2)
    assert "The effect of `Chorus` does too much. A turn can hold about 5,000 choices" in result.stderr
