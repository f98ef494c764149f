import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.inputs.trees import parse, plain
from workbench.inputs.nodes import Entry, Mapping, Scalar, Sequence, as_key
from workbench.inputs.problems import Place
from workbench.inputs.yaml_writer import to_one_line, to_yaml

NOWHERE = Place("test")
TIDY = """\
tokens:
  Old Elm:
    name: Fée 🦊
    count: 010
    text: |
      One.
      Two.
    tags: [no, 'a, b']
    on_win:
      - draw: 2
        for: me
    blank: ""
    nothing:
rulings: {}
"""

words = st.text(max_size=6) | st.lists(
    st.sampled_from([*" \n\t\xa0\u3000\u2028\x85\ufeff:-#'\"\\,?[{&*!|a", "<<", "---", "- "]), max_size=6
).map("".join)
texts = words.map(lambda text: Scalar(NOWHERE, text))
keys = texts.filter(lambda key: as_key(key.text))


def collections(children):
    children |= st.just(Scalar(NOWHERE, "", is_missing=True))
    lists = st.lists(children, max_size=3).map(lambda items: Sequence(NOWHERE, tuple(items)))
    entries = st.lists(st.builds(Entry, keys, children), max_size=3)
    return lists | entries.map(lambda found: Mapping(NOWHERE, {as_key(entry.key.text): entry for entry in found}))


def test_tidy_yaml_is_written_as_it_was_typed():
    assert to_yaml(parse(TIDY)) == TIDY


def test_aliases_are_written_out():
    assert to_yaml(parse("a: &x {n: 1}\nb: {<<: *x}")) == "a:\n  n: 1\nb:\n  n: 1\n"


@pytest.mark.slow
@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(st.recursive(texts, collections, max_leaves=6))
def test_any_tree_reads_back_the_same(tree):
    assert plain(parse(to_yaml(tree))) == plain(tree)
    line = to_one_line(tree)
    assert "\n" not in line
    assert "None" in repr(plain(tree)) or plain(parse(line)) == plain(tree)  # brackets cannot hold a missing value
