"""What a run leaves beside its figures: CSV downloads, the command that repeats it, and the index."""

import base64
import csv
import html
import io
import json
import re
import shlex
import shutil
from pathlib import Path

import pyarrow.parquet as pq
import pytest

from tests.commands import ROOT, workbench, workbench_json, write
from tests.runs.running import interrupted
from workbench.pages.csv_files import as_csv
from workbench.runs import request, store

pytestmark = pytest.mark.usefixtures("in_empty_folder")

SMALL = ("--players", 2, "--bots", "random", "--games", 30)


def read_csv(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"), newline="")))


def downloads(page):
    found = re.findall(r'download="(.*?)" href="data:.*?base64,(.*?)"', Path(page).read_text(encoding="utf-8"))
    return {name: base64.b64decode(data).decode() for name, data in found}


def command_in(page):
    command = re.search(r'<pre class="command"><code>(.*?)</code>', Path(page).read_text(encoding="utf-8"))[1]
    return shlex.split(html.unescape(command))[1:]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", " =1", "\uff1d1", '"=1"'])
def test_a_cell_that_would_be_a_formula_is_marked_as_text(text):
    (heading,), (cell,) = read_csv(as_csv([text], [[text]]))
    assert heading == cell
    assert cell.startswith("'")
    assert cell.replace("'", "").strip() == text.strip()


def test_control_characters_are_spelt_out_as_on_the_page():
    (heading,), (cell,) = read_csv(as_csv(["a\x00b"], [["\x1b[31mRed\u202e\x07\ud800"]]))
    assert (heading, cell) == (r"a\x00b", r"\x1b[31mRed\u202e\x07\ud800")


@pytest.mark.slow
def test_a_figure_that_few_games_gave_says_how_few():
    document = workbench_json("playtest", "buckleforest", *SMALL[:-1], 40)
    measures, files = document["cells"][0]["measures"], downloads(document["report"])
    heading, *rows = read_csv(files["tokens.csv"])
    owl = next(dict(zip(heading, row, strict=True)) for row in rows if row[3].startswith("Owl"))
    games = measures["tokens_played"][owl["token"]]["games"]
    assert int(owl["games"]) <= int(owl["played games"]) == games < 30
    page = Path(document["report"]).read_text(encoding="utf-8")
    assert f">only {games} games<" in page
    assert "only 40 games<" not in page


def test_other_cells_are_left_as_they_are():
    rows = read_csv(as_csv("abcde", [['Café, "1-2"', -0.25, -3, None, "x;=1\n=2"]]))
    assert rows[1] == ['Café, "1-2"', "-0.25", "-3", "", "x;'=1\n'=2"]


@pytest.mark.slow
def test_downloads_hold_the_figures_of_the_json_and_the_pack_that_was_played():
    pack = write("p.yaml", 'extends: buckleforest\ntokens: {mimic: {name: "=cmd()"}, blank: {name: Windfall}}')
    document = workbench_json("playtest", pack, *SMALL, "--set", "areas.hill.score=-2")
    (cell,), files = document["cells"], downloads(document["report"])
    tables = {name: read_csv(text) for name, text in files.items() if name.endswith(".csv")}
    assert sorted(tables) == ["areas.csv", "distributions.csv", "figures.csv", "match-ups.csv", "tokens.csv"]
    assert all(len(row) == len(rows[0]) for rows in tables.values() for row in rows)

    seat = next(row for row in tables["figures.csv"] if row[3] == "seat 2")
    assert list(map(float, seat[5:])) == pytest.approx(
        [cell["seats"][1][key] for key in ("value", "low", "high")], abs=1e-6
    )
    tokens = {row[3]: dict(zip(tables["tokens.csv"][0], row, strict=True)) for row in tables["tokens.csv"]}
    assert float(tokens["'=cmd()"]["played"]) == pytest.approx(
        cell["measures"]["tokens_played"]["=cmd()"]["value"], abs=1e-6
    )
    assert (tokens["Windfall (blank)"]["fired"], tokens["Windfall (windfall)"]["copies"]) == ("", "6")
    assert next(row for row in tables["areas.csv"] if row[3] == "Hill")[6] == "-2"
    assert sum(int(row[5]) for row in tables["distributions.csv"] if row[2] == "Turns") == 30
    assert workbench_json("playtest", write("copy.yaml", files["pack.yaml"]), *SMALL, "--no-report")["cells"] == [cell]


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments",
    [
        (
            "playtest",
            "my $pack.yaml",
            "--bots",
            "random",
            "--bots",
            "greedy,random",
            "--roles",
            "owl,fox",
            "--games",
            9,
        ),
        ("playtest", "buckleforest", *SMALL, "--seed", 0, "--precision", 20.5, "--set", 'name="A $B"'),
        ("compare", "buckleforest", "my $pack.yaml", *SMALL, "--set", "tokens.blank.count=1"),
        ("sweep", "buckleforest", *SMALL, "--seed", 7, "--vary", "areas.hill.score=1,9"),
    ],
    ids=lambda arguments: arguments[0],
)
def test_the_command_on_the_page_plays_the_same_games(arguments):
    write("my $pack.yaml", "extends: buckleforest/mean")
    first = workbench_json(*arguments)
    again = workbench_json(*command_in(first["report"]), "--no-report")
    assert (again["cells"], again["findings"]) == (first["cells"], first["findings"])
    assert any(name.endswith(".csv") for name in downloads(first["report"]))


@pytest.mark.slow
def test_only_the_first_games_are_reviewed_however_the_run_is_played_and_stored(monkeypatch):
    monkeypatch.setattr(request, "REVIEWED_GAMES", 130)
    run = ("playtest", "buckleforest", "--players", "2-3", "--bots", "random", "--games", 500)
    whole = workbench_json(*run, "--out", "whole")
    assert whole["cells"][1]["measures"]["shut_outs"]["share"]["games"] == 130
    assert "From the first 130 games between 3 random bots." in Path(whole["report"]).read_text(encoding="utf-8")
    assert pq.read_table("whole/games.parquet")["review_stages"].null_count == 2 * 370
    assert workbench_json("report", "whole") == whole

    monkeypatch.setattr(store, "BYTES_PER_ROW_GROUP", 1)
    interrupted(*run, "--out", "parts", "--no-report", after=2)
    assert workbench_json(*run, "--out", "parts", "--resume", "--no-report")["cells"] == whole["cells"]
    assert pq.read_table("parts/games.parquet").equals(pq.read_table("whole/games.parquet"))


@pytest.mark.slow
def test_a_run_begun_before_there_were_reviews_can_be_finished():
    run = ("playtest", "buckleforest", "--players", 2, "--bots", "random", "--games", 500, "--no-report", "--out")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(request, "REVIEWED_GAMES", 0)
        interrupted(*run, "old", after=1)
    path = Path("old/run.unfinished/run.json")
    record = json.loads(path.read_text()) | {"code": "earlier"}
    del record["settings"]["reviewed_games"]
    path.write_text(json.dumps(record))
    finished = workbench_json(*run, "old", "--resume")
    assert finished["cells"][0]["digest"] == workbench_json(*run, "new")["cells"][0]["digest"]
    assert '"How are battles won?"' in finished["caveats"][-1]


@pytest.mark.slow
def test_the_index_lists_each_run_with_its_main_finding_newest_first():
    shutil.copytree(ROOT / "tests/fixtures/format-1-bosk", "reports/no page")
    Path("reports/no page/moved").symlink_to("nowhere")
    Path("reports/loop").symlink_to("loop")
    Path("reports/notes").mkdir()
    first = workbench_json("playtest", "buckleforest", *SMALL, "--set", "name=<i>A & B</i>", "--out", "reports/a #1")
    second = workbench_json("compare", "buckleforest", *SMALL, "--set", "tokens.blank.count=1")
    index = Path("reports/index.html").read_text(encoding="utf-8")
    assert re.findall(r'<a href="(.*?)"', index) == [
        f"./{Path(second['run']).name}/report.html",
        "./a%20%231/report.html",
    ]
    assert "&lt;i&gt;A &amp; B&lt;/i&gt;</a>" in index
    assert all(each["findings"][0].split(". ")[0] in html.unescape(index) for each in (first, second))
    assert 'workbench report "reports/no page"' in html.unescape(index)
    assert "notes" not in index.partition("<body")[2]

    shutil.rmtree("reports/a #1")
    assert workbench("report", "reports/no page").exit_code == 0
    links = re.findall(r'<a href="(.*?)"', Path("reports/index.html").read_text(encoding="utf-8"))
    assert links[1:] == ["./no%20page/report.html"]


@pytest.mark.slow
def test_the_index_lists_sheets_to_print():
    assert workbench("print", "bosk").exit_code == 0
    assert re.search(r'print-bosk/print.html">Bosk</a>', Path("reports/index.html").read_text(encoding="utf-8"))


@pytest.mark.slow
def test_an_index_never_replaces_a_users_file_or_appears_in_their_folders():
    Path("reports").mkdir()
    write("reports/index.html", "mine")
    for options in ((), ("--out", "elsewhere/run")):
        assert workbench("playtest", "buckleforest", *SMALL, *options).exit_code == 0
    assert Path("reports/index.html").read_text() == "mine"
    assert not Path("elsewhere/index.html").exists()


@pytest.mark.slow
def test_wizards_that_share_a_name_each_keep_their_figures():
    (cell,) = workbench_json("playtest", "buckleforest", *SMALL, "--set", "wizards.owl.name=Fox", "--no-report")[
        "cells"
    ]
    assert list(cell["roles"])[:3] == ["Fox (fox)", "Fox (owl)", "Gale"]
