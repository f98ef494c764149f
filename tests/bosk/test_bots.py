import numpy as np
import pytest

from tests.bosk.playing import STORM, design_of, play
from tests.bots.duels import least_share
from workbench.stats.estimates import proportion


@pytest.mark.slow
def test_greedy_beats_random():
    assert least_share(design_of("bosk"), "greedy", "random", games=300) >= 0.95


@pytest.mark.slow
def test_greedy_plants_for_autumn(tmp_path):
    """With nothing paid in summer, only a look ahead to winter can tell one crossing from another."""
    path = tmp_path / "winter.yaml"
    path.write_text(
        "extends: bosk\npayouts:\n  summer: {alone: 0, first: 0, second: 0, tied_first: 0}\n"
        "  winter: {alone: 0, first: 0, second: 0, tied_first: 0, tied_second: 0}\n"
        "terrains:\n  meadow:\n    always: [{set: payout, being: alone, to: 40}, {set: payout, being: first, to: 40}]\n"
    )
    games = play(str(path), "greedy", "random", games=60)
    rows, columns = np.divmod(games.counters["crossings_planted"][:, :2], 16)
    is_near_meadow = (rows <= 2) & (columns <= 2)
    greedy, random = (is_near_meadow[games.bots == bot].sum(axis=1) for bot in (0, 1))
    assert greedy.sum() > 2 * random.sum()
    assert proportion((greedy > random).sum(), 60).low > 0.5  # in most games, by the exact 95% interval


@pytest.mark.slow
def test_greedy_varies_its_openings():
    """Games that differ only late would all show the luck of one opening as if it were a seat's advantage."""
    games = play("bosk", *["greedy"] * 4, games=100)
    fours = np.sort(games.counters["crossings_planted"][:, :, 6:], axis=2)
    assert len({opening.tobytes() for opening in fours}) > 90
    assert len(np.unique(games.counters["crossings_planted"][:, 0, 6])) >= 10


@pytest.mark.slow
@pytest.mark.parametrize("pack", ["bosk", STORM])
def test_a_game_does_not_depend_on_those_before_it(pack):
    whole, tail = (play(pack, "greedy", "random", "search:9", games=9 - first, first=first) for first in (0, 6))
    assert whole.fingerprints[6:].tolist() == tail.fingerprints.tolist()
    assert all(np.array_equal(whole.counters[name][6:], counts) for name, counts in tail.counters.items())


def test_counters_agree_with_each_other():
    games = play("bosk", *["random"] * 3, games=200)
    counters = games.counters
    assert (counters["heights"].sum(axis=(1, 2)) == counters["leaves_laid"]).all()
    assert (counters["leaves_laid"] + counters["leaves_thrown_away"] + counters["leaves_left_over"] == 3 * 35).all()
    leaders_points = counters["summer_points"][:, :3][counters["first_round_places"][:, :3] == 0]
    assert (leaders_points == counters["summer_points"][:, :3].min(axis=1)).all()
    squirrels = counters["strengths"].sum(axis=(1, 2)) - (counters["heights"] > 0).sum(axis=(1, 2))
    assert set(squirrels) <= {0, 1, 2, 3}
    assert (counters["covered"].sum(axis=1) <= counters["leaves_thrown_away"] + 3).all()
    assert counters["covered"].sum(axis=0).all()


@pytest.mark.parametrize(("pack", "varies"), [("bosk/summit", False), ("bosk/evergreen", False), (STORM, True)])
def test_only_modifiers_that_can_change_are_worked_out_again(pack, varies):
    assert design_of(pack).engine().rules.modifiers_vary == varies
