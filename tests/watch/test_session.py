"""What the page says as edits come and go, on real games."""

import re
import shlex
from pathlib import Path

import pytest

from tests.commands import workbench_json, write
from tests.watch.desk import LOPSIDED, MISSPELT, PLAIN, RUNAWAY, Desk
from workbench.tools.watch import edits, playing

FEWER = PLAIN + "tokens:\n  blank: {count: 2}\n"
ONLY_TWO = PLAIN + "setup: {most_players: 2}\n"


@pytest.fixture
def games_played(monkeypatch):
    """The size of each chunk that has been counted."""
    sizes, add = [], playing.CellGames.add
    monkeypatch.setattr(playing.CellGames, "add", lambda pile, games: (sizes.append(len(games.game)), add(pile, games)))
    return sizes


@pytest.mark.slow
def test_before_any_edit_the_baseline_has_figures_targets_and_warnings():
    desk = Desk(
        LOPSIDED + "targets: {seat_advantage: 3, turns: 1..999}\ntokens:\n  idea: {count: 1, text: Win.}"
    ).play()
    assert desk.session.answer.headline == "With 3 players (random bots), seat 1's wins are above an even share."
    assert [desk.rows[key].verdict for key in ("first_player_advantage", "seat_2")] == ["above even", "below even"]
    for words in ("misses its target for seat advantage", "1 to 999 met", "cannot show balance", "Bots are not people"):
        assert words in desk.text
    assert "Warning. mine.yaml:6" in desk.text


@pytest.mark.slow
def test_the_command_offered_gives_the_same_figures_in_the_same_words():
    desk = Desk(changes=("tokens.blank.count=3",), seed=7).play().save(LOPSIDED).play()
    for edit in desk.session.history.edits:
        name, content = edit.download(None)
        Path(name).write_bytes(content)
    command = re.search(r"workbench (compare .* --seed 7)", desk.text)[1]
    report = workbench_json(*shlex.split(command), "--no-report")
    (cell,) = report["cells"]
    assert desk.rows.keys() == cell["differences"].keys()
    for key, theirs in cell["differences"].items():
        ours = desk.rows[key].estimate
        assert ours.value == theirs["value"]
        assert ours.low < theirs["low"] < theirs["high"] < ours.high
    opening = "With 3 players (random bots), the change raises"
    assert desk.session.answer.headline.startswith(opening)
    assert desk.session.answer.headline in str(report["findings"])


@pytest.mark.slow
def test_answers_tighten_and_a_newer_save_cancels_older_work(games_played, monkeypatch):
    desk, widths = Desk(games=960).play(), []
    note_answer = desk.session.note_answer

    def look(question, answer, progress):
        note_answer(question, answer, progress)
        widths.append(desk.rows["turns"].estimate.high - desk.rows["turns"].estimate.low)
        if len(widths) == 3:
            desk.save(FEWER)

    monkeypatch.setattr(desk.session, "note_answer", look)
    desk.save(LOPSIDED).play()
    assert widths[3:] == sorted(widths[3:], reverse=True)
    assert sum(games_played) == 960 + 120 + 960
    assert "Against the original, in 120 games a side" in desk.session.history.edits[1].outcome


@pytest.mark.slow
def test_comments_names_and_earlier_versions_need_no_new_games(games_played):
    desk = Desk().play().save(FEWER).play()
    figures = desk.rows
    assert "Blank. Count: 2, from" in desk.text
    assert "only comments" in desk.save(FEWER + "# Better?\n").play().text
    assert "left the pack as it was in edit 2" in desk.save(FEWER + "# Better?\n").play().text
    assert "only names, notes or targets" in desk.save(FEWER.replace("{", "{name: Dud, ")).play().text
    assert "Blank's name (not written) Dud" in desk.text
    assert "Nothing that affects play differs from the baseline." in desk.save(PLAIN).play().text
    assert "plays just as edit 1 did" in desk.save(FEWER).play().text
    assert desk.rows == figures
    assert sum(games_played) == 2 * 120


@pytest.mark.slow
def test_any_edit_can_be_the_baseline_and_be_had_back():
    desk = Desk().save(LOPSIDED + "# Generous\n")
    for text in (FEWER, FEWER + "#\n", PLAIN):
        desk.save(text)
    generous = desk.session.history.edits[1]
    assert generous.loaded is None
    assert desk.session.choose_baseline(1)
    assert desk.play().rows["first_player_advantage"].verdict == "lower"
    assert generous.download(0) == ("mine.yaml", f"{LOPSIDED}# Generous\n".encode())
    assert not desk.session.choose_baseline(9)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "error"),
    [(MISSPELT, "Did you mean `count`?"), (RUNAWAY, "made a number beyond"), (ONLY_TWO, "not 3")],
    ids=["misspelt", "runaway", "against the options"],
)
def test_a_broken_save_keeps_the_last_good_result(text, error):
    desk = Desk(players="3").save(LOPSIDED).play()
    figures = desk.rows
    assert error in desk.save(text).play().text
    assert "The results below are those of edit 1." in desk.text
    assert desk.rows == figures
    assert not desk.session.choose_baseline(2)
    assert "last save" not in desk.save(LOPSIDED).text


@pytest.mark.parametrize("text", [MISSPELT, RUNAWAY], ids=["misspelt", "runaway"])
@pytest.mark.slow
def test_after_a_broken_start_the_first_good_save_is_the_baseline(text):
    desk = Desk(text).play()
    assert "Put it right and save again." in desk.text
    assert "Put it right and save again." in desk.save(text).play().text
    assert "which is the baseline" in desk.save(PLAIN).play().text


@pytest.mark.slow
def test_a_baseline_that_breaks_a_game_gives_way():
    assert "The baseline is now edit 1, because the original broke a game." in Desk(RUNAWAY).save(PLAIN).play().text


@pytest.mark.slow
def test_a_new_range_of_players_is_compared_where_the_two_overlap():
    desk = Desk().save(ONLY_TWO).play()
    assert "With 2 players (random bots) on the same deals" in desk.text
    desk.session.choose_baseline(1)
    assert "has no number of players in common" in desk.save(PLAIN + "setup: {fewest_players: 4}").play().text
    assert "games with 4 players" in desk.text


@pytest.mark.slow
def test_another_game_is_shown_on_its_own():
    desk = Desk().save("extends: bosk").play()
    assert "Edit 1 is for another game than the baseline, so these are its own figures." in desk.text
    assert "workbench compare" not in desk.text


@pytest.mark.slow
def test_a_new_wizard_is_set_against_an_even_share():
    desk = Desk().save(PLAIN + "wizards:\n  newt: {count: 20, in_hand: 5, strength: 9}\n  fox: remove").play()
    assert desk.rows["role:newt"].verdict == "above even"
    assert "role:fox" not in desk.rows


@pytest.mark.slow
def test_each_player_count_and_line_up_gets_its_figures():
    desk = Desk(players="2-3", bots=("random", "greedy,random"), games=12).save(FEWER).play()
    assert [board.key for board in desk.session.answer.boards] == [
        "random,random",
        "greedy,random",
        "random,random,random",
    ]
    assert "--players 2,3 --bots random --bots greedy,random --games 12" in desk.text


@pytest.mark.slow
def test_a_long_day_forgets_old_games_and_edits_but_never_the_baseline(monkeypatch, games_played):
    monkeypatch.setattr(edits, "MOST_EDITS", 4)
    monkeypatch.setattr(playing, "MOST_GAMES", 20)
    desk = Desk(games=20).save(FEWER)
    desk.session.choose_baseline(1)
    for count in (3, 4, 5, 6, 3):
        desk.save(FEWER.replace("2", str(count))).play()
    assert [edit.number for edit in desk.session.history.edits] == [0, 1, 5, 6]
    assert "3 of the oldest were dropped" in desk.text
    assert sum(games_played) == 20 * 6


@pytest.mark.slow
def test_a_change_to_a_parent_is_an_edit_too():
    write("base.yaml", PLAIN)
    desk = Desk("extends: base")
    write("base.yaml", FEWER)
    desk.session.note_save(*desk.wait())
    assert re.search(r"Blank's count goes from \d+ to 2", desk.text)


@pytest.mark.slow
def test_a_name_cannot_reverse_the_words_after_it():
    desk = Desk(PLAIN + 'name: "Mine\\u202e"\n')
    assert "Mine\\u202e" in desk.text
    assert "\u202e" not in desk.page.whole()


@pytest.mark.slow
def test_a_new_role_that_wins_most_games_is_the_headline():
    answer = (
        Desk().save(PLAIN + "wizards: {yew: {count: 10, in_hand: 5, on_game_start: [gain: 40]}}").play().session.answer
    )
    assert answer.label == "Problem"
    assert answer.headline.startswith("With 3 players (random bots), after the change Yew is too strong, winning 100")
