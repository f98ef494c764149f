"""OpenSpiel's games through the real command, against values known from their game trees."""

import os
import subprocess
import time
from contextlib import suppress

import numpy as np
import psutil
import pytest

from tests.commands import workbench, workbench_json, write
from tests.runs.running import started, wait_until
from workbench.engine.outcome import Ending
from workbench.engine.packs import load_pack
from workbench.games.openspiel.messages import RefusedError
from workbench.games.openspiel.processes import ask
from workbench.inputs.problems import InputError


def design_of(game):
    return load_pack(f"openspiel:{game}").design


def covers(estimate, truth):
    return estimate["low"] <= truth <= estimate["high"] and estimate["high"] - estimate["low"] < 0.04


@pytest.mark.slow
def test_tic_tac_toe_matches_its_game_tree_and_shows_its_draws(tmp_path):
    run = workbench_json("playtest", "openspiel:tic_tac_toe", "--bots", "random", "--out", tmp_path)
    (cell,) = run["cells"]
    first, second, draws = 737 / 1260, 121 / 420, 8 / 63
    assert all(map(covers, [*cell["outright_wins"], cell["draws"]], [first, second, draws]))
    assert all(map(covers, cell["seats"], [first + draws / 2, second + draws / 2]))
    assert {"bot_shares", "first_player_advantage", "margin", "turns", "digest", "endings"} <= set(cell)
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "Draws and outright wins" in page
    assert "Scoring spread is left out" in page
    assert 'id="scores"' not in page
    assert "greedy" not in " ".join(run["findings"])


@pytest.mark.slow
def test_kuhn_poker_matches_its_game_tree_and_its_stakes_are_not_called_lopsided(tmp_path):
    run = workbench_json("playtest", "openspiel:kuhn_poker", "--bots", "random", "--players", 2, "--out", tmp_path)
    (cell,) = run["cells"]
    assert covers(cell["seats"][0], 9 / 16)
    assert covers(cell["outright_wins"][0], 9 / 16)
    assert cell["draws"]["value"] == 0
    assert "lopsided" not in (tmp_path / "report.html").read_text(encoding="utf-8")


@pytest.mark.slow
def test_a_stored_pack_plays_the_same_games_on_any_number_of_threads(tmp_path):
    options = ("--bots", "search:20,random", "--games", 110, "--no-report")
    game = "openspiel:breakthrough(rows=5, columns=3)"
    (one,) = workbench_json("playtest", game, *options, "--jobs", 1, "--out", tmp_path / "a")["cells"]
    (two,) = workbench_json("playtest", tmp_path / "a/pack.yaml", *options, "--jobs", 2, "--out", tmp_path / "b")[
        "cells"
    ]
    assert one["digest"] == two["digest"]
    assert one["bot_shares"]["search:20"]["low"] > 0.5


@pytest.mark.parametrize(("game", "line_up"), [("leduc_poker(players=2)", [10, 0]), ("negotiation", [0, 0])])
def test_a_game_depends_only_on_the_seed_and_its_number(game, line_up):
    design = design_of(game)
    whole = design.play(line_up, 1, range(12)).fingerprints
    assert list(design.play(line_up, 1, range(5, 12)).fingerprints) == list(whole[5:])
    assert list(design.play(line_up, 2, range(12)).fingerprints) != list(whole)


@pytest.mark.slow
def test_seat_one_is_whoever_moves_first():
    assert design_of("chess").surveys[2].table.seats == (1, 0)
    assert not design_of("backgammon").describe().first_seat_starts


@pytest.mark.slow
def test_player_counts_come_from_the_game():
    assert design_of("maedn").players == range(2, 5)
    assert design_of("maedn(players=3)").players == range(3, 4)


@pytest.mark.slow
def test_hearts_can_be_searched_only_without_passing():
    assert design_of("hearts").bots == ("random",)
    plain = design_of("hearts(pass_cards=False)")
    assert plain.bots == ("random", "search")
    assert set(plain.play([0] * 4, 1, range(20)).turns) == {52}


def test_fractions_are_never_rounded_silently():
    design = design_of("skat")
    assert np.abs(design.play([0] * 3, 1, range(10)).scores).max() > 1
    assert any("multiplied by 1,000" in caveat for caveat in design.describe().caveats)
    design.scale = 1
    with pytest.raises(InputError, match="fractional_returns: yes"):
        design.play([0] * 3, 1, range(10))


def test_long_games_are_capped(tmp_path):
    design = load_pack(write(tmp_path / "short.yaml", "extends: openspiel:connect_four\nturn_limit: 15")).design
    played = design.play([0, 0], 1, range(40))
    assert set(played.ending) == {Ending.FINISHED, Ending.CAPPED}
    assert set(played.turns[played.ending == Ending.CAPPED]) == {15}


def test_a_new_pack_can_extend_a_game(tmp_path):
    assert workbench("new", tmp_path / "mine", "--extends", "openspiel:nim").exit_code == 0
    assert load_pack(str(tmp_path / "mine")).design.players == range(2, 3)


class Crash:
    def __reduce__(self):
        return os._exit, (1,)


@pytest.mark.slow
def test_a_crash_is_contained():
    with pytest.raises(RefusedError, match="crashed"):
        ask("look_up", Crash())
    assert ask("look_up", "nim", 8).player_counts == (2,)


class Nap:
    def __reduce__(self):
        return time.sleep, (60,)


@pytest.mark.slow
def test_a_job_that_overruns_is_stopped():
    with pytest.raises(RefusedError, match="took too long"):
        ask("look_up", Nap(), seconds=0.01)
    assert ask("look_up", "nim", 8).player_counts == (2,)


@pytest.mark.slow
def test_no_process_outlives_a_killed_script():
    script = "from workbench.games.openspiel.processes import ask; print(ask('look_up', 'nim', 8), flush=True); input()"
    with started("-c", script, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline()
        children = psutil.Process(process.pid).children()
        process.kill()
        process.wait()

    def is_alive(child):
        with suppress(psutil.NoSuchProcess):
            return child.status() != psutil.STATUS_ZOMBIE

    assert children
    wait_until(lambda: not any(map(is_alive, children)))
