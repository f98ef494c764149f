"""The saved object of every game. Nothing is drawn, so no browser is needed."""

from collections import Counter

import pytest

from tests.export.reading import assert_follows_the_format, assert_none_overlap, names_in, within
from tests.printing.reading import HOSTILE, edition_of
from tests.printing.test_yaml_games import GAMES
from tests.replay.test_yaml_games import SHAPES
from workbench.engine.printables import Die
from workbench.tools.export.drawing import boards_of
from workbench.tools.export.kit import Kit, Mat, Piece, is_card, title_of
from workbench.tools.export.objects import Maker
from workbench.tools.export.sheets import MOST_FACES, DeckSheet, sheets_for
from workbench.tools.export.table import set_table

MAKER = Maker(Kit([], [], {}, "rules.pdf", ""), str, "")


def table_of(edition):
    faces = [(each, face) for each in edition.printables.sets for face in each.faces]
    pieces = [Piece(each, face, f"{n}.png", each.noun * is_card(each, face)) for n, (each, face) in enumerate(faces)]
    cards = [(piece.front, piece.back) for piece in pieces if piece.is_card]
    sheets = {sheet: f"{sheet.key}.jpg" for sheet in sheets_for(cards, lambda back: (60, 84))}
    mats = [Mat(each.block, title_of(each.block), "mat.jpg") for each in boards_of(edition.printables)]
    kit = Kit(pieces, mats, sheets, "rules.pdf", "")
    return set_table(edition, kit, Maker(kit, str, ""))


def named(pack, *changes, players=None):
    edition = edition_of(pack, *changes)
    return {each["Nickname"]: each for each in table_of(edition.narrowed([players], ()) if players else edition)}


@pytest.mark.parametrize("pack", [*GAMES, "buckleforest/mean", "bosk", SHAPES, HOSTILE])
@pytest.mark.slow
def test_every_copy_of_every_piece_is_there_once(pack):
    edition = edition_of(pack)
    objects = table_of(edition)
    assert_follows_the_format(objects)
    assert_none_overlap(objects)
    pieces = [
        each
        for each in within(objects)
        if each["Name"] == "Card" or each.get("CustomImage", {}).get("ImageURL", "").endswith(".png")
    ]
    assert len(pieces) == sum(each.count for each in edition.printables.sets if not each.are_stickers)


def test_each_player_has_their_starting_deck_and_the_supply_is_sorted():
    table = named("deck-builder", players=2)
    for seat in (1, 2):
        assert Counter(names_in(table[f"Seat {seat}: Deck"])) == {"Stoker": 6, "Sandbag": 2}
        assert table[f"Seat {seat}: Deck"]["Transform"]["rotZ"] == 180
    assert "Seat 3: Deck" not in table
    assert names_in(table["Supply (Sail)"]) == ["Sail"] * 8
    assert table["Supply (Sail)"]["Transform"]["rotZ"] == 0


@pytest.mark.parametrize(("players", "life"), [(2, 20), (4, 12)])
def test_counters_start_as_they_do_for_so_many_players(players, life):
    assert named("duel", players=players)["Seat 2: Life"]["Counter"] == {"value": life}


def test_a_token_starts_on_its_space():
    board, mark, *_ = (
        each["Transform"] for each in table_of(edition_of("tic-tac-toe", "tokens.mark.starts_in={2: c3}"))
    )
    assert (mark["posX"] - board["posX"], mark["posZ"] - board["posZ"]) == pytest.approx((1, 0.85), abs=0.01)
    assert mark["posY"] > board["posY"]


def test_a_seat_that_starts_with_more_has_enough():
    objects = table_of(edition_of("workers", "tokens.worker.starts_in={1: [abbey, hill]}"))
    on_the_board = [each for each in objects if each["Nickname"] == "Worker" and each["Transform"]["posY"] > 1.6]
    assert len(on_the_board) == 6


def test_dice_are_those_that_the_rules_roll():
    assert named("pig")["6-sided die"]["Name"] == "Die_6"
    assert "1: Sun" in named(SHAPES)["Bone"]["Description"]
    assert not any(each["Name"].startswith("Die") for each in named("hearts").values())


@pytest.mark.parametrize(
    ("faces", "kinds", "key"),
    [(3, ["Die_6"], "4: 1"), (7, ["Die_8"], "again if it shows over 7"), (100, ["Die_10"] * 2, "as digits")],
)
def test_an_odd_die_is_stood_in_for_fairly(faces, kinds, key):
    dice = [each.state for each in MAKER.dice(Die("Odd", tuple(map(str, range(1, faces + 1)))))]
    assert [each["Name"] for each in dice] == kinds
    assert key in dice[0]["Description"]


def test_bosk_has_one_map_on_the_table():
    assert names_in(named("bosk")["Maps for fewer players"]) == ["Map for 2 players", "Map for 3 players"]
    assert [name for name in named("bosk", players=3) if "Map" in name] == ["Map for 3 players"]


@pytest.mark.parametrize("size", [(480, 672), (720, 504), (300, 300)])
def test_any_number_of_faces_leaves_the_last_slot_free(size):
    for count in range(1, MOST_FACES + 1):
        sheet = DeckSheet(1, ("face",) * count, "back", size)
        assert 2 <= sheet.columns <= 10
        assert 2 <= sheet.rows <= 7
        assert sheet.columns * sheet.rows > count
