"""What a playtest plays when no bots are named, in a game that they can learn.

The verdicts come from `learned`. Around it are beginners, experts, a learning curve, and a few games of the bots that
do not learn. Each has an allowance of work, so that a slow game plays fewer games and still ends on time.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from workbench.engine.contract import Design
from workbench.runs.options import BEGINNER, DEFAULT_GAMES, usual_counts
from workbench.runs.settings import Cell

# Line-ups fill the table with their last bot. Each has seconds of one core, and the most games that it plays.
Allowances = dict[tuple[str, ...], tuple[float, int]]
AT_EACH_COUNT: Allowances = {  # the seconds are shared between the usual numbers of players
    ("random",): (1, DEFAULT_GAMES),  # first, since it finds a broken effect before any learning
    (BEGINNER,): (4, 1_200),
    ("learned",): (33, DEFAULT_GAMES),
    ("expert",): (15, 120),
}
CURVE: Allowances = {(BEGINNER,): (0.7, 300), ("learned:25",): (2, 600), ("learned:50",): (6, DEFAULT_GAMES)}
LADDER: Allowances = {("learned", "greedy"): (1.5, 300), ("greedy", "random"): (0.5, 300)}
GREEDY: Allowances = {("greedy",): (2, 300)}
AS_ASKED = ("random", "greedy", "learned")  # the bots whose games `--games` and `--precision` set

SIZES = (12, 24, 36, 48, 60, 84, 120, 180, 240, 300, 360, 480, 600, 720, 900, 1_200, 1_500, 1_800, 2_400, 3_000)
FEWEST_LEARNED = 120
SHARE_OF_SEARCH_GAMES = 0.05
# Beside a game of learned bots:
RANDOM_COST, LEAST_EXPERT_COST = 0.05, 20
EXPERT_SECONDS = 0.1  # for each seat


def usual_cells(design: Design, seconds: Mapping[int, float], games: int | None) -> tuple[Cell, ...]:
    """In the order of play. `seconds` is what a game of learned bots takes, for each number of players wanted."""
    counts, shares = list(seconds), len(usual_counts(design))

    def sized(allowances: Allowances, counts: Sequence[int], shares: int = 1) -> list[Cell]:
        return [
            _cell(_seated(bots, count), allowed / shares, most, seconds[count], games)
            for bots, (allowed, most) in allowances.items()
            for count in counts
        ]

    rivals = list(filter(design.describe().contest.has_rivals, counts))[:1]
    if rivals:
        curve = sized({(*bots, "learned"): allowance for bots, allowance in CURVE.items()}, rivals)
    else:  # bots cannot meet, so each plays alone, as the beginners already do
        curve = sized({bots: allowance for bots, allowance in CURVE.items() if bots != (BEGINNER,)}, counts[:1])
    searched = min(max(int(SHARE_OF_SEARCH_GAMES * design.search_games), 1), games or DEFAULT_GAMES)
    searching = [("search",) * count for count in counts] + [_seated(("search", "greedy"), count) for count in rivals]
    cells = (
        *sized(AT_EACH_COUNT, counts, shares),
        *curve,
        *sized(GREEDY, counts, shares),
        *sized(LADDER, rivals),
        *(Cell(bots, searched) for bots in searching),
    )
    # They adapt in one lesson, since most of an edit means the same to each number of players.
    return tuple(replace(cell, adapts_to=tuple(counts)) if cell.learns else cell for cell in cells)


def is_as_asked(bots: tuple[str, ...]) -> bool:
    return len(set(bots)) == 1 and bots[0] in AS_ASKED


def _seated(bots: tuple[str, ...], count: int) -> tuple[str, ...]:
    return bots + bots[-1:] * (count - len(bots))


def _cell(bots: tuple[str, ...], allowed: float, most: int, usual_seconds: float, asked: int | None) -> Cell:
    if asked and is_as_asked(bots):
        return Cell(bots, asked)
    cost = {
        "random": RANDOM_COST * usual_seconds,
        "expert": max(EXPERT_SECONDS * len(bots), LEAST_EXPERT_COST * usual_seconds),
    }.get(bots[0], usual_seconds)
    fewest = FEWEST_LEARNED if set(bots) == {"learned"} else len(bots)
    affordable = max((size for size in SIZES if size * cost <= allowed), default=int(allowed / cost))
    return Cell(bots, min(max(affordable, fewest), most, asked or most))
