import numpy as np
import pytest

from workbench.engine.outcome import Ending, Outcomes
from workbench.runs.settings import Cell
from workbench.tools.replay.highlights import Highlights, foremost_first


def outcomes(first, endings, turns, scores):
    games, unused = first + np.arange(len(turns)), np.zeros(0)
    return Outcomes(games, np.array(endings), np.array(turns), np.array(scores), unused, unused, unused, games, {})


def numbers(highlights):
    return {sort: (row.cell, row.number) for sort, row in highlights.picks(range(len(highlights.cells))).items()}


def test_each_sort_of_game_is_the_one_that_it_claims_to_be():
    highlights, done = Highlights([Cell(("random",) * 3, 1), Cell(("greedy",) * 3, 7)]), Ending.FINISHED
    highlights.add(0, outcomes(0, [Ending.CAPPED], [1000], [[0, 0, 0]]))
    scores = [[9, 9, 0], [0, 40, 1], [8, 7, 8], [3, 9, 5], [2, 1, 19], [10, 5, 5], [5, 5, 5]]
    endings = [done, Ending.STALLED, done, done, done, done, Ending.STALLED]
    highlights.add(1, outcomes(0, endings, [50, 20, 70, 61, 60, 90, 20], scores))
    expected = {"typical": (1, 3), "closest": (1, 2), "blowout": (1, 4), "stalled": (1, 1), "capped": (0, 0)}
    assert numbers(highlights) == expected


@pytest.mark.parametrize("chunk", [7, 1_999])
def test_the_choice_does_not_depend_on_chunks(chunk):
    random, games = np.random.default_rng(1), 3_000
    columns = random.choice([1, 1, 1, 2], games), random.integers(40, 90, games), random.integers(0, 9, (games, 3))
    whole, chunked = (Highlights([Cell(("greedy",) * 3, games)]) for _ in range(2))
    whole.add(0, outcomes(0, *columns))
    for first in range(0, games, chunk):
        chunked.add(0, outcomes(first, *(column[first : first + chunk] for column in columns)))
    assert numbers(chunked) == numbers(whole)


def test_games_come_from_the_cell_that_the_findings_rest_on():
    line_ups = [("random",) * 3, ("greedy",) * 2, ("greedy",) * 3, ("search",) * 3, ("greedy", "random", "random")]
    cells = [Cell(bots, 0) for bots in line_ups]
    assert foremost_first(cells, [3000, 3000, 3000, 100, 300], range(5))[:3] == [2, 1, 3]
    assert foremost_first(cells, [3000, 3000, 3000, 3000, 300], range(5))[0] == 3
