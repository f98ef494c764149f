import pytest

from tests.inputs.trees import fault, faults, plain
from tests.packs.conftest import write
from workbench.engine.packs import load_pack
from workbench.inputs.packs.changes import parse_change
from workbench.inputs.yaml_writer import to_yaml


def extend(text):
    return load_pack(write("mine.yaml", f"extends: meadow/night\n{text}"))


def test_a_child_states_only_what_differs():
    pack = extend("tokens:\n  stoat: {count: 2}\n  badger: {cost: {gold: 5}}\n  BARN_OWL: {on win: [pass]}")
    tokens = plain(pack.tree)["tokens"]
    assert list(tokens) == ["Barn Owl", "badger", "hex", "stoat"]
    assert tokens["Barn Owl"] == {"count": "8", "on_win": ["pass"]}
    assert tokens["badger"] == {"count": "3", "cost": {"gold": "5"}}
    assert pack.lineage == ("meadow", "meadow/night", "mine.yaml")


def test_the_resolved_tree_is_a_pack_of_its_own():
    tree = extend("format: 01\ngame: Toy\ntokens: {hex: remove}").tree
    assert to_yaml(tree).startswith("format: 1\ngame: toy\ntokens:\n")
    copy = load_pack(write("copy.yaml", to_yaml(tree)))
    assert (plain(copy.tree), copy.lineage) == (plain(tree), ("copy.yaml",))


def test_remove_drops_a_component():
    assert list(extend("tokens: {Badger: Remove}").design.tokens) == ["barn-owl", "hex"]


def test_remove_is_an_ordinary_value_for_a_ruling():
    write("base.yaml", "extends: meadow\nrulings: {losers: keep}")
    assert load_pack(write("mine.yaml", "extends: base\nrulings: {losers: remove}")).design.rulings.losers == "remove"


@pytest.mark.parametrize(
    "entry", ["bodger: {name: Bodger}", "bodger: {text: Digs.}", "bodger: {on_win: [pass]}", "hex-fox: {count: 2}"]
)
def test_new_components_with_familiar_ids(entry):
    assert entry.partition(":")[0] in extend(f"tokens:\n  {entry}").design.tokens


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("tokens:\n  bager: {count: 2}", 3, "Did you mean `badger`? To make it a new one, give it a `name:`."),
        ("tokens:\n  bager: remove", 3, "no inherited `bager` to remove. Did you mean `badger`?"),
        ("tokens:\n  badger:", 3, "has nothing after it"),
        ("tokens:", 2, "has nothing after it"),
        ("tokns: {}", 2, "Did you mean `tokens`?"),
        ("game: other", 2, "cannot change `game`"),
        ("format: 2\nnovelty: 1", 2, "Upgrade the workbench"),
        ("format: 0", 2, "`format` must be 1"),
        ("tokens:\n" + "".join(f"  n{number}: {{}}\n" for number in range(500)), 500, "limit of 500 entries"),
    ],
    ids=lambda case: str(case)[:24],
)
def test_refusals_in_a_child(text, line, words):
    problem = fault(extend, text)
    assert words in problem.message
    assert (problem.place.source, problem.place.line) == ("mine.yaml", line)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("tokens: {}", "Add a first line with `extends:`"),
        ("extend: meadow", "Did you mean `extends`?"),
        ("extends:", "`extends` has nothing after it"),
        ("extends:meadow", "a colon and a space"),
        ("- extends: meadow", "A pack must be a group of settings"),
    ],
)
def test_files_that_name_no_game(text, words):
    assert words in fault(load_pack, write("mine.yaml", text)).message


def test_what_two_parents_both_extend_is_laid_down_once():
    both = load_pack(write("mine.yaml", "extends: [meadow/night, meadow]"))
    assert to_yaml(both.tree) == to_yaml(load_pack("meadow/night").tree)


def test_the_format_of_every_file_is_checked():
    write("base.yaml", "format: 2\nextends: meadow")
    assert fault(load_pack, write("mine.yaml", "format: 1\nextends: base")).place.source == "base.yaml"


def test_all_faults_come_together_in_reading_order():
    write("base.yaml", "extends: meadow\nwizards:\n  fox: {count: X}")
    write("mine.yaml", "extends: base\ntokens:\n  hex: {cont: 1}\n  bager: {count: 1}\n  hex: {}")
    changes = [parse_change("tokens.yeti.count=1"), parse_change("tokens.badger.count=99")]
    assert [str(problem.place) for problem in faults(load_pack, "mine.yaml", changes)] == [
        "base.yaml:3:16",
        "mine.yaml:3:9",
        "mine.yaml:4:3",
        "mine.yaml:5:3",
        "--set tokens.yeti.count=1",
        "--set tokens.badger.count=99",
    ]
