import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.inputs.trees import parse, plain
from workbench.inputs.display import render_problems
from workbench.inputs.problems import InputError
from workbench.inputs.yaml_reader import read_yaml
from workbench.inputs.yaml_writer import to_yaml

SAMPLE = """\
game: toy  # a comment
tokens:
  owl: &bird
    name: "Hibou 🦉"
    text: |
      Hoot.
    on_win:
      - draw: {for: me, amount: 2}
  crow:
    <<: *bird
    tags: [a, 'b c']
""".encode()

MARKS = [*"\t\n\r :-,?#&*!|>'\"%@`\\[]{}\0\xa0\x85\ufeff\u2028", "\n---\n", "\n...\n", "*bird", "<<: ", "\\U", "!!"]
insertions = st.sampled_from([mark.encode() for mark in MARKS]) | st.binary(max_size=2)
edits = st.lists(st.tuples(st.integers(0, len(SAMPLE)), st.integers(0, 6), insertions), min_size=1, max_size=4)


@pytest.mark.slow
@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(edits=edits)
def test_mangled_yaml_gives_a_tree_or_a_refusal(tmp_path_factory, edits):
    data = SAMPLE
    for start, length, insertion in edits:
        data = data[:start] + insertion + data[start + length :]
    path = tmp_path_factory.getbasetemp() / "mangled.yaml"
    path.write_bytes(data)
    try:
        tree = read_yaml(path)
    except InputError as error:
        shown = render_problems(error.problems)
    else:
        assert plain(parse(to_yaml(tree))) == plain(tree)
        return
    assert shown.startswith(str(path))
