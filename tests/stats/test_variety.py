from dataclasses import replace

import numpy as np
import pytest

from tests.stats.simulated import NO_ROLES, analysis_of, chunk, outcomes, tally_of, uniform
from workbench.engine.measures import Measure
from workbench.stats import variety
from workbench.stats.finding import Topic, Weight
from workbench.stats.measures import MeasureTally
from workbench.tools.playtest.as_json import cells_as_json

NO_DEAL = replace(NO_ROLES, has_deal=False)


def seat_one_wins(fingerprints, description=NO_DEAL):
    """Seat 1 wins the games whose fingerprint is not a multiple of 4."""
    games = len(fingerprints)
    played = outcomes([[20, 18] if each % 4 else [15, 20] for each in fingerprints])
    played = replace(played, fingerprints=np.array(fingerprints))
    chunks = chunk(played, 0, 700), chunk(played, 700, games)
    return analysis_of(tally_of(uniform("greedy", 2, games), *chunks, role_count=0), description=description)


def test_repeats_are_no_evidence():
    repeated, once = seat_one_wins([0, 1, 2, 3] * 750), seat_one_wins([0, 1, 2, 3])
    [cell], [few] = cells_as_json(repeated), cells_as_json(once)
    assert (cell["distinct_games"], cell["effective_games"]) == (4, pytest.approx(4))
    assert cell["first_player_advantage"]["verdict"] == "unclear"
    for key in ("first_player_advantage", "margin"):
        assert (cell[key]["low"], cell[key]["high"]) == pytest.approx((few[key]["low"], few[key]["high"]))
    assert repeated.findings[0].startswith("The same games came up again and again with 2 players")
    assert "--games" not in " ".join(repeated.findings)


def test_one_game_repeated_among_many_distinct_ones_is_caught():
    assert seat_one_wins([1] * 1000 + list(range(2, 2002))).answers[Topic.VARIETY].weight is Weight.UNDERMINES


def test_distinct_games_count_in_full():
    analysis = seat_one_wins(range(3000))
    assert analysis.findings[0].startswith("Seat 1 is favoured")
    assert "depends much on the style of play" in analysis.findings[0]
    assert analysis.answers[Topic.VARIETY].headline == "The bots never played the same game twice."


def test_games_with_their_own_deal_count_in_full():
    assert seat_one_wins([0, 1, 2, 3] * 750, NO_ROLES).findings[0].startswith("Seat 1 is favoured")


def test_only_so_many_games_are_remembered(monkeypatch):
    monkeypatch.setattr(variety, "MOST_CHECKED", 1000)
    [cell] = cells_as_json(seat_one_wins(np.random.default_rng(1).integers(0, 50, 3000)))
    assert (cell["games_checked_for_repeats"], cell["effective_games"]) == (1000, pytest.approx(50, rel=0.05))


def test_a_measure_is_refused_if_a_share_could_pass_all():
    tally = MeasureTally(Measure("points", "", "", ("a", "b"), lambda games: games.scores))
    with pytest.raises(ValueError, match="from 0 to `per`"):
        tally.add(outcomes([[2, 0]]))
