"""Asking with forms."""

from datetime import datetime
from pathlib import Path

import pytest

from tests.commands import workbench, write
from tests.studio.conftest import TABLET
from tests.studio.test_desk import GOAL, rewrite
from tests.studio.test_server import fits, shows
from workbench.engine.contrast import contrasts
from workbench.engine.variants import with_changes
from workbench.inputs.packs.changes import parse_change
from workbench.tools.studies.store import TUNED_FILE
from workbench.tools.studio.ask.answers import Answer, answers_of
from workbench.tools.studio.ask.questions import Question, Span, command_for, numbers_in
from workbench.tools.tune.tuned_pack import as_extension


def span(low, high, path="numbers.goal"):
    return {"path": path, "low": low, "high": high}


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ({"kind": "compare"}, "Choose what to compare"),
        ({"kind": "compare", "other": "../elsewhere"}, "no longer there"),
        ({"kind": "compare", "earlier": 7}, "cannot be played"),
        ({"kind": "sweep", "spans": [span(5, 5)]}, "at least two values"),
        ({"kind": "sweep", "spans": [span(1, 2, "numbers.gaol")]}, "no longer has that number"),
        ({"kind": "tune", "spans": [span(1, 2), span(3, 4)]}, "each only once"),
        ({"kind": "playtest", "games": 0}, "Ask for 1 to"),
        ({"kind": "new"}, "did not understand"),
    ],
)
def test_a_question_that_makes_no_sense_is_refused_at_once(studio, question, message):
    desk = studio.open("pig")
    assert message in studio.fetch("/ask/start", question).json["problems"][0]["text"]
    assert not desk.reports.exists()


def test_runs_stay_in_the_packs_folder(studio):
    studio.open_copy("pig")
    Path("mine/reports").symlink_to(Path.cwd())
    assert "leads out of the pack's folder" in studio.fetch("/ask/start", {"kind": "playtest"}).text


def test_numbers_are_offered_in_the_designers_words(studio):
    numbers = {each.path: (each.name, each.value) for each in numbers_in(studio.open("bazaar").reading.pack)}
    assert numbers["cards.ruby.cost"] == ("Ruby's cost", 6)
    assert numbers["counters.coins.start"] == ("Coins: start", 3)
    assert not any(path.startswith("targets") for path in numbers)


@pytest.mark.slow
def test_the_commands_take_what_the_forms_give_and_impact_gives_strengths(studio, monkeypatch):
    desk = studio.open_copy("kuhn-poker")
    rewrite(desk, b"start: 1", b"start: 2")
    monkeypatch.chdir(desk.workspace)
    assert desk.strengths() is None
    few = {"bots": "random", "games": 4, "players": 2}
    for number, question in enumerate(
        (
            Question("compare", earlier=0, **few),
            Question("compare", other="shipped:kuhn-poker", **few),
            Question("compare", change=("counters.stake.start", 3), **few),
            Question("impact", **few),
        )
    ):
        (run := desk.reports / str(number)).mkdir(parents=True)
        result = workbench(*command_for(question, desk, run), "--no-report")
        assert result.exit_code == 0, result.stderr
        if question.kind == "compare":
            assert f"from {2 if question.change else 1} to {3 if question.change else 2}" in " ".join(
                result.stdout.split()
            )
    assert ("cards", "k") in desk.strengths().of
    assert not desk.strengths().is_stale
    desk.undo()
    assert desk.strengths().is_stale
    sweep = Question("sweep", spans=(Span("numbers.goal", -2, 10, 4),))
    assert "--vary=numbers.goal=-2..10:4" in command_for(sweep, desk, run)


@pytest.mark.browser
def test_a_playtest_is_stopped_and_its_report_works_after_a_restart(studio):
    desk = studio.open_copy("pig")
    rewrite(desk, GOAL, b"goal: 10")
    write("mine/json.py", "raise SystemExit")  # a designer's file is never taken for a module
    page = studio.page("/ask/")
    page.get_by_label("Players").select_option("2")
    page.get_by_label("Played by").select_option("random")
    page.get_by_label("Games", exact=True).fill("1000000")
    page.get_by_role("button", name="Ask").click()
    shows(page.locator(".running"), "of 1,000,000 games")
    assert "busy with another question" in studio.fetch("/ask/start", {"kind": "verify"}).text
    page.get_by_role("button", name="Stop").click()
    shows(page.locator("[data-ending=stopped]"), "partial")
    assert page.get_by_role("button", name="Carry on").is_visible()

    page.goto("about:blank")
    studio.studio.close()
    studio.open("mine").undo()
    page.goto("/ask/")
    shows(page.locator("#answers"), "This is about edit 1, and the pack has changed since.")
    assert not page.get_by_role("button", name="Carry on").count()
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Open the report").click()
    opened.value.wait_for_selector("body.drawn", state="attached")
    with opened.value.expect_download() as download:
        opened.value.locator(".downloads a").first.click()
    assert Path(download.value.path()).read_text(encoding="utf-8-sig").startswith("players")


@pytest.mark.browser
def test_a_sweep_is_asked_by_keyboard_on_a_tablet_and_its_refusal_is_shown(studio):
    desk = studio.open("kuhn-poker")
    page = studio.page("/ask/", TABLET)
    page.get_by_label("Playtest").focus()
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "Tab", "Tab"):
        page.keyboard.press(key)
    page.keyboard.type("-999")
    page.keyboard.press("Enter")
    shows(page.locator(":focus"), "Sweep of J's rank from -999 to 3")
    shows(page.locator("[data-ending=refused]"), "Add a step")
    assert "--vary" not in page.inner_text("#answers")
    assert fits(page)
    assert not any(desk.reports.iterdir())
    assert not answers_of(desk).running


def test_tuned_numbers_go_into_the_designers_files_as_one_version(studio):
    desk, files = studio.open_copy("bazaar"), (Path("mine/pack.yaml"), Path("mine/cards.csv"))
    before = [file.read_text() for file in files]
    found = {"numbers.wage": 2, "cards.ruby.cost": 9, "counters.coins.start": 6}
    found |= {"cards.velvet.on_play.steal": 1, "scoring.sets.times.1": 5}
    tuned = with_changes(desk.reading.pack, [parse_change(f"{path}={value}") for path, value in found.items()])
    (run := desk.reports / "run").mkdir(parents=True)
    (run / TUNED_FILE).write_text(as_extension(tuned, found, run))
    question = Question("tune", spans=tuple(Span(path, 0, 9) for path in (*found, "numbers.set_bonus")))
    answers_of(desk).by_run["run"] = Answer(question, "Tuning", datetime.now(), 0, "finished")
    assert "Use these numbers" in studio.fetch("/ask/").text
    assert "the starting amount of coins goes from 3 to 6" in studio.fetch("/ask/use", {"run": "run"}).json["said"]
    assert not contrasts(desk.reading.pack, tuned)
    edited = before[0].replace("wage: 3", "wage: 2").replace("steal: 2", "steal: 1").replace("start: 3", "start: 6")
    assert files[0].read_text() == edited.replace("[set_bonus,", "[5,")
    assert "Use these numbers" not in studio.fetch("/ask/").text
    assert "has changed since" in studio.fetch("/ask/use", {"run": "run"}).text
    desk.undo()
    assert [file.read_text() for file in files] == before
