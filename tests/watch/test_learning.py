"""What the page says while its bots learn."""

from types import SimpleNamespace

import pytest

from tests.studies.studying import ORCHARD
from tests.watch.desk import Desk
from workbench.runs.training import teacher
from workbench.tools.watch.stages import Stage

RICH = ORCHARD.replace("crop: 0", "crop: 9")
QUICK = ("learned:5",)
UNCHANGED, LAST = Stage(has_learned_change=False), Stage()

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _nothing_learned(monkeypatch):
    kept = {}

    def save(name, weights, **_):
        kept[name] = weights

    monkeypatch.setattr(teacher, "cache", SimpleNamespace(load=lambda name, *_: kept.get(name), save=save))


def watched(bots=None):
    """A desk, and the last answer and page of each stage that it goes through."""
    desk, shown = Desk(ORCHARD, bots=bots, games=480), {}
    note_answer = desk.session.note_answer

    def look(question, answer, progress):
        note_answer(question, answer, progress)
        shown[answer.stage] = answer, desk.text

    desk.session.note_answer = look
    return desk, shown


def test_with_nothing_learned_it_climbs_from_beginners():
    desk, shown = watched()
    desk.play()
    assert list(shown) == [Stage(5), Stage(25), LAST]
    assert "only 5% of the usual training" in shown[Stage(5)][1]
    assert [answer.is_final for answer, _ in shown.values()] == [False, False, True]


def test_a_save_is_answered_before_it_is_learned_and_those_games_are_not_counted():
    desk, shown = watched(QUICK)
    desk.play()
    shown.clear()
    desk.save(RICH + "targets: {margin: ..99}").play()
    assert list(shown) == [UNCHANGED, LAST]
    early, page = shown[UNCHANGED]
    assert (early.label, early.is_final) == ("Provisional", False)
    assert early.headline.startswith("Before the bots learn the change: with 2 players")
    assert "have not yet learned this change" in page
    assert "seems met" in page
    assert "seems" not in shown[LAST][1]
    settled = desk.rows
    later, shown = watched(QUICK)
    assert later.save(RICH).play().rows == settled
    assert list(shown) == [LAST]
    assert settled != {row.key: row for group in early.boards[0].groups for row in group.rows}


def test_an_edit_of_a_games_own_file_costs_one_lesson_and_going_back_costs_none(monkeypatch):
    desk, shown = watched(QUICK)
    desk.play()
    lessons, trainer = set(), teacher.Trainer.__init__
    monkeypatch.setattr(
        teacher.Trainer, "__init__", lambda own, lesson, *rest: (lessons.add(lesson), trainer(own, lesson, *rest))[1]
    )
    desk.save(RICH).play()
    assert [lesson.is_adapting for lesson in lessons] == [True]
    desk.save(ORCHARD).play()
    shown.clear()
    desk.save(RICH).play()
    assert (list(shown), len(lessons)) == ([LAST], 1)


def test_a_save_interrupts_learning(monkeypatch):
    desk, _ = watched(QUICK)
    desk.play().save(RICH)
    note_progress, saves = desk.session.note_progress, [ORCHARD.replace("crop: 0", "crop: 5")]

    def save_as_learning_begins(question, progress):
        note_progress(question, progress)
        if progress == 0 and saves:
            desk.save(saves.pop())

    monkeypatch.setattr(desk.session, "note_progress", save_as_learning_begins)
    desk.play()
    _, dropped, latest = desk.session.history.edits
    assert "Before the bots learn the change" in dropped.outcome
    assert "480 games a side: With" in latest.outcome
