"""`workbench play`, from a script of what a person types."""

import builtins
from pathlib import Path

import pytest

from tests.commands import workbench, write
from tests.replay.playthrough import play, read, saved_game, told
from tests.runs.running import refused
from workbench.tools.replay import session

FIRST_CHOICES = ["1"] * 600
DUEL = ("buckleforest", "--roles", "fox,owl", "--seed", 3, "--save", "game.json")
BOSK = ("bosk", "--players", 2, "--seed", 3, "--save", "game.json")


def moves():
    return read("game.json")["game"]["moves"]


@pytest.mark.slow
@pytest.mark.parametrize("pack", ["buckleforest/advanced", "bosk"])
def test_a_game_is_played_to_its_end_and_replayed_without_its_pack(pack):
    write("mine.yaml", f"extends: {pack}")
    screen = play("mine.yaml", "--seat", 2, "--bots", "greedy,search:10", "--seed", 1, typing=FIRST_CHOICES)
    Path("mine.yaml").unlink()
    (file,) = Path("reports").iterdir()
    assert f"workbench replay {file}" in screen
    assert read(file)["game"]["finish"]["ending"] == "finished"
    story = [line for line in told(file, "--as", "me", "--no-page").splitlines()[4:] if "The path:" not in line]
    on_screen = iter(screen.splitlines())
    assert [line for line in story if line not in on_screen] == []  # and in the same order
    assert any("Final scores" in line for line in story)


@pytest.mark.slow
def test_only_the_persons_own_tokens_are_named():
    screen = play(*DUEL, "--bots", "random", typing=["draw token"] * 5)
    draws = [line.strip() for line in screen.splitlines() if " draws a" in line and "an area" not in line]
    assert {line for line in draws if "Owl draws" in line} == {"Owl draws a token."}
    assert "Fox draws a token." not in draws
    assert "Owl draws a token." not in told("game.json")


@pytest.mark.parametrize(
    ("options", "typing", "explanation"),
    [
        (DUEL, ["draw tokn"], "Did you mean `draw token`?"),
        (DUEL, ["place owl hill up"], "You hold no `owl`."),
        (DUEL, ["place fox nowhere up"], "`nowhere` is not on the table."),
        (DUEL, ["pass"], "You may pass only if you can do nothing else."),
        (DUEL, ["0"], "The choices are numbered from 1 to"),
        (DUEL, ["9" * 5000], "The choices are numbered from 1 to"),
        (DUEL, ["undo"], "there is none to take back"),
        (DUEL, ["draw token / no"], "one answer too many. Nothing on that line was played."),
        (DUEL, ["[bold]\x1b[2J"], "`[bold]\\x1b[2J` is not possible now."),
        (BOSK, ["plant 4 h8"], "The crossings run from a1 to g7. Nothing on that line was played."),
        (BOSK, ["/"], "is not possible now"),
    ],
)
def test_a_mistake_is_explained_and_the_question_stands(options, typing, explanation):
    screen = play(*options, typing=[*typing, "1", "quit"])
    assert explanation in screen
    assert "\x1b" not in screen
    assert moves()[0].startswith(("place fox", "plant 1"))


@pytest.mark.slow
def test_a_whole_turn_can_be_typed():
    screen = play(*BOSK, typing=["Plant 4 C3", "plant 3", "c3", "rules meadow"])
    assert "A tree stands there already." in screen
    assert "Meadow (terrains): No effect." in screen
    assert moves()[::2] == ["plant 4 c3", "plant 3"]


def test_rules_finds_a_component_by_the_id_that_the_menu_shows():
    screen = play(*DUEL, "--set", "tokens.mimic.name=Copy Cat", typing=["rules mimic", "rules copy cat"])
    assert screen.count("Copy Cat (neutral tokens): In a battle here") == 2


@pytest.mark.slow
def test_undo_goes_back_to_the_very_position():
    play(*DUEL, typing=["1", "draw token", "2"])
    direct = read("game.json")
    Path("game.json").unlink()
    screen = play(*DUEL, typing=["1", "3", "draw token", "undo", "undo", "draw token", "2"])
    assert "You take back `draw token`." in screen
    assert read("game.json") == direct


@pytest.mark.slow
@pytest.mark.parametrize("options", [DUEL, BOSK])
def test_ctrl_c_and_the_end_of_input_lose_nothing(options, monkeypatch):
    play(*options, typing=["1"] * 9)
    unbroken, answers = read("game.json"), ["1"] * 3
    Path("game.json").unlink()

    def answer_then_interrupt(prompt):
        if not answers:
            raise KeyboardInterrupt
        return answers.pop()

    with monkeypatch.context() as patch:
        patch.setattr(builtins, "input", answer_then_interrupt)
        assert "workbench play --resume game.json" in play(*options, status=130)
    assert "workbench play --resume game.json" in play("--resume", "game.json", typing=["1"] * 2)
    play("--resume", "game.json", typing=["1"] * 4)
    assert read("game.json") == unbroken


@pytest.mark.slow
def test_a_saved_game_of_the_first_format_can_be_finished():
    assert "Final scores" in play("--resume", saved_game("buckleforest"), typing=FIRST_CHOICES)


def test_a_full_disk_is_never_passed_off_as_saved(monkeypatch):
    def fail(*_):
        raise OSError(28, "full")

    monkeypatch.setattr(session, "write_saved", fail)
    screen = play(*DUEL, typing=["1", "1"], status=2)
    assert screen.count("No space left on device") == 1
    assert "The game is saved" not in screen


@pytest.mark.slow
def test_an_effect_that_runs_away_is_named_and_the_game_kept():
    growth = "wizards.fox.on_faceup=[gain: 999999, gain: 999999]"
    assert "made a number beyond" in play(*DUEL, "--set", growth, typing=["draw token", "1"], status=2)
    assert moves()[0] == "draw token"
    assert "unfinished" in told("game.json")
    again = workbench("examples", "runaway-examples.yaml")
    assert again.exit_code == 1
    assert f"Move {len(moves()) + 1} breaks the game" in again.stdout
    assert "made a number beyond" in play("--resume", "game.json", typing=["1"], status=2)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "Name a pack"),
        (("bosk", "--players", 5), "for 2 to 4 players"),
        (("bosk", "--seat", 4), "The seats run from 1 to 3"),
        (("bosk", "--players", 4, "--bots", "greedy,random"), "one for each rival"),
        (("bosk", "--bots", "gredy"), "Did you mean `greedy`?"),
        (("bosk", "--save", "mine.txt"), "there already"),
        (("--resume", "mine.txt"), "Name a file that `workbench play` saved"),
        (("--resume", "mine.txt", "--seed", 0), "Leave --seed out"),
        (("openspiel:tic_tac_toe",), "cannot be replayed or played by hand"),
    ],
)
def test_bad_options_leave_no_file(arguments, message):
    if "openspiel" in str(arguments):
        pytest.importorskip("pyspiel")
    write("mine.txt", "mine")
    assert message in refused("play", *arguments)
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("mine.txt", "mine")]
