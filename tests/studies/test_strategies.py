"""The search for a dominant strategy, on a tiny game in which the truth is known."""

from pathlib import Path

import pytest

from tests.commands import workbench_json, write
from tests.runs.running import refused
from tests.studies.studying import said, study, without_paths
from workbench.tools.strategies import analysis, findings, trials

pytestmark = pytest.mark.slow

STALL = """
name: Stall
players: 1-3
zones:
  deck: {seen_by: nobody, starts_with: cards}
  market: {size: 4, refill_from: deck}
  stall: {per: player, in_play: yes}
actions:
  take: [{choose: card, in: market}, play: {to: stall}]
flow:
  - rounds: 4
    do: [one_turn_each: [one_of: [take]]]
scoring:
  cards: {total: vp, in: stall}
won_if: {count: lock, in: stall, at_least: 1}
cards:
  lock: {count: 3, vp: 2}
  key: {count: 3, vp: 2}
  apple: {count: 4, vp: 1}
  pear: {count: 4, vp: 2}
  plum: {count: 4, vp: 3}
  fig: {count: 4, vp: 4}
"""
COMBINATION = "lock: {always: {add: 20, to: vp, of: this, if: {any: key, in: stall}}}"


def stall(*cards):
    write("stall.yaml", STALL)
    write("mine.yaml", "extends: stall.yaml\n" + (f"cards: {{{', '.join(cards)}}}" if cards else ""))
    return "mine.yaml"


def search(pack, *options, games=240):
    found = study("strategies", pack, *options, games=games)
    return found, found["cells"][0]


@pytest.mark.parametrize("players", [2, 3])
def test_a_planted_pair_is_named(players):
    found, cell = search(stall(COMBINATION), "--players", players)
    assert cell["dominant"] == [["lock", "key"]]
    assert found["findings"][0].startswith(f"Lock and Key are a dominant combination with {players} players")


def test_a_rare_pair_is_held_to_what_it_does_when_it_comes_together():
    lock = COMBINATION.replace("{always", "{count: 1, always")
    _, cell = search(stall(lock, "key: {count: 1}", "pear: {count: 14}"), games=900)
    (pair,) = (each for each in cell["suspects"] if each["ids"] == ["lock", "key"])
    assert pair["verdict"] in ("dominant", "unsettled")
    assert pair["stake"]["high"] < 0.1
    assert all(each["verdict"] == "unproven" for each in cell["suspects"] if each["ids"] == ["apple", "pear"])


def test_two_strong_cards_are_not_a_combination():
    _, cell = search(stall("lock: {vp: 20}", "key: {vp: 20}"))
    assert sorted(cell["dominant"]) == [["key"], ["lock"]]


def test_a_slight_pair_is_mentioned_and_not_blamed():
    found, cell = search(stall("fig: {vp: 9}", COMBINATION.replace("20", "3")), games=300)
    assert cell["dominant"] == [["fig"]]
    assert any(each.startswith("Lock and Key work together") for each in found["findings"])


def test_a_pair_that_helps_is_not_ruled_out_while_its_range_reaches_far_enough(monkeypatch):
    monkeypatch.setattr(analysis, "DECISIVE", 9)  # so that nothing is judged dominant
    monkeypatch.setattr(findings, "DECISIVE", 0.05)
    found, cell = search(stall("fig: {vp: 2}", "plum: {vp: 2}", COMBINATION))
    assert [each["verdict"] for each in cell["suspects"] if each["ids"] == ["lock", "key"]] == ["helps"]
    assert "Not ruled out: Lock and Key" in found["findings"][0]


def test_a_card_that_wins_alone_is_named_alone():
    wins = "lock: {count: 1, on_play: win_game, always: {add: 20, to: vp, of: this, if: {any: key, in: stall}}}"
    _, cell = search(stall(wins, "fig: {vp: 2}", "plum: {vp: 2}", "key: {count: 6}"))
    assert [each["verdict"] for each in cell["suspects"] if each["ids"] == ["lock", "key"]] == ["helps"]
    assert cell["dominant"] == [["lock"]]


def test_a_sound_game_is_told_what_could_have_been_missed():
    found, cell = search(stall("fig: {vp: 2}", "plum: {vp: 2}"))
    assert cell["dominant"] == []
    assert cell["screen"]["pairs"] == cell["screen"]["screened"] == 15
    assert found["findings"][0].startswith("No dominant strategy was found")
    assert f"less than about {cell['screen']['reach'] * 100:.1f}".removesuffix(".0") in found["findings"][0]


def test_cards_that_must_be_played_get_no_clean_bill():
    pack = stall(COMBINATION)
    write("stall.yaml", STALL.replace("size: 4", "size: 1"))
    found, cell = search(pack)
    assert cell["dominant"] == []
    assert "players can seldom avoid them: Lock and Key" in found["findings"][0]


def test_pieces_beyond_the_last_tag_are_owned_up_to():
    tokens = ", ".join(f"extra-{number}: {{count: 1}}" for number in range(60))
    found, _ = search(write("many.yaml", f"extends: buckleforest\ntokens: {{{tokens}}}"), games=10)
    assert any(each.startswith("There are too many pieces to follow") for each in found["findings"])


def test_a_challenger_is_told_apart_by_its_habits(monkeypatch):
    monkeypatch.setattr(trials, "challenger_of", lambda *_: "greedy")  # which is sure to beat random bots
    found, cell = search(stall(), games=150)
    assert cell["challenger"]["gain"]["low"] > 0.2
    assert cell["challenger"]["habits"]["piece:apple"]["high"] < 0 < cell["challenger"]["habits"]["piece:fig"]["low"]
    assert any("trained to beat the others gains" in each and "It chooses Fig" in each for each in found["findings"])


def test_a_stored_search_reads_the_same_again():
    pack = stall(COMBINATION, "key: {name: <b>Key</b>}")
    found = workbench_json("strategies", pack, "--games", 36, "--out", "run")
    assert found["cells"][0]["bots"] == ["learned"] * 3
    assert found["cells"][0]["challenger"]["habits"]
    assert without_paths(workbench_json("report", "run")) == without_paths(found)
    assert found["findings"][0][:40] in said("strategies", pack, "--out", "run", "--resume")
    page = Path("run/report.html").read_text()
    assert "Can a bot learn to beat the others?" in page
    assert "<b>Key" not in page


def test_a_solo_game_has_no_challenger():
    _, cell = search(stall(), "--players", 1)
    assert cell["challenger"] is None
    assert cell["dominant"] == [["lock"]]


def test_a_game_without_pieces_has_only_the_challenger():
    found = workbench_json("strategies", "tic-tac-toe", "--games", 12, "--no-report")
    assert found["cells"][0]["suspects"] == []
    assert found["cells"][0]["challenger"]["gain"]["high"] > 0


def test_one_game_settles_nothing():
    found, _ = search(stall(COMBINATION), games=1)
    assert "could have missed one" in found["findings"][0]


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (("draft", "--bots", "learned,random"), "Name one bot"),
        (("draft", "--bots", "challenger"), "Name the bot that it is to beat"),
        (("tic-tac-toe", "--bots", "greedy"), "Use `--bots learned`"),
    ],
)
def test_refusals(arguments, advice):
    assert advice in refused("strategies", *arguments)
