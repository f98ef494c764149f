"""`extends`, `--set` and worked examples, on a game in YAML."""

from pathlib import Path

import pytest

from tests.commands import workbench, write
from tests.yaml_games.playing import Table
from workbench.engine.packs import load_pack
from workbench.tools.verify.examples import run_examples

BASE = """
name: Estate
players: 2-3
numbers: {wage: {2: 1, 3: 2}}
tokens: {pawn: {per: player}}
zones: {yard: {}, box: {}}
boards:
  town:
    spaces: {mill: {rent: 1}, inn: {rent: 2}}
actions:
  work: {gain: wage, if: yes}
  build: [{choose: space, where: empty}, create: pawn]
  pull_down: [{choose: pawn, in: town}, move: {to: yard}, move: {to: box}, {may: {gain: 1}}]
flow:
  day: {one_turn_each: [work, build, pull_down]}
  night: {one_turn_each: [work]}
scoring:
  rents: {total: rent, over: town, where: held_by}
"""


@pytest.fixture(autouse=True)
def _base(in_empty_folder):
    write("base.yaml", BASE)


@pytest.mark.parametrize(
    ("change", "scores"),
    [
        ("name: Same", [3, 2]),
        ("numbers: {wage: 5}", [7, 10]),
        ("actions: {work: {gain: 0}}", [2, 0]),
        ("flow: {night: remove}", [2, 1]),
        ("flow: {night: {each: player, do: {gain: 10}}}", [12, 11]),
        ("scoring: {rents: {count: pawn, where: yours}}", [2, 2]),
        ("scoring: {rents: remove}", [1, 2]),
        ("boards: {town: {spaces: {inn: {rent: 9}}}}", [10, 2]),
        ("boards: {town: {spaces: {mill: {rent: 9}}}}", [3, 2]),
    ],
)
def test_an_entry_of_the_rules_is_replaced_whole_and_spaces_merge(change, scores):
    game = Table(load_pack(write("mine.yaml", f"extends: base.yaml\n{change}")).design).play("build inn")
    while game.moves:
        game.play("work")
    assert game.scores == scores


def test_one_number_can_be_set_in_place_of_one_for_each_count_of_players():
    assert workbench("check", "base.yaml", "--set", "numbers.wage=7").exit_code == 0


def example(lines):
    (verdict,) = run_examples(Path(write("examples.yaml", f"- {{name: trial, pack: base.yaml, seats: 2, {lines}}}")))
    return verdict


LAID = "given: {town: {inn: [{id: pawn, owner: 2}]}}"


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("town: {inn: [pawn], mill: [pawn]}", "town: {inn: [pawn]}"),
        ("scoring: {rents: [1, 2]}", "scoring: {rents: [2, 1]}"),
        ("moves: [work, pull_down pawn inn, pull_down pawn mill]", "moves: [work]"),
        ("to_move: 2", "to_move: 1"),
    ],
)
@pytest.mark.slow
def test_an_example_lays_out_a_board_and_fails_if_a_fact_is_wrong(right, wrong):
    assert not example(f"{LAID}, moves: [build mill], expect: {{{right}}}").failures
    assert len(example(f"{LAID}, moves: [build mill], expect: {{{wrong}}}").failures) == 1


def test_an_example_can_stop_in_mid_turn_and_tells_where_things_were_at_the_time():
    verdict = example(f"{LAID}, moves: [pull_down pawn inn], expect: {{town: [], box: 1, moves: ['yes', 'no']}}")
    assert not verdict.failures
    first, second = (line.lower() for line in verdict.story if "yard" in line)
    assert ("inn" in first, "box" in first, "box" in second) == (True, False, True)
