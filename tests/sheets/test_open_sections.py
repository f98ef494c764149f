"""Sections whose components may have attributes of any name."""

from pathlib import Path
from types import SimpleNamespace

import pytest
from pydantic import ConfigDict, create_model

from tests.inputs.trees import plain
from tests.sheets.desk import faults, write
from workbench.engine.packs import sections_of
from workbench.games.buckleforest.schema import Token
from workbench.inputs.nodes import Mapping
from workbench.inputs.problems import Problems
from workbench.inputs.sheets.join import join_sheets
from workbench.inputs.yaml_reader import parse_yaml


class Card(Token):
    model_config = ConfigDict(extra="allow")


MODEL = create_model("Content", cards=(dict[str, Card], {}), tokens=(dict[str, Token], {}))
SECTIONS = sections_of(SimpleNamespace(model=MODEL, vocabulary=None, implied_ids=lambda tree, key: ()))


def join(sheet, options=""):
    write("s.csv", sheet)
    tree, problems = parse_yaml(f"sheets: {{cards: {{file: s.csv, {options}}}}}", "pack.yaml"), Problems()
    joined = join_sheets(tree, Path(), Mapping(tree.place, {}), SECTIONS, problems)
    problems.raise_if_any()
    return joined


def cards(sheet, options=""):
    return join(sheet, options)[0].get("cards")


def test_the_model_says_which_sections_are_open():
    assert (SECTIONS["cards"].is_open, SECTIONS["tokens"].is_open) == (True, False)


def test_every_further_column_is_an_attribute_and_a_blank_is_none():
    found = cards("Name,Qty,Gold Cost,Set,VP\nMill,2,3,The first of three,\nInn,1,0,,2")
    assert plain(found) == {
        "Mill": {"name": "Mill", "count": "2", "gold_cost": "3", "set": "The first of three"},
        "Inn": {"name": "Inn", "count": "1", "gold_cost": "0", "vp": "2"},
    }
    assert found.get("inn").get("vp").place.cell == "E3"


def test_an_attribute_is_the_number_that_its_formatting_stands_for():
    found = cards("Name;Cost;VP;Odds;Code\n1E+3;1E+3;2,00;5.00E-01;1E3")
    assert [*plain(found).values()] == [
        {"name": "1E+3", "count": "1", "cost": "1000", "vp": "2", "odds": "0.5", "code": "1E3"}
    ]


def test_no_attribute_is_doubted_unless_it_may_be_the_quantity():
    def doubts(sheet, options=""):
        return [doubt.message for doubt in join(sheet, options)[1][0].doubts]

    assert doubts("Name,Cost,Notes\nMill,3,Too strong by far.") == []
    assert doubts("Name,Number\nMill,3")[0].startswith("`Number` may be the quantity")
    assert doubts("Name,Number\nMill,3", "columns: {number: Number}") == []


def test_a_column_can_be_renamed_or_left_out():
    found = cards("Name,Mana,Art\nMill,3,m.png", "columns: {cost: Mana}, unused: [Art]")
    assert plain(found) == {"Mill": {"name": "Mill", "cost": "3", "count": "1"}}


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ("Name,Cost,cost\nMill,1,2", "Both `Cost` (cell B1) and `cost`"),
        ("Name,Cost\nMill,1\nMill,2", "Rows 2 and 3 are both `Mill`"),
        ("Name,Cost\nMill,#REF!", "cell B2: This cell shows the error"),
    ],
)
def test_refusals(sheet, message):
    [fault] = faults(cards, sheet)
    assert message in fault
