"""A pack's `invariants`, as `check`, `explain`, editors and playtests see them."""

import jsonschema
import pytest
import yaml

from tests.commands import workbench, workbench_json, write
from workbench.engine.packs import load_pack
from workbench.engine.registry import shipped_games
from workbench.tools.authoring.json_schema import pack_schema

BOTH = """
    extends: buckleforest/mean
    invariants:
      No area pays more than 12:
        when: on_win
        always: {score: here, at_most: 12}
      few-hexes:
        text: A hand never holds more than three hexes.
        each: player
        if: {at_least: [turn_number, 2]}
        never: {count: tokens, in: hand, where: {kind: hex}, more_than: 3}
"""


def test_they_are_read_back_in_english():
    components = workbench_json("explain", write("mine.yaml", BOTH))["components"]
    assert {each["name"]: each["text"] for each in components if each["group"] == "Invariants"} == {
        "No area pays more than 12": "When an area is won: the score of the area is at most 12.",
        "A hand never holds more than three hexes.": "After every decision: for each player, if the number of this "
        "turn is at least 2, the number of Hex tokens in that player's hand is not more than 3.",
    }


@pytest.mark.slow
def test_a_playtest_gets_the_very_same_rules():
    with_them, without = (load_pack(pack).design.engine() for pack in (write("mine.yaml", BOTH), "buckleforest/mean"))
    assert with_them.rules.tolist()[:-3] == without.rules.tolist()[:-3]
    assert with_them.rules.program.tobytes() == without.rules.program.tobytes()


def test_one_that_is_inherited_can_be_removed():
    write("base.yaml", BOTH)
    pack = load_pack(write("mine.yaml", "extends: ./base.yaml\ninvariants: {few-hexes: remove}"))
    assert [each.id for each in pack.design.auditor().invariants] == ["no-area-pays-more-than-12"]


def test_the_schema_knows_them():
    schema = pack_schema(shipped_games()["buckleforest"])
    validator = jsonschema.Draft7Validator(schema)
    validator.validate(yaml.safe_load(BOTH))
    for slip in ("{alwys: faceup}", "{when: on_wn}", "{never: {any: area, wher: full}}"):
        assert not validator.is_valid(yaml.safe_load(f"invariants: {{x: {slip}}}"))
    assert "invariants" not in schema["properties"]["sheets"]["properties"]


@pytest.mark.parametrize(
    ("invariant", "message"),
    [
        ("{text: Be good.}", "needs a condition to test, under `always:` or `never:`"),
        ("{alway: yes}", "Did you mean `always`?"),
        ("{always: yes, never: no}", "has both `always` and `never`"),
        ("{always: {count: players}}", "is a number, but a condition is needed"),
        ("{always: {draw: 1}}", "but a condition is needed"),
        ("{always: {at_most: [score, 12]}}", "There is none to assume here"),
        ("{always: {points: you, at_most: 3}}", "Say which you mean, as with `each`"),
        ("{always: other}", "Other than what?"),
        ("{always: {roll: 6, at_most: 3}}", "An invariant only looks"),
        ("{when: on_win, each: {choose: area}, always: full}", "An invariant only looks"),
        ("{when: on_win, never: {any: top_of_deck}}", "`top_of_deck` can change the game"),
        ("{when: on_wim, always: yes}", "Did you mean `on_win`?"),
        ("{each: 3, always: yes}", "is a number, but a thing is needed"),
        ("{each: player, never: {any: token, in: hand, where: {kind: mimc}}}", "Did you mean `mimic`?"),
        ("no area pays more than 12", "`x`"),
    ],
)
def test_check_reports_a_mistake_once_with_its_place(invariant, message):
    result = workbench("check", write("mine.yaml", f"extends: buckleforest\ninvariants:\n  x: {invariant}"))
    assert result.exit_code == 2
    assert message in result.stderr
    assert result.stderr.count("mine.yaml:3:") == 1
