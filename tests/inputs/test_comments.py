"""A `#` that was meant as part of a value."""

import pytest

from tests.inputs.trees import fault
from workbench.inputs.packs.changes import parse_change
from workbench.inputs.yaml_reader import parse_yaml


def doubts(text):
    parse_yaml(text, "a.yaml", doubts=(found := []))
    return list(map(str, found))


@pytest.mark.parametrize(
    ("text", "lost"),
    [
        ("name: Torch #2", "#2"),
        ("Name: Torch  #2b", "#2b"),
        ("name: 7 #2", "#2"),
        ("name: Torch #B", "#B"),
        ("text: Take slot # 3 first", "# 3 first"),
        ("text: Score the # of owls", "# of owls"),
        ("text: Go to\n  slot #3", "#3"),
        ("caveats:\n  - See rule #4", "#4"),
        ("file: deck #2.csv", "#2.csv"),
    ],
)
def test_a_lost_end_is_doubted(text, lost):
    [doubt] = doubts(text)
    assert f"without `{lost}`" in doubt


def test_an_id_that_became_a_comment_is_doubted():
    [doubt] = doubts("tokens:\n  a: {count: 1}\n  #4: {count: 2}\n")
    assert doubt == 'a.yaml:3:3: `#` starts a comment, so this line is not read. If it is an id, write `"#4":`.'


@pytest.mark.parametrize(
    "text",
    [
        'name: "Torch #2"',
        "name: Torch#2",
        "name: Torch # for now",
        "name: Torch  # 2 of them",
        "count: 3 #4 was too many",
        "tie: shared #or not",
        "text: |\n  Pick one.\n  #1: draw\n  #2: pass",
        "#1: first draft\nname: Torch",
    ],
)
def test_comments_and_quoted_text_are_not(text):
    assert doubts(text) == []


def test_an_option_holds_no_comment():
    assert "Put quotes round the value: `'Torch #2'`" in fault(parse_change, "name=Torch #2").message
    assert parse_change("name='Torch #2'").value.text == "Torch #2"
