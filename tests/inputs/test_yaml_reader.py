import pytest
import yaml

from tests.inputs.trees import fault, faults, parse, plain
from workbench.inputs import yaml_reader
from workbench.inputs.problems import Place, Problems
from workbench.inputs.yaml_reader import parse_yaml


@pytest.fixture(params=[yaml_reader.PARSER, yaml.BaseLoader], ids=["default", "python"])
def either_parser(request, monkeypatch):
    monkeypatch.setattr(yaml_reader, "PARSER", request.param)


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("on: no\nb: 010\nc: null\nd: 1:30", {"on": "no", "b": "010", "c": "null", "d": "1:30"}),
        ("a:\nb: ''", {"a": None, "b": ""}),
        ("---\n# note\na: 1   # more  \n---\n", {"a": "1"}),
        ('a: [pass, "x / hill:2", y / hill:3]', {"a": ["pass", "x / hill:2", "y / hill:3"]}),
        ("a:\n\xa0\xa0b:\xa0c\xa0d\n\t\n\xa0\xa0e: 2", {"a": {"b": "c\xa0d", "e": "2"}}),
        ("a: one\n  two\nb: |\n  - three\n", {"a": "one two", "b": "- three\n"}),
        ("a: &x [1]\nb: *x", {"a": ["1"], "b": ["1"]}),
        ("'<<': 1", {"<<": "1"}),
    ],
)
def test_ordinary_yaml(text, expected):
    assert plain(parse(text)) == expected


def test_a_long_list():
    numbers = [str(number) for number in range(1000)]
    assert plain(parse(f"[{', '.join(numbers)}]")) == numbers


def test_merged_keys_give_way_to_written_ones_and_to_earlier_groups():
    tree = parse("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2, w: 2}\nc:\n  X: 3\n  <<: [*a, *b]\n  z: 3")
    assert plain(tree.get("c")) == {"X": "3", "y": "1", "z": "3", "w": "2"}


def test_places_count_characters_from_one():
    tree = parse("a:\n  🦊é: 6\n  empty:\nb: 1").get("a")
    assert tree.get("🦊é").place == Place("pack.yaml", 2, 7, "  🦊é: 6")
    assert str(tree.get("empty").place) == "pack.yaml:3:3"


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("a: 1\nb: 2\na: 3", 3, "`a` is written twice, on line 1 and on line 3"),
        ("Old Elm: 1\nold-elm: 2", 2, "`old-elm` on line 2 is the same key as `Old Elm` on line 1"),
        ("a:\n\tb: 1", 2, "Replace the tab"),
        ("a:\n  b: 1\n\tc: 2", 3, "Replace the tab"),
        ("a:\n\u3000b: 1", 2, "ideographic space"),
        ("a:\n    b: 1\n  c: 2", 3, "does not line up"),
        ("a:\n  b: 1\n   c: 2", 3, "more of the value above"),
        ("a:\n  - x\n   - y", 3, "more of the text above"),
        ("a:\n  b 1\n  # note\n  c: 2", 2, "needs a colon and a space"),
        ("a:\n  b: 1\n  c:2\nd: 3", 3, "needs a colon and a space"),
        ("a:\n  - x\n  -y\nb: 1", 3, "space after its dash"),
        ("a:\n  - x\n  -y: 1", 3, "space after its dash"),
        ("a: 1\ntext: Win: draw 2", 2, "put the whole text in quotes"),
        ('a: "one\nb: 2', 1, "never closed"),
        ('a: "one\nb: 2\nc: "three"', 1, "never closed"),
        ("a: 'it's'", 1, "after the value has ended"),
        ('a: "C:\\users"', 1, "single quotes"),
        ("a: [1, 2\nb: 3", 1, "`[` here is not closed"),
        ("a: {x: 1 y: 2}", 1, "a comma is missing"),
        ("a: [1,, 2]", 1, "Check the commas"),
        ("a: - 1", 1, "cannot start on the same line"),
        ("```yaml\na: 1\n```", 1, "line of backticks"),
        ("a: @home", 1, "starts with `@`"),
        ("a: >= 3", 1, "starts with `>`"),
        ("a: *bold*", 1, "starts with `*`"),
        ("a: *common", 1, "none is above it"),
        ("a: &x\n  - *x", 2, "would never end"),
        ("a:\n  <<: 3", 2, "copies a group of settings"),
        ("a: !!python/name:os.getcwd ''", 1, "Tags"),
        ("a: 1\n---\nb: 2", 2, "second document"),
        ("[a, b]: 1", 1, "A key must be a word"),
        ("'': 1", 1, "key is missing"),
        ("a: 1\nb: \x1b[2J", 2, "U+001B"),
    ],
)
def test_mistakes_are_explained_where_they_are(text, line, words):
    problem = fault(parse, text)
    assert words in problem.message
    assert (problem.place.line, problem.place.line_text) == (line, text.split("\n")[line - 1])


def test_faults_can_be_gathered_while_reading_on():
    problems = Problems()
    assert plain(parse_yaml("a: 1\na: 2\nb: 3", "pack.yaml", problems)) == {"a": "1", "b": "3"}
    assert [problem.place.line for problem in problems.found] == [2]


def test_earlier_faults_come_with_a_syntax_error():
    assert [problem.place.line for problem in faults(parse, "a: 1\na: 2\nb: 3\nc: @")] == [2, 4]


def doubling_aliases(first, levels):
    return f"a0: &a0 {first}\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(levels))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[" * 500_000, "40 levels"),
        ("- " * 100_000, "40 levels"),
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(50)), "40 levels"),
        (doubling_aliases("x", 35), "50,000 keys and values"),
        (doubling_aliases("x" * 100_000, 8), "2,000,000 characters"),
        ("[" + "1," * 60_000 + "]", "50,000 keys and values"),
    ],
    ids=["brackets", "dashes", "nested aliases", "alias bomb", "text bomb", "long list"],
)
def test_limits(text, words):
    assert words in fault(parse, text).message
