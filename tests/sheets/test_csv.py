from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.sheets.desk import content, counts, faults, load, load_csv, write
from workbench.inputs.problems import InputError

CLEAN = "Name,Qty\nMimic,4\nCafé,2\n"
EXPECTED = {"mimic": 4, "blank": 6, "windfall": 6, "café": 2}


@pytest.mark.parametrize(
    "sheet",
    [
        *(CLEAN.replace("Qty", each) for each in ("QUANTITY", "Copies", "count", "@count", "num", "Duplication")),
        *(CLEAN.replace("Qty", each) for each in ("# of copies", "No. of Tokens", "Number of cards", "Qty in deck")),
        *(CLEAN.replace("Name", each) for each in ("Title", "card", "id", "Token name")),
        *(CLEAN.replace(",", each) for each in (";", "\t", " , ")),
        *(CLEAN.encode(each) for each in ("utf-8-sig", "utf-16", "utf-32", "cp1252")),
        *(CLEAN.replace("\n", each) for each in ("\r\n", "\r", "\n\n", ",,\n,,,\n")),
        *(CLEAN.replace("4", each) for each in ("04", "4.0", '"4,00"', "4.00E+00", '"4" ')),
        *(f"{title}\n{CLEAN}" for title in ("My tokens, second draft", "Card", "Title,My game\n", "sep=,")),
        *(CLEAN + total for total in ("Total,6", "\nTOTAL TOKENS:,6", ",6", "Name,Qty", "```")),
        "Name\nMimic\nCafé\nmimic\nMimic\nCafé\nMimic",
        "Name,Qty\nMimic,3\nCafé,2\nMi\u200bmic,",
        "ID,Name,Qty\n7,Mimic,4\n9,Café,2\nTotal,,6",
        'Flavour;Qty;Name\n"One, two,\nthree; ""four""";4;Mimic\na, b, c, d;2;Café',
    ],
)
def test_every_ordinary_form_gives_the_same_counts(sheet):
    assert counts(load_csv(sheet)) == EXPECTED


@pytest.mark.parametrize("name", ["a.txt", "a.tsv", "mes données/a b.CSV"])
def test_the_file_name_does_not_matter(name):
    write(name, CLEAN.replace(",", "\t"))
    assert counts(load(f"{{tokens: {name}}}")) == EXPECTED


def test_blank_is_one_and_zero_is_off():
    assert counts(load_csv("Name,Qty\nMimic,\nBlank,0\nAcorn")) == {"mimic": 1, "blank": 0, "windfall": 6, "acorn": 1}


def test_ids_are_never_quantities_and_a_plain_list_keeps_inherited_counts():
    assert counts(load_csv("id\n7\n#4\nmimic")) == {"mimic": 6, "blank": 6, "windfall": 6, "7": 1, "#4": 1}


def test_names_stay_as_typed():
    tokens = content(load_csv('Name,Qty\n"Mr. Toad, Esq.",1\nNo,2\n007,3')).tokens
    assert [tokens[each].name for each in ("mr-toad-esq", "no", "007")] == ["Mr. Toad, Esq.", "No", "007"]


@pytest.mark.parametrize("words", ['"Halt!', '"Halt," she said', '6" tall', '"""Halt"""', '"one\ntwo"'])
def test_a_quote_between_tabs_swallows_no_row(words):
    pack = load_csv(f'Name\tFlavour\tQty\nMimic\t{words}\t4\nCafé\tso I said"\t2\n')
    assert (counts(pack), pack.warnings) == (EXPECTED, ())


@pytest.mark.slow
def test_a_full_sheet_meets_the_games_own_limit_at_a_cell():
    [fault] = faults(load_csv, "Name,Qty\n" + "".join(f"Acorn {n},0\n" for n in range(500)))
    assert fault.startswith("s.csv, row ")
    assert "kinds of token, and the limit is 160" in fault


def test_columns_can_be_chosen():
    sheet = "Nom,Qty (2p),Qty (4p),Scroe\nMimic,1,4,9\nCafé,1,2,9"
    assert counts(load_csv(sheet, options="columns: {name: Nom, count: Qty (4p)}")) == EXPECTED


@pytest.mark.parametrize("value", ["X", "?", "1a", "2024-03-10", "3/10", "2.5", "-1", "1.000", "601"])
def test_a_bad_quantity_is_refused_once_naming_its_cell(value):
    [fault] = faults(load_csv, f'Title\n\nName,Text,Qty\nMimic,"two\nlines",4\nAcorn,,{value}')
    assert fault.startswith(
        f"s.csv, row 5, cell C5: `Qty` of `Acorn` must be a whole number from 0 to 600, not `{value}`"
    )


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ("Name,Qty\nAcorn,#REF!", "s.csv, row 2, cell B2: This cell shows the error `#REF!`."),
        ("Name,Qty\n#N/A,1", "cell A2: This cell shows the error `#N/A`."),
        ("Name,Qty,Copies\nAcorn,1,2", "cell C1: Both `Qty` (cell B1) and `Copies` could be the `count`."),
        ("Name,Text\nAcorn,Up\nAcorn,Down", "cell B3: Rows 2 and 3 are both `Acorn`, so they are copies, but `Text`"),
        ("Name,Qty\nAcorn,1\n,5", "cell A3: This row has nothing under `Name`."),
        ("Name,Text\nAcorn,Draw, then pass", "cell C2: This row has more cells than there are headings"),
        ('Name,Qty\nAcorn,1\n"Twig,2\nLeaf,3', 's.csv, row 3: A cell here starts with `"` and does not end with one.'),
        ("Acorn,1\nTwig,2", "s.csv: No row of headings was found; the sheet starts with `Acorn, 1`."),
        ("Name,Qty\n", "There are no rows under these headings."),
        ("", "This sheet is empty."),
        ("Name\n" + "Acorn\n" * 5000, "This sheet passes the limit of 5,000 rows and 200 columns."),
        ("Name\n" + "".join(f"n{n}\n" for n in range(501)), "cell A502: Here the sheet passes the limit of 500 names."),
        ("x" * 1_000_001, "over the limit of 1,000,000 bytes"),
        ("Name,Qty\n" + "x" * 9_999 + ",1", "passes the limit of 100 characters"),
    ],
    ids=lambda value: value[:25],
)
def test_refusals(sheet, message):
    [fault] = faults(load_csv, sheet)
    assert message in fault


def test_notes_tell_what_was_and_was_not_read():
    assert load_csv(
        "Draft 2\nName,Qty,Cost,Text\nMimic,4,1,Copies\nBlank,0,1\nAcorn,1,2\nAcorn,1,3\nTotal,6"
    ).notes == (
        "s.csv: read 3 tokens from 4 rows, with `Name` as name, `Qty` as count, `Text` as text.",
        "s.csv: columns not used: `Cost`.",
        "s.csv: rows not used: 1 (above the headings), 7 (totals).",
        "s.csv: repeated rows, added up: `Acorn`.",
        "s.csv: switched off by a 0: `Blank`.",
        "s.csv: new in this pack: `Acorn`.",
        "s.csv: played by the inherited effect, whatever the text says: `Mimic`.",
        "s.csv: not in the sheet, but inherited and still played: `windfall`.",
    )


PIECES = ["Name", "id", "Qty", "Score", "Text", "Mimic", "Hill", "Total", "0", "2", "#4", "\0", "é", *',;\t\n\n"  .']


@pytest.mark.slow
@settings(max_examples=60)
@given(st.sampled_from(["", "Name,Qty\n", "id,Name,Score\n"]), st.lists(st.sampled_from(PIECES)), st.booleans())
def test_a_mangled_sheet_gives_a_pack_or_a_refusal(header, pieces, for_areas):
    with suppress(InputError):
        load_csv(header + "".join(pieces), "areas" if for_areas else "tokens")
