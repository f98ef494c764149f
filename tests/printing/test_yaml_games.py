"""Any game in YAML can be printed."""

from collections import Counter

import pytest

from tests.browser import opened
from tests.commands import ROOT, workbench
from tests.printing.reading import blocks_of, edition_of, faces_of, rules_of
from tests.printing.test_in_browser import OVERFLOWING
from tests.replay.test_yaml_games import SHAPES
from workbench.tools.printing.boards import BoardPart
from workbench.tools.printing.layout import lay_out
from workbench.tools.printing.paper import FIELD_HEIGHT, FIELD_WIDTH

GAMES = sorted(file.parent.name for file in ROOT.glob("content/*/pack.yaml") if "\nflow:" in file.read_text("utf-8"))


@pytest.mark.parametrize("pack", GAMES)
def test_every_shipped_game_fits_its_sheets(pack):
    edition = edition_of(pack)
    blocks = [placed for sheet in lay_out(edition.printables) for placed in sheet.blocks]
    assert blocks
    assert all(each.block.width <= FIELD_WIDTH and each.top + each.block.height <= FIELD_HEIGHT for each in blocks)
    assert rules_of(edition)


def test_a_card_carries_its_attributes_and_its_text():
    cards = {face.name: face for face in faces_of(edition_of("hearts", "cards.QS.text=Ouch."), "card")}
    assert len(cards) == 52
    assert {(each.label, each.value) for each in cards["QS"].figures} == {("Rank", 12), ("Penalty", 13)}
    assert cards["QS"].text == "Suit: spades\nOuch."


@pytest.mark.parametrize(("players", "charts"), [(2, 4), (3, 9), (8, 9)])
def test_counts_follow_the_number_of_players(players, charts):
    edition = edition_of(SHAPES).narrowed([players], ())
    assert len(faces_of(edition, "card")) == charts
    assert [face.badge.owner for face in faces_of(edition, "token") if face.name == "Pawn"] == list(range(players))
    assert sum(board.title == "Farm" for board in edition.printables.boards) == players


def test_pieces_that_the_rules_create_are_enough_to_fill_the_board():
    assert Counter(face.badge.owner for face in faces_of(edition_of("four-in-a-row"), "token")) == {0: 21, 1: 21}


def test_only_unusual_dice_are_printed():
    assert {face.name for face in faces_of(edition_of(SHAPES), "die face")} == {"Sun", "Moon", "Shooting star"}
    plain = edition_of(SHAPES, "dice.bone.faces=1..6")
    assert faces_of(plain, "die face") == []
    assert "16 6-sided dice for Bone" in plain.printables.also_needed


def test_a_large_grid_is_cut_between_its_squares():
    parts = blocks_of(edition_of("tic-tac-toe", "boards.board.grid=19x19"), BoardPart)
    names = [spot.name for part in parts for spot in part.spots]
    assert len(parts) == 6
    assert len(names) == len(set(names)) == 361


def test_the_version_follows_boards_and_rules():
    changes = (), ("boards.board.grid=4x4",), ("turn_limit=50",), ("boards.board.wraps=yes",)
    assert len({edition_of("tic-tac-toe", *each).fingerprint for each in changes}) == len(changes)


@pytest.mark.browser
@pytest.mark.parametrize("pack", [SHAPES, "workers"])
def test_the_page_sets_everything_as_text_that_fits(pack, tmp_path):
    assert workbench("print", pack, "--players", 2, "--out", tmp_path / "print.html").exit_code == 0
    with opened(tmp_path / "print.html") as (page, faults):
        assert page.locator(".spot").count() > 20
        assert page.evaluate(OVERFLOWING.replace(".piece,", ".piece, .spot-text,")) == []
        assert page.evaluate("window.hacked") is None
    assert not faults
