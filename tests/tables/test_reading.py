"""Sheets as people keep them."""

# ruff: noqa: E501

import datetime
from pathlib import Path

import pytest
from openpyxl import Workbook

from tests.commands import workbench, write
from tests.tables.sheets import in_brief, read, rules_of
from workbench.tools.tables.results import gather, misfits
from workbench.tools.tables.versions import compared_version, current_ids

pytestmark = pytest.mark.usefixtures("in_empty_folder")

SEATED = ["1:Ann=31* 2:Bob=28", "1:Bob=20 2:Cy=25* 3:Ann=22"]
UNSEATED = ["Ann=31* Bob=28", "Bob=20 Cy=25* Ann=22"]


@pytest.mark.parametrize(
    "text",
    [
        "Game,Player,Seat,Score|1,Ann,1,31|1,Bob,2,28|2,Ann,3,22|2,Bob,1,20|2,Cy,2,25",
        "Game,Player,Seat,Score|1,Ann,1,31|2,Ann,3,22|1,Bob,2,28|2,Bob,1,20|2,Cy,2,25",
        "Game #;NAME;Turn order;VP|1;Ann;1st;31|;Bob;2nd;28|2;bob ;1st;20|;Cy;2nd;25|;ANN;3rd;22,0",
        "Spring playtests||date,player,seat,points|1 May 2026,Ann,1,31|,Bob,2,28|,Bob,1,20|,Cy,2,25|,Ann,3,22|Total,,,126",
        "Game,Date,Player,Seat,Score|Town,2026-05-01,Ann,1,31|Town,2026-05-01,Bob,2,28|Town,2026-05-01,Bob,1,20|"
        "Town,2026-05-01,Cy,2,25|Town,2026-05-01,Ann,3,22",
        "Seat 1,Score 1,Seat 2,Score 2,Seat 3,Score 3|Ann,31,Bob,28,,|Bob,20,Cy,25,Ann,22",
        "seat1_name,seat1_score,seat2_name,seat2_score,seat3_name,seat3_score|Ann,31,Bob,28,-,-|Bob,20,Cy,25,Ann,22",
        "P1,P1 seat,P1 score,P2,P2 seat,P2 score,P3,P3 seat,P3 score|Bob,2,28,Ann,1,31|Ann,3,22,Bob,1,20,Cy,2,25",
        'Players (in turn order),Scores|"Ann, Bob","31, 28"|"Bob, Cy and Ann",20/25/22',
        "Player 1,Seat 1,Score 1,Player 2,Seat 2,Score 2,Player 3,Seat 3,Score 3|Bob,2,28,Ann,1,31|Ann,3,22,Bob,1,20,Cy,2,25",
        "First player,Second player,Third player,1st player's score,2nd score,Third player score|Ann,Bob,,31,28|Bob,Cy,Ann,20,25,22",
        "Date,Game,Name,Seat,Score|1.5.26,1,Ann,1,31|,,Bob,2,28|2.5.26,1,Bob,1,20|,,Cy,2,25|,,Ann,3,22",
        "Name,Seat,Score,Minutes|Ann,1,31,|Bob,2,28,40|Bob,1,20,|Cy,2,25,|Ann,3,22,50",
        "players,seats,scores|Bob;Ann,2;1,28;31|Ann;Bob;Cy,3;1;2,22;20;25",
        "players,seats,scores|2,Ann;Bob,31;28|3,Bob;Cy;Ann,20;25;22",
        'Players,Turn order,Scores|"Bob, Ann","Ann, Bob",28 31|"Ann, Bob, Cy","Bob, Cy, Ann",22-20-25',
        'Date,Turn order,Scores|2026-05-01,"Ann, Bob","Bob 28, Ann 31"|2026-05-01,"Bob, Cy, Ann","Cy: 25, Ann: 22, Bob: 20"',
        "Ann score,Ann seat,Bob score,Bob seat,Cy score,Cy seat|31,1,28,2|22,3,20,1,25,2",
    ],
)
def test_layouts_that_give_the_seats(text):
    assert in_brief(read(text.replace("|", "\n"))) == SEATED


@pytest.mark.parametrize(
    "text",
    [
        "Game,Player,Score|1,Ann,31|1,Bob,28|2,Bob,20|2,Cy,25|2,Ann,22",
        "Game,Player,Position,Score|1,Ann,1,31|1,Bob,2,28|2,Bob,3,20|2,Cy,1,25|2,Ann,2,22",
        "Player,Score,Place|Ann,31,1|Bob,28,2||Bob,20,3|Cy,25,1|Ann,22,2",
        "Date,Minutes,Player,Score|1.5.26,40,Ann,31|1.5.26,40,Bob,28|1.5.26,55,Bob,20|1.5.26,55,Cy,25|1.5.26,55,Ann,22",
        "Player 1,Player 2,Player 3,Score 1,Score 2,Score 3,Winner|Ann,Bob,,31,28,,ann|Bob,Cy,Ann,20,25,22,Player 2",
        "Player,Score,Player,Score,Player,Score|Ann,31,Bob,28|Bob,20,Cy,25,Ann,22",
        "Player A,Points,Player B,Points,Player C,Points|Ann,31,Bob,28|Bob,20,Cy,25,Ann,22",
        'Date,Players|2026-05-01,"Ann (31), Bob (28)"|2026-05-01,"Bob (20), Cy (25), Ann (22)"',
        "Players,Scores|Ann vs Bob,31-28|Bob & Cy & Ann,20; 25; 22",
    ],
)
def test_the_order_of_rows_and_columns_is_never_taken_for_the_seats(text):
    results = read(text.replace("|", "\n"))
    assert in_brief(results) == UNSEATED
    assert "is not taken for the order of turns" in " ".join(results.doubts)


@pytest.mark.parametrize(
    ("pack", "text", "games"),
    [
        ("workers", "Date,Ann,Bob,Cy,Rounds|2026-05-01,31,28,,6|2026-05-02,,20,25,7", ["Ann=31* Bob=28", "Bob=20 Cy=25*"]),
        ("workers", "Players,Seat 1,Seat 2,Seat 3|2,31,28,", ["1:=31* 2:=28"]),
        ("bazaar", 'Players,Scores,First player|"Ann, Bob, Cy",1 2 3,cy', ["1:Cy=3* Ann=1 Bob=2"]),
        ("bazaar", "Game,Player,Score,Went first|1,Ann,1,|1,Bob,2,x", ["1:Bob=2* 2:Ann=1"]),
        ("hearts", "Players,Scores,First player|A;B;C;D,0;13;5;8,B", ["A=0* B=13 C=5 D=8"]),
        ("workers", "Game,Player,Faction,Score|1,Ann,the MASONS,3|1,Bob,clerks,3", ["Ann/masons=3* Bob/clerks=3*"]),
        ("workers", "Game,Player,Score,Winner|1,Ann,3,Bob|1,Bob,3,Bob", ["Ann=3 Bob=3*"]),
        ("buckleforest", "Wizards,Scores,Winner|Fox / Owl,9 / 9,owl", ["/fox=9 /owl=9*"]),
        ("kuhn-poker", "Players,Scores|Ann;Bob,-2 +2|Ann;Bob,\"1, -1\"", ["Ann=-2 Bob=2*", "Ann=1* Bob=-1"]),
        ("duel", "Game,Player,Result|1,Ann,Lost|1,Bob,WON|2,Ann,draw|2,Bob,draw", ["Ann Bob*", "Ann* Bob*"]),
        ("duel", "Game,Player,Seat,Winner|1,Ann,1,1|1,Bob,2,1|2,Ann,1,2|2,Bob,2,2", ["1:Ann* 2:Bob", "1:Ann 2:Bob*"]),
        ("duel", "Date,Winner,Loser,Winner's score,Loser's score|2026-05-01,Bob,Ann,4,0", ["Bob=4* Ann=0"]),
        ("duel", "Players,Winning seat|3,2", ["? 2:* ?"]),
        ("duel", "Players,Winner|W;L,L", ["W L*"]),
        ("pig", "Players,Scores|Ann;Bob,102;87", ["Ann=102 Bob=87"]),
        ("tic-tac-toe", "Seat 1,Seat 2,Result|Ann,Bob,Draw|Ann,Bob,Bob", ["1:Ann* 2:Bob*", "1:Ann 2:Bob*"]),
        ("rescue", "Players,Result,Score|2,won,130|1,lost,90", ["=130* =130*", "1:=90"]),
        ("rescue", 'Players,Roles,Won?,Score|Ann,Pilot,no,90|"Ann, Bob","Pilot, Bosun",yes,130', ["1:Ann/pilot=90", "Ann/pilot=130* Bob/bosun=130*"]),
        ("rescue", "Game,Player,Result,Score|1,Ann,Victory,130|,Bob,,", ["Ann=130* Bob=130*"]),
    ],
)  # fmt: skip
def test_roles_winners_and_games_of_other_kinds(pack, text, games):
    assert in_brief(read(text.replace("|", "\n"), pack), pack) == games


def column(heading, *cells):
    return read("\n".join([f"Turn order,Scores,{heading}", *(f'A;B,1;2,"{cell}"' for cell in cells)]))


def test_one_person_has_one_spelling():
    results = read("Players,Scores\nzoe;Mary  Ann,1;2\nZoë;maryann,1;2\nZOE;Mary-Ann,1;2")
    assert set(in_brief(results)) == {"Zoë=1 Mary Ann=2*"}


def test_dates():
    spellings = ["2026-03-04", "2026/3/4", "4 March 2026", "Mar 4th, 2026", "Wed 4 Mar 2026", "04-Mar-26", "4.3.2026"]
    spellings += ["2026-03-04T19:30:00Z", "20260304", "46085"]
    results = column("Date", *spellings)
    assert [game.date for game in results.games] == [datetime.date(2026, 3, 4)] * len(spellings)
    assert not results.doubts


@pytest.mark.parametrize(("other", "month"), [("25/03/2026", 3), ("3/25/26 19:30", 4)])
def test_the_rest_of_the_column_settles_a_day_and_month(other, month):
    assert column("Date", "04/03/2026", other).games[0].date.month == month


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (["04/03/2026"], "could be 4 March or 3 April, and no other date settles it"),
        (["04/03/2026", "25/03/2026", "03/25/2026"], "the column has dates both ways round"),
        (["4 March"], "has no year"),
    ],
)
def test_a_date_in_doubt_is_named_and_not_guessed(cells, cause):
    results = column("Date", *cells)
    assert results.games[0].date is None
    assert results.doubts[0].startswith("results.csv, row 2, cell C2: ")
    assert cause in results.doubts[0]


def test_minutes():
    spellings = [
        "75",
        "75 min",
        "75m",
        "~75 minutes",
        "1h15",
        "1 hr 15 mins",
        "1,25 hours",
        "1:15",
        "01:15:00",
        "75:00",
    ]
    assert [game.minutes for game in column("Duration", *spellings).games] == [75] * len(spellings)
    assert column("Length (hours)", "1.5").games[0].minutes == 90
    assert column("Time", "90 s").games[0].minutes == 1.5


def test_what_is_not_used_is_said():
    results = column("Time", "19:30")
    assert results.games[0].minutes is None
    assert results.doubts == ("results.csv: Columns that are not used: `Time`.",)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("2,,Ann,,,3l,|2,,Bob,,,4,", "row 4, cell F4: `3l` is not clear as a score."),
        ("2,,Ann,,,1.250,|2,,Bob,,,4,", "row 4, cell F4: `1.250` is not clear as a score."),
        ("2,,Ann,,,#REF!,|2,,Bob,,,4,", "row 4, cell F4: This cell shows the error `#REF!`."),
        ("2,,Ann,,,,|2,,Bob,,,4,", "row 4: `Ann` has no score in this game. Add it, or say who won."),
        ("2,,Ann,,,,|2,,Bob,,,,", "row 4: This game has no result."),
        ("2,31/02/2026,Ann,,,3,|2,,Bob,,,4,", "row 4, cell B4: `31/02/2026` is not a date."),
        ("2,1.5.26,Ann,,,3,|2,2.5.26,Bob,,,4,", "row 5, cell B5: Row 4 gives this game's date as `1.5.26`."),
        ("2,,Ann,1,,3,|2,,Bob,3,,4,", "row 5, cell D5: `3` is not a seat in this game. Number them from 1 to 2."),
        ("2,,Ann,1,,3,|2,,Bob,1,,4,", "row 4: Two players of this game are in seat 1."),
        ("2,,Ann,,,3,|2,,ann,,,4,", "row 4: `Ann` is in this game twice."),
        ("2,,Ann,,Masns,3,|2,,Bob,,,4,", "row 4: The pack has no role `Masns`. Did you mean `masons`?"),
        ("2,,Ann,,,3,", "row 4: This game has 1 player, and the pack seats 2 to 4."),
        ("2,,Ann,,,3,Cy|2,,Bob,,,4,", "row 4, cell G4: `Cy` is not one of this game's players."),
        ("2,,Ann,,,3,yes|2,,Bob,,,4,", "row 4: Ann is the winner with 3, but the highest score wins, which is 4."),
        ("2,,Ann,,,3,Ann|2,,Bob,,,3,Bob", "row 5, cell G5: Row 4 gives this game's winner as `Ann`."),
        ("2,,Ann,,,3,,oops|2,,Bob,,,4,", "row 4, cell H4: This row has more cells than there are headings."),
    ],
)
def test_a_bad_row_is_named_and_costs_only_its_own_game(rows, message):
    results = read(f"Game,Date,Player,Seat,Role,Score,Winner|1,,Ann,,,1,|1,,Bob,,,2,|{rows}".replace("|", "\n"))
    (problem,) = (*results.problems, *misfits(results, rules_of("workers")).values())
    assert problem.startswith(f"results.csv, {message}")
    assert results.games[0].players[1].score == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Player,Score|Ann,1|Bob,2|Cy,3|Ann,4", "nothing says where each begins. Add a `Game` column"),
        ("Players,Scores|Ann;Bob;Cy,1;2", "There are 3 players in this row, and this cell lists 2."),
        ("Game,Player,Score,Points|1,Ann,1,2", "`Score` and `Points` could each give the score. Rename one"),
        ("Players,Scores,Minutes|Ann;Bob,1;2,40-50", "`40-50` is not clear as a game's length."),
        ("Players,Scores,Minutes|Ann;Bob,1;2,12:30", "`12:30` is not clear as a game's length."),
        ("Spieler,Punkte|Ann,1", "No table of results was found here."),
    ],
)
def test_what_could_be_read_two_ways_is_refused(text, message):
    results = read(text.replace("|", "\n"))
    assert message in results.problems[0]
    assert not results.games


@pytest.mark.parametrize(
    ("cells", "version", "counted"),
    [
        (["v9", "v10", "V 10", "10.0", "v9"], "v10", 3),
        (["", "v1", "", "v2", ""], "v2", 2),
        (["spring", "autumn", "spring"], "spring", 2),
        (["", ""], "", 2),
    ],
)
def test_only_the_latest_version_counts(cells, version, counted):
    results = column("Version", *cells)
    assert (compared_version(results), len(current_ids(results, ""))) == (version, counted)


def test_an_earlier_version_may_have_had_other_roles():
    results = read("Roles,Scores,Version\nPirates;Clerks,1;2,v1\nMasons;Clerks,1;2,v2")
    assert in_brief(results) == ["/Pirates=1 /clerks=2*", "/masons=1 /clerks=2*"]


def workbook():
    book = Workbook()
    book.active.title = "Plays"
    for row in [
        ("Date", "Name", "Player 2", "Score 1", "Score 2", "Length"),
        (datetime.datetime(2026, 3, 4), "Ann", "Bob", 31, 28.5, datetime.timedelta(minutes=45)),
    ]:
        book.active.append(row)
    book.active["B1"] = "Player 1"
    cards = book.create_sheet("Sheet2")
    for row in [("Name", "Copies", "Goods", "Cost", "VP"), ("Tea", 20, "spice", 1, 1), ("Silk", 20, "cloth", 2, 2)]:
        cards.append(row)
    book.save("game.xlsx")
    return Path("game.xlsx")


def test_results_are_found_among_the_sheets_of_a_workbook():
    results = gather([workbook()], rules_of("workers"))
    assert in_brief(results) == ["Ann=31* Bob=28.5"]
    assert (results.games[0].date, results.games[0].minutes) == (datetime.date(2026, 3, 4), 45)


@pytest.mark.slow
def test_results_are_not_mistaken_for_cards():
    made = workbench("new", "mine", "--extends", "bazaar", "--from", workbook())
    assert made.exit_code == 0, made.stderr
    assert "may list components too" not in workbench("check", "mine").stderr
    sheet = write("results.csv", "Date,Name,Seat,Points\n2026-03-04,Ann,1,3\n2026-03-04,Bob,2,4\n")
    refused = workbench("new", "other", "--extends", "bazaar", "--from", sheet)
    assert refused.exit_code == 2
    assert "holds the results of games, not components" in refused.stderr
