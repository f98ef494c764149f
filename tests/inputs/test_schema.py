from typing import Annotated

import pytest
from pydantic import Field, field_validator

from tests.inputs.trees import fault, faults, parse
from workbench.inputs.schema import Id, Model, Number, OneOf, Raw, Text, Whole, YesNo, validate


class Token(Model):
    count: Annotated[int, Whole(0, 60)]
    name: Text | None = None
    weight: Annotated[float, Number(0, 1)] = 1.0
    hidden: YesNo = False
    side: Annotated[str, OneOf("face-up", "face-down")] = Field("face-up", alias="from")
    tags: tuple[Id, ...] = ()
    scores: list[Annotated[int, Whole(0, 9)]] | None = None
    on_win: Raw | None = None

    @field_validator("scores")
    @classmethod
    def _not_empty(cls, scores):
        if not scores:
            raise ValueError("Give at least one score.")
        return scores


class Box(Model):
    tokens: dict[Id, Token]
    hands: dict[Annotated[int, Whole(2, 4)], Text] | None = None


def read(text):
    return validate(Box, parse(text))


def test_values_are_read_by_their_field_types():
    tree = parse(
        "Tokens:\n  Old Elm: {Count: '010', name: no, weight: .5, hidden: yes, from: Face Down,"
        " tags: [Tall Tree], scores: [1, 2.0], ON WIN: [draw: 2]}\n  off: {count: 0}"
    )
    tokens = validate(Box, tree).tokens
    elm = tokens["old-elm"]
    assert (elm.count, elm.name, elm.weight, elm.hidden, elm.side) == (10, "no", 0.5, True, "face-down")
    assert (elm.tags, elm.scores) == (("tall-tree",), [1, 2])
    assert elm.on_win is tree.get("tokens").get("old-elm").get("on_win")
    assert tokens["off"] == Token(count=0)


def test_every_fault_is_reported_at_its_own_place():
    text = """\
tokens:
  owl:
    cuont: 2
    hidden: maybe
  crow:
    scores: [1, x]
    on_win:
  a/b:
    count: 61
    from: faceup
"""
    assert [str(problem).removeprefix("pack.yaml:") for problem in faults(read, text)] == [
        "3:5: `cuont` is not a setting of `owl`. Did you mean `count`?",
        "4:13: `hidden` of `owl` must be `yes` or `no`, not `maybe`.",
        "6:17: Item 2 of `scores` must be a whole number from 0 to 9, not `x`. Write one number in plain digits.",
        "7:5: `on_win` of `crow` has nothing after it. Give it a value, or delete the line.",
        "5:3: `crow` of `tokens` needs `count`. Add a line that starts `count:`.",
        "8:3: The id `a/b` cannot hold `/`, which has a meaning in moves and in --set. "
        "Use letters, digits and hyphens.",
        "9:12: `count` of `a/b` must be a whole number from 0 to 60, not `61`.",
        "10:11: `faceup` is not a known choice for `from` of `a/b`. Did you mean `face-up`?",
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("tokens:", "`tokens` has nothing after it"),
        ("[tokens]", "must be a group of settings, not a list"),
        ("tokens: {owl: 3}", "`owl` of `tokens` must be a group of settings, not `3`"),
        ("tokens: {owl: {count:3}}", "Put a space after the colon"),
        ("tokens: {owl: {count: 3, scores: []}}", "Give at least one score."),
        ("tokens: {}\nhands: {2: a, 02: b}", "`02` repeats `2`"),
        ("tokens: {}\nhands: {5: a}", "A key of `hands` must be a whole number from 2 to 4"),
        ("tokens: {owl: {count: 3, tags: ['']}}", "must be an id"),
        *((f"tokens: {{'a{mark}b': {{count: 1}}}}", f"cannot hold `{mark}`") for mark in ":,=."),
    ],
)
def test_refusals(text, words):
    assert words in fault(read, text).message


def test_a_part_of_a_tree_is_named_by_its_key():
    entry = parse("owl:\n  name: Owl").entries["owl"]
    assert str(fault(validate, Token, entry.value, key=entry.key)).startswith("pack.yaml:1:1: `owl` needs `count`")


def test_json_schema_has_types_and_ranges():
    token = Box.model_json_schema()["$defs"]["Token"]
    assert (token["required"], token["additionalProperties"]) == (["count"], False)
    fields = token["properties"]
    assert fields["count"] == {"type": "integer", "minimum": 0, "maximum": 60, "title": "Count"}
    assert (fields["weight"]["type"], fields["hidden"]["type"]) == ("number", "boolean")
    assert fields["from"]["enum"] == ["face-up", "face-down"]
