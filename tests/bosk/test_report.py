import html
import json

import numpy as np
import pytest
from typer.testing import CliRunner

from tests.bosk.playing import play
from workbench.cli.app import app

GAMES = 60


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    options = ["--players", "2-3", "--bots", "random", "--bots", "greedy", "--games", str(GAMES)]
    options += ["--out", str(folder), "--json"]
    return json.loads(CliRunner().invoke(app, ["playtest", "bosk", *options], catch_exceptions=False).stdout)


@pytest.mark.slow
def test_page_has_the_games_own_sections_and_says_whose_game_it_is(run):
    with open(run["report"], encoding="utf-8") as file:
        page = html.unescape(file.read())
    for anchor in ("seats", "scores", "autumn-leader", "seasons", "ground", "terrains", "tiles", "waste", "variety"):
        assert f'<section id="{anchor}">' in page
    assert page.index("Every map here is a stand-in") < page.index("<section")
    assert "Daryl Andrews and Erica Bouyouris" in page
    assert "With 3 players (greedy bots), the leader of autumn won" in page


@pytest.mark.slow
def test_figures_agree_with_counting_game_by_game(run):
    [cell] = [cell for cell in run["cells"] if cell["bots"] == ["greedy"] * 3]
    games = play("bosk", *cell["bots"], games=GAMES)
    counters, winners = games.counters, games.won.argmax(axis=1)
    summers, places = counters["summer_points"][:, :3].tolist(), counters["first_round_places"]
    sole = [game for game, summer in enumerate(summers) if summer.count(max(summer)) == 1]
    e3 = 2 * 16 + 4
    expected = {
        ("wins_by_autumn_place", "second"): [places[game, seat] == 1 for game, seat in enumerate(winners)],
        ("seat_wins_when_leading", "seat 2"): [seat == 1 for game, seat in enumerate(winners) if places[game, 1] == 0],
        ("wins_by_summer_result", "summer leader"): [np.argmax(summers[game]) == winners[game] for game in sole],
        ("season_points", "winter"): (games.scores - summers).mean(axis=1),
        ("winners_trees", "e3"): [e3 in counters["crossings_planted"][game, seat] for game, seat in enumerate(winners)],
        ("leaves_by_square", "e3"): counters["heights"][:, 2, 4],
        ("terrain_contested", "Lake"): [np.count_nonzero(game[:, 3]) > 1 for game in counters["strengths"]],
        ("tile_rounds", "Tile 8"): counters["tile_rounds"][:, :3, 6].mean(axis=1),
        ("squirrel_rounds", "round 8"): (counters["tile_rounds"][:, :3, 7] == 8).mean(axis=1),
        ("leaves", "thrown away"): counters["leaves_thrown_away"] / 3,
    }
    for (key, row), samples in expected.items():
        figure = cell["measures"][key][row]
        assert (figure["value"], figure["games"]) == (pytest.approx(np.mean(samples)), len(samples)), key
        assert figure["low"] <= figure["value"] <= figure["high"] > figure["low"]
    assert cell["distinct_games"] == GAMES
