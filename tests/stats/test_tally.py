import hashlib
import pickle
import struct
from dataclasses import replace

import numpy as np
import pytest

from tests.stats.simulated import analysis_of, chunk, outcomes, simulate, tally_of, uniform
from workbench.engine.outcome import Ending
from workbench.runs.settings import Cell
from workbench.stats.counts import MOST_BINS, Histogram, Sums
from workbench.tools.playtest.as_json import cells_as_json


def test_figures_match_those_worked_by_hand():
    played = outcomes(
        [[9, 4, -1], [5, 5, 2], [3, 3, 3], [0, 2, 8]],
        ending=[Ending.FINISHED, Ending.FINISHED, Ending.STALLED, Ending.CAPPED],
        turns=[10, 20, 30, 100],
        roles=[[0, 1, 2], [1, 0, 3], [2, 3, 1], [3, 1, 0]],
        bots=[[0, 1, 2], [2, 0, 1], [1, 2, 0], [0, 1, 2]],
    )
    [cell] = cells_as_json(analysis_of(tally_of(Cell(("greedy", "random", "random"), 4), played)))
    assert cell["endings"] == {"finished": 2, "stalled": 1, "capped": 1}
    assert [seat["value"] for seat in cell["seats"]] == pytest.approx([11 / 24, 5 / 24, 8 / 24])
    assert cell["first_player_advantage"]["value"] == pytest.approx(3 / 24)
    assert cell["bot_shares"]["greedy"]["value"] == pytest.approx(11 / 24)
    assert cell["bot_shares"]["random"]["value"] == pytest.approx(13 / 48)
    assert list(cell["roles"]) == ["ada", "bo", "cy", "dee"]
    assert (cell["roles"]["ada"]["value"], cell["roles"]["ada"]["games"]) == (pytest.approx(2.5 / 3), 3)
    assert (cell["margin"]["value"], cell["first_to_last"]["value"], cell["turns"]["value"]) == (2.75, 5.25, 40)
    assert cell["turns"]["high"] == pytest.approx(40 + 3.18245 * (5000 / 3 / 4) ** 0.5, abs=1e-3)


def test_a_game_nobody_won_is_a_draw():
    tally = tally_of(uniform("greedy", 2, 1), outcomes([[1, 0]], won=[[False, False]]), role_count=0)
    assert tally.seat_wins[0] == tally.seat_wins[1] == Sums(1, 420, 420**2)


@pytest.mark.parametrize("size", [1, 7, 256])
def test_chunk_size_changes_nothing(size):
    cell = Cell(("greedy", "random", "random"), 300)
    played = simulate(cell, ties=0.2, stalls=0.1)
    played.scores[150:] *= 30_000
    played.scores[290] *= -1
    whole = tally_of(cell, played)
    parts = tally_of(cell, chunk(played, 0, 0), *(chunk(played, at, at + size) for at in range(0, 300, size)))
    assert cells_as_json(analysis_of(parts)) == cells_as_json(analysis_of(whole))
    assert vars(parts.scores) == vars(whole.scores)


def test_digest_is_of_little_endian_rows_without_counters():
    played = outcomes([[7, -2]], turns=12, roles=[[3, 1]])
    played = replace(played, scores=played.scores.astype(">i4"), counters={"battles": np.array([5], np.int32)})
    row = struct.pack("<10i", 1, 12, 7, -2, 1, 0, 3, 1, 0, 1)
    assert tally_of(uniform("random", 2, 1), played).digest == hashlib.sha256(row).hexdigest()


def test_memory_stays_bounded_and_sums_exact_with_huge_scores():
    values = np.random.default_rng(1).integers(-(10**6), 10**6, 50_000)
    histogram = Histogram()
    for part in np.split(values, 10):
        histogram.add(part)
    assert len(pickle.dumps(histogram)) < 10 * MOST_BINS
    assert histogram.sums.squares == sum(value * value for value in values.tolist())
    assert histogram.quantile(0.5) == pytest.approx(np.median(values), abs=2 * histogram.width)


def test_a_broken_game_is_never_counted():
    with pytest.raises(ValueError, match="no result"):
        tally_of(uniform("random", 2, 1), outcomes([[1, 0]], ending=Ending.BROKEN))
