import pytest

from tests.sheets.desk import content, counts, faults, load, load_csv, write
from workbench.engine.packs import load_pack
from workbench.inputs.packs.changes import parse_change
from workbench.inputs.yaml_writer import to_yaml

AMBUSH = "tokens:\n  ambush:\n    on_faceup: [draw: 1]\n"


def test_numbers_join_effects_and_the_result_stands_alone(tmp_path):
    pack = load_csv('Name,Qty,Text\nAmbush,3,"Draw\none."\n#4,2,', yaml=AMBUSH)
    ambush = next(token for token in pack.design.pieces.neutrals if token.id == "ambush")
    assert (ambush.spec.count, ambush.spec.text, len(ambush.effects), pack.design.warnings) == (3, "Draw\none.", 1, ())
    (tmp_path / "s.csv").unlink()
    write("copy.yaml", to_yaml(pack.tree))
    assert load_pack("copy.yaml").design.describe() == pack.design.describe()


def test_a_sheet_belongs_to_its_own_file_and_later_changes_win():
    write("data/t.csv", "Name,Qty\nAcorn,3\nTwig,3\nLeaf,3")
    write("base/pack.yaml", "extends: buckleforest\nsheets: {tokens: ..\\data\\t.csv}")
    write("child.yaml", "extends: base\ntokens: {acorn: {count: 4}}")
    found = counts(load_pack("child.yaml", [parse_change("tokens.twig.count=5")]))
    assert (found["acorn"], found["twig"], found["leaf"]) == (4, 5, 3)


@pytest.mark.parametrize("columns", ["Rules", "Effect", "On faceup", "Wirkung", "Special power"])
def test_prose_without_an_effect_is_warned_of(columns):
    [warning] = load_csv(f"Name,{columns}\nAmbush,Draw two tokens.").design.warnings
    assert str(warning).startswith("s.csv, row 2, cell A2: `Ambush` has `text` but no effect")


def test_rules_beside_an_empty_text_cell_count_but_flavour_does_not():
    pack = load_csv("Name,Text,When played,Flavour\nAmbush,,Draw two,\nTwig,,,It snaps under your foot.")
    assert [content(pack).tokens[each].text for each in ("ambush", "twig")] == ["Draw two", ""]


@pytest.mark.parametrize(
    ("name", "meant"), [("Mimc", "mimic"), ("Wind fall", "windfall"), ("The Blank token", "blank"), ("Ambsh", "ambush")]
)
def test_a_misspelt_name_does_not_become_a_blank(name, meant):
    sheet = f"Name,Qty,Text\nAmbush,1,\n{name},2,Words"
    [fault] = faults(load_csv, sheet, yaml=AMBUSH)
    assert f"cell A3: `{name}` is not in the pack, so it would have no effect. Did you mean `{meant}`?" in fault
    assert len(counts(load_csv(sheet, options=f"new: [{name}]", yaml=AMBUSH))) == 5


def test_a_code_for_an_id_does_not_hide_a_known_name():
    sheet = "ID,Name,Qty\nT01,Mimic,2"
    assert "To join rows by name, write `columns: {id: Name}`" in faults(load_csv, sheet)[0]
    assert counts(load_csv(sheet, options="columns: {id: Name}"))["mimic"] == 2


def test_numbers_are_ids_when_the_pack_uses_them_so():
    tokens = content(load_csv("ID,Name,Qty\n1,Acorn,2", yaml="tokens: {1: {on_faceup: [draw: 1]}}")).tokens
    assert (tokens["1"].name, tokens["1"].count) == ("Acorn", 2)


def test_areas_are_changed_added_and_switched_off():
    sheet = "Area,Capacity,Score,Qty\nHill,2,,\nMarsh,7,6,0\nPit,3,-1,1\nCave,,,0"
    pack = load_csv(sheet, "areas", yaml="areas: {cave: {on_win: [draw: 1]}}")
    areas = {name: (area.capacity, area.score) for name, area in content(pack).areas.items()}
    assert (areas["hill"], areas["pit"], areas.keys() & {"marsh", "cave"}) == ((2, 3), (3, -1), set())
    assert "s.csv: blank cells, which keep the pack's own number: C2." in pack.notes


def test_faults_in_cells_and_in_yaml_come_together():
    sheet = "Name,Capacity,Score,Qty\nHill,0,X,\nPit,3,,\nCave,3,3,2"
    assert [fault.partition(". ")[0] for fault in faults(load_csv, sheet, "areas", yaml="tolerance: lots")] == [
        "pack.yaml:3:12: `tolerance` must be a number from 0.1 to 50, not `lots`",
        "s.csv, row 2, cell B2: `Capacity` of `Hill` must be a whole number from 1 to 60, not `0`.",
        "s.csv, row 2, cell C2: `Score` of `Hill` must be a whole number from -1000 to 1000, not `X`",
        "s.csv, row 3, cell A3: `Pit` of `areas` needs `score`",
        "s.csv, row 4, cell D4: This makes 2 copies of `Cave`, but the game has one of each of its areas",
    ]


@pytest.mark.parametrize(
    ("sheets", "yaml", "message"),
    [
        ("{tokens: t.csv}", "tokens: {mimic: {count: 4}}", "`count` of `Mimic` is given both here and in t.csv, row 2"),
        ("{tokens: t.csv}", "tokens: {mimic: remove}", "`Mimic` is removed here, but listed in t.csv, row 2, cell A2."),
        ("{tokens: [t.csv, t.csv]}", "", "`Mimic` is also in t.csv, row 2, cell A2."),
        ("{token: t.csv}", "", "`token` is not a known section for `sheets`. Did you mean `tokens`?"),
        ("t.csv", "", "Say what the sheet holds"),
        ("{tokens: tt.csv}", "", "pack.yaml:2:18: There is no file `tt.csv` in `.`. Did you mean `t.csv`?"),
        ("{tokens: {file: t.csv, colums: {}}}", "", "`colums` is not a setting of a sheet. Did you mean `columns`?"),
        ("{tokens: {file: t.csv, columns: {count: Qt}}}", "", "No column of t.csv is headed `Qt`."),
        ("{tokens: {file: t.csv, columns: {id: Qty, count: Qty}}}", "", "cannot be both `id` and `count`"),
        ("{tokens: {file: t.csv, sheet: A}}", "", "`t.csv` is a text file, which has no sheets to choose from."),
        ("{tokens: {file: t.csv, new: Mimc}}", "", "No row is called `Mimc`."),
    ],
)
def test_refusals(sheets, yaml, message):
    write("t.csv", "Name,Qty\nMimic,4")
    [fault] = faults(load, sheets, yaml)
    assert message in fault
