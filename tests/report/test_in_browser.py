from dataclasses import replace

import pytest

from tests.browser import assert_page_is_sound, chromium, opened
from tests.stats.simulated import DESCRIPTION, analysis_of, simulated_tally, uniform, write_report
from workbench.runs.settings import Cell

pytestmark = pytest.mark.browser


def test_report_is_sound_with_many_games_or_one(tmp_path):
    cells = Cell(("greedy", "random"), 500), uniform("random", 2, 1)
    write_report(analysis_of(*map(simulated_tally, cells)), tmp_path / "report.html")
    assert_page_is_sound(tmp_path / "report.html")


def test_pack_text_stays_text(tmp_path):
    script = "</script><script>window.ran=1</script>"
    names = (script, "<b>bold</b>", 'a&amp;"b"', "%{x}", "<!--<script>", "007")
    description = replace(DESCRIPTION, title=script, role_noun=script, credit=script, role_names=names)
    tally = simulated_tally(uniform("greedy", 2, 500), role_edge=0.3)
    write_report(analysis_of(tally, description=description, changes=(script,)), tmp_path / "report.html")
    ranked = sorted(names, key=lambda name: -tally.role_wins[names.index(name)].mean)
    with opened(tmp_path / "report.html") as (page, faults):
        assert page.inner_text("h1") == script
        assert page.locator("#roles .ytick").all_text_contents() == [f"{script[:11]}…{script[-6:]}", *ranked[1:]]
        page.locator("#roles .point").nth(ranked.index(names[1])).hover(force=True)
        assert page.locator("#roles .hovertext").text_content().startswith("<b>bold</b>")
        assert page.evaluate("window.ran") is None
    assert not faults


def test_the_check_notices_each_kind_of_fault(tmp_path):
    path = tmp_path / "report.html"
    write_report(analysis_of(simulated_tally(uniform("greedy", 2, 50))), path)
    (tmp_path / "beside.css").write_text("")
    faults = """
        <link rel="stylesheet" href="beside.css"><div style="width: 900px">wide</div>
        <div class="chart" aria-label="axes only">
        <script type="application/json">{"data": [{"x": [], "y": []}], "layout": {"height": 99}}</script></div>
        <script>console.error("grumble"); throw new Error("crash")</script>"""
    page = path.read_text(encoding="utf-8").replace("Content-Security-Policy", "none")
    path.write_text(page.replace("</main>", faults + "</main>"), encoding="utf-8")
    with pytest.raises(AssertionError) as failure:
        assert_page_is_sound(path)
    for fault in ("console error: grumble", "page error: crash", "beside.css", "empty chart: axes only", "wider"):
        assert fault in str(failure.value)


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip.Exception), ("1", pytest.fail.Exception)])
def test_a_missing_browser_skips_except_in_ci(monkeypatch, ci, outcome):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("CI", ci)
    with pytest.raises((pytest.skip.Exception, pytest.fail.Exception), match="No Chromium") as stopped:
        chromium()
    assert stopped.type is outcome
