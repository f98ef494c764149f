import pickle
import re
from pathlib import Path

import pyarrow.compute as pc
import pyarrow.parquet as pq
import pytest
from plotly.graph_objects import Figure

from tests.commands import workbench_json, write
from tests.studies.studying import without_paths
from workbench import WorkbenchError, compare, load_pack, playtest
from workbench.api.figures import figures_of
from workbench.pages.page import Page, Section
from workbench.pages.pieces import Charts, LegendEntry, Panel, Paragraph

PACK, HOSTILE = "buckleforest/advanced", "<script>$x$"
CHANGES = {"tokens.truce.count": 1, "targets.turns": "10..20"}
OPTIONS = {"changes": CHANGES, "players": range(2, 4), "bots": "random", "games": 60, "seed": 7}
FLAGS = ("--set", "tokens.truce.count=1", "--set", "targets.turns=10..20", "--players", "2-3", "--bots", "random")


@pytest.fixture(scope="module")
def played():
    return playtest(PACK, **OPTIONS)


@pytest.fixture(scope="module")
def compared():
    return compare(PACK, **OPTIONS)


def printed_by(command):
    return without_paths(
        workbench_json(command, PACK, *FLAGS, "--games", 60, "--seed", 7, "--out", "run", "--no-report")
    )


@pytest.mark.slow
def test_a_playtest_has_the_commands_document_and_games(played):
    document = played.to_dict()
    assert without_paths(document) == printed_by("playtest")
    assert (document["run"], document["report"]) == (None, None)
    assert list(played.findings) == document["findings"]
    assert played.to_arrow().equals(pq.read_table("run/games.parquet"))


@pytest.mark.slow
def test_a_comparison_has_the_commands_document_and_both_sides_games(compared, played):
    assert without_paths(compared.to_dict()) == printed_by("compare")
    games = compared.to_arrow()
    assert games["side"].to_pylist() == (["first"] * 60 + ["second"] * 60) * 2
    second = games.filter(pc.field("side") == "second").drop_columns("side")
    assert second.equals(played.to_arrow().select(second.column_names))


@pytest.mark.slow
def test_either_side_may_be_a_loaded_pack_with_changes_of_its_own():
    first = load_pack("buckleforest", changes={"areas.hill.score": 7, "tokens.mimic.count": 1})
    result = compare(first, changes={"areas.hill.score": 8}, bots="random", games=5)
    assert result.to_dict()["content"] == [{"path": "areas.hill.score", "first": "7", "second": "8"}]
    assert "is buckleforest with areas.hill.score=7, tokens.mimic.count=1, and the second is " in repr(result)
    assert "is buckleforest with tokens.mimic.count=1 and areas.hill.score=8." in repr(result)


@pytest.mark.slow
def test_a_result_is_not_changed_through_what_it_gives_and_can_be_pickled(played):
    played.to_dict()["cells"].clear()
    copy = pickle.loads(pickle.dumps(played))
    assert len(copy.to_dict()["cells"]) == 2
    assert copy.to_arrow().equals(played.to_arrow())


@pytest.mark.slow
def test_figures_stand_alone_and_show_the_documents_numbers(played, compared):
    figures = played.figures()
    for title, figure in (figures | compared.figures()).items():
        assert isinstance(figure, Figure)
        assert figure.layout.title.text.startswith(title[:20])
    shares = [seat["value"] for seat in played.to_dict()["cells"][1]["seats"]]
    (seats,) = (trace for figure in figures.values() for trace in figure.data if list(trace.x or ()) == shares)
    assert seats.showlegend
    assert "random" in seats.name


def test_traces_are_named_by_colour_and_every_label_stays_text():
    traces = [{"type": "scatter", "marker": {"color": colour}} for colour in ("red", "grey", "blue")]
    legend = [LegendEntry(HOSTILE, "blue", "*"), LegendEntry("real", "red", "*"), LegendEntry("lake", "teal", "*")]
    charts = Charts(HOSTILE, HOSTILE, [Panel("", legend, {"data": traces, "layout": {}})] * 2)
    figures = figures_of(Page("", "", "", [], [], [Section("", "", "", [charts])]))
    assert list(figures) == [HOSTILE, f"{HOSTILE} (2)"]
    figure, safe = figures[HOSTILE], "&lt;script&gt;&#36;x&#36;"
    assert [trace.showlegend and trace.name for trace in figure.data] == ["real", False, safe, "lake"]
    assert figure.layout.title.text == figure.layout.title.subtitle.text == safe


def test_a_chart_with_no_caption_takes_the_paragraph_above_it():
    pieces = [Paragraph("From 9 games."), Charts("", "", [Panel("Leads", [], {"data": [], "layout": {}})])]
    figures = figures_of(Page("", "", "", [], [], [Section("", "", "", pieces)]))
    assert figures["Leads"].layout.title.subtitle.text == "From 9 games."


@pytest.mark.slow
def test_a_packs_text_stays_text_in_a_notebook_and_a_terminal():
    result = compare("buckleforest", changes={"tokens.mimic.name": f"{HOSTILE}\x1b"}, bots="random", games=2)
    assert "&lt;script&gt;" in result._repr_html_()
    assert not re.search("<script|\x1b", result._repr_html_())
    assert "\x1b" not in repr(result)
    assert "The two sides play alike" in repr(result)


@pytest.mark.slow
def test_findings_and_warnings_are_safe_to_print():
    pack = load_pack("buckleforest", changes={"tokens.blank": {"name": "Dud\x1b", "text": "Win."}})
    result = compare("buckleforest", pack, changes={"rulings.final_tie": "most_areas"}, bots="random", games=2)
    assert "Dud\\x1b" in pack.warnings[0]
    assert "\x1b" not in "".join((*result.findings, *result.warnings))


@pytest.mark.slow
def test_the_report_replaces_a_report_but_nothing_else(played, compared):
    page = played.write_report("new/folder/page.html")
    assert "What do the games look like?" in page.read_text(encoding="utf-8")
    assert "What did the change do?" in compared.write_report(page).read_text(encoding="utf-8")
    assert list(page.parent.iterdir()) == [page]
    write("notes.html", "mine")
    refused = {"notes.html": "not a report", "new": "is a folder", "notes.html/x": "Cannot write", "a.pdf": "in .html"}
    for path, message in refused.items():
        with pytest.raises(WorkbenchError, match=message):
            played.write_report(path)
    assert Path("notes.html").read_text() == "mine"
