import pytest

from tests.inputs.trees import fault, parse
from workbench.inputs import scalars


def value(text):
    return parse(f"key: {text}").get("key")


@pytest.mark.parametrize(
    ("text", "expected"),
    [("6", 6), ('"6"', 6), ("6.0", 6), ("06", 6), ("010", 10), ("+2", 2), ("\u22123", -3), ("0" * 5000 + "7", 7)],
    ids=lambda case: str(case)[:8],
)
def test_whole_numbers(text, expected):
    assert scalars.whole_number(value(text), -5, 2000) == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("2.5", "must be a whole number from 0 to 2000, not `2.5`. Round it"),
        ("6." + "0" * 40 + "1", "Round it"),
        ("-1", "from 0 to 2000, not `-1`."),
        ("9" * 5000, "999...`"),
        *((text, "plain digits") for text in ["X", "3/10", "1e3", "0x10", "1_000", "1:30", "²", "yes", ".inf"]),
        ("1.000", "write `1` or `1000`"),
        ("1,000", "no commas"),
        ("", "has nothing after it"),
        ("#4", "starts a comment"),
        ("''", "not empty text"),
        ("[1]", "not a list"),
        ("{a: 1}", "not a group of settings"),
    ],
    ids=lambda case: case[:12],
)
def test_what_is_not_a_whole_number(text, words):
    node = value(text)
    problem = fault(scalars.whole_number, node, 0, 2000)
    assert words in problem.message
    assert problem.place == node.place


@pytest.mark.parametrize(("text", "expected"), [("2.5", 2.5), (".5", 0.5), ("0.125", 0.125), ("1.125", 1.125)])
def test_numbers(text, expected):
    assert scalars.number(value(text), 0, 10) == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [("nan", "plain digits"), ("0,5", "a point"), ("1.125", "`1.1250` or `1125`"), ("9" * 400, "from 0 to 5000")],
    ids=lambda case: case[:12],
)
def test_what_is_not_a_number(text, words):
    assert words in fault(scalars.number, value(text), 0, 5000).message


def test_a_limit_that_is_a_fraction_can_be_met():
    assert scalars.number(value("0.1"), 0.1, 0.3) == 0.1


def test_yes_and_no():
    assert [scalars.yes_or_no(value(text)) for text in ["Yes", "true", "NO", "off"]] == [True, True, False, False]
    assert fault(scalars.yes_or_no, value("1")).message == "This must be `yes` or `no`, not `1`."


def test_text():
    assert [scalars.text(value(text)) for text in ["no", "007", "''"]] == ["no", "007", ""]
    assert "put it in quotes" in fault(scalars.text, value("[draft]")).message


def test_one_of():
    options = ["most-tokens", "all"]
    assert scalars.one_of(value("Most Tokens"), iter(options), "ruling") == "most-tokens"
    problem = fault(scalars.one_of, value("al"), options, "ruling")
    assert problem.message == "`al` is not a known ruling. Did you mean `all`?"
    assert "Choose from `most-tokens`, `all`." in fault(scalars.one_of, value("[all]"), options, "ruling").message


def test_lists_and_groups():
    assert len(scalars.items(value("[a, b]"))) == 2
    assert "must be a list, not `a`" in fault(scalars.items, value("a")).message
    assert "a colon and a space" in fault(scalars.mapping, value("count:6")).message
    assert "without `- `" in fault(scalars.mapping, value("[a]")).message
