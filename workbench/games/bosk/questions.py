"""What a report on Bosk asks, beyond what every report does. The counters are named in `kernels/result.py`."""

import numpy as np

from workbench.engine.course import Course, course_question
from workbench.engine.measures import Array, Board, Measure, Question
from workbench.engine.outcome import Outcomes
from workbench.engine.pieces import distinct_names
from workbench.games.bosk.limits import LONGEST_SIDE
from workbench.games.bosk.maps import square_name
from workbench.games.bosk.pieces import Pieces

PLACES = ("leads", "second", "third", "fourth")


def questions(pieces: Pieces, players: int) -> tuple[Question, ...]:
    return (
        course_question(_course(pieces), players),
        _autumn_leader(players),
        _seasons(players),
        _ground(pieces, players),
        _terrains(pieces, players),
        _tiles(pieces, players),
        _waste(players),
    )


def _course(pieces: Pieces) -> Course:
    return Course(
        ("summer", *map(str, range(1, len(pieces.own_trees)))),
        axis="After summer, then each round of autumn",
        half_way=0,
        at_half_way="after summer",
        explanation="Terrains pay only in winter, so a player's standing after a round of autumn is their points "
        "so far plus what winter would pay them at once. That swings widely at first, when one leaf can hold a "
        "terrain. Half-way is the end of summer.",
    )


def _by_seat(games: Outcomes, counter: str) -> Array:
    return games.counters[counter][:, : games.won.shape[1]]


def _autumn_leader(players: int) -> Question:
    def leads(games: Outcomes) -> Array:
        return np.asarray(_by_seat(games, "first_round_places") == 0)

    def wins_by_place(games: Outcomes) -> Array:
        return np.take_along_axis(games.won, _by_seat(games, "first_round_places").argsort(axis=1), axis=1)

    seats, even = tuple(f"seat {seat + 1}" for seat in range(players)), 1 / players
    return Question(
        "autumn-leader",
        "How does the leader of autumn fare?",
        "A seat is a place in spring's planting order. Autumn has an order of its own, led by whoever scored least in "
        "summer. That player starts behind, so these figures show how they fare, not what leading is worth.",
        (
            Measure(
                "wins_by_autumn_place",
                "Share of wins by place in autumn's first round",
                "The leader chooses the wind and sheds first.",
                PLACES[:players],
                wins_by_place,
                even=even,
                summary=f"the leader of autumn won {{0}} of games, where an even share is {even:.0%}",
            ),
            Measure("autumn_leader", "Which spring seat leads autumn", "Share of games.", seats, leads, even=even),
            Measure(
                "seat_wins_when_leading",
                "Wins of each spring seat when it led autumn",
                "Share of the games in which that seat led.",
                seats,
                lambda games: games.won,
                among=leads,
                even=even,
            ),
            Measure(
                "seat_wins_when_following",
                "Wins of each spring seat when it did not lead autumn",
                "Share of the games in which another seat led.",
                seats,
                lambda games: games.won,
                among=lambda games: ~leads(games),
                even=even,
            ),
        ),
    )


def _seasons(players: int) -> Question:
    def points(games: Outcomes) -> Array:
        summer = _by_seat(games, "summer_points")
        return np.stack([summer, games.scores - summer], axis=1)  # by game, season and seat

    def extremes(games: Outcomes) -> Array:
        summer = _by_seat(games, "summer_points")
        return np.stack([summer == summer.max(axis=1, keepdims=True), summer == summer.min(axis=1, keepdims=True)], 1)

    return Question(
        "seasons",
        "Does summer or winter decide the game?",
        "A season matters by the gaps that it opens between players, more than by the points that it hands out. "
        "Points from effects count as summer's until autumn begins, and then as winter's.",
        (
            Measure(
                "season_points",
                "Points in each season",
                "Average for one player.",
                ("summer", "winter"),
                lambda games: points(games).sum(axis=2),
                unit="Points",
                per=players,
                summary="a player averaged {0} points in summer and {1} in winter",
            ),
            Measure(
                "season_gaps",
                "The gap that each season opens",
                "The most points scored in that season, less the fewest.",
                ("summer", "winter"),
                lambda games: np.ptp(points(games), axis=2),
                unit="Points",
            ),
            Measure(
                "wins_by_summer_result",
                "How often summer's leader and summer's loser win",
                "Share of the games in which one player alone had the most, or the fewest, points after summer.",
                ("summer leader", "summer loser"),
                lambda games: (extremes(games) & games.won[:, np.newaxis]).sum(axis=2),
                among=lambda games: extremes(games).sum(axis=2) == 1,
                even=1 / players,
                summary="a player alone in front after summer won {0} of the time, and one alone in last {1}",
            ),
        ),
    )


def _ground(pieces: Pieces, players: int) -> Question:
    grid, regions = pieces.grids[players], tuple(terrain.name for terrain in pieces.terrains)
    rows, columns = len(grid), len(grid[0])
    squares = [(row, column) for row in range(rows) for column in range(columns)]
    crossings = [(row, column) for row in range(rows - 1) for column in range(columns - 1)]
    numbers = [row * LONGEST_SIDE + column for row, column in crossings]
    on_crossings = Board(regions, grid, tuple((row + 0.5, column + 0.5) for row, column in crossings))

    def planted(games: Outcomes, by: Array) -> Array:
        trees = np.zeros((len(by), LONGEST_SIDE * LONGEST_SIDE), np.int8)
        game = np.arange(len(by))[:, np.newaxis, np.newaxis]
        trees[game, _by_seat(games, "crossings_planted")] = by[:, :, np.newaxis]
        return trees[:, numbers]

    return Question(
        "ground",
        "Where do winners plant, and where do leaves end up?",
        "A crossing is named after the square to its north-west. One that is popular with winners and losers alike "
        "shows the bots' taste, not a way to win, so compare the first two maps.",
        (
            Measure(
                "winners_trees",
                "Where winners plant",
                "Share of games in which the winner had a tree on each crossing.",
                tuple(map(square_name, numbers)),
                lambda games: planted(games, games.won),
                board=on_crossings,
                summary="the crossing that winners used most was {highest} of games",
            ),
            Measure(
                "losers_trees",
                "Where the other players plant",
                "Share of games in which a losing player had a tree on each crossing, averaged over the losers.",
                tuple(map(square_name, numbers)),
                lambda games: planted(games, ~games.won),
                per=players - 1,
                board=on_crossings,
            ),
            Measure(
                "leaves_by_square",
                "Where leaves end up",
                "Average height of each pile at the end.",
                tuple(square_name(row * LONGEST_SIDE + column) for row, column in squares),
                lambda games: games.counters["heights"][:, :rows, :columns].reshape(len(games.won), -1),
                unit="Leaves",
                board=Board(regions, grid, tuple(squares)),
                summary="piles were highest on {highest} leaves on average",
            ),
        ),
    )


def _terrains(pieces: Pieces, players: int) -> Question:
    mapped = sorted({terrain for row in pieces.grids[players] for terrain in row})
    names = tuple(distinct_names(pieces.terrains)[terrain] for terrain in mapped)

    def present(games: Outcomes) -> Array:
        return np.asarray((_by_seat(games, "strengths")[:, :, mapped] > 0).sum(axis=1))

    return Question(
        "terrains",
        "How contested is each terrain?",
        "A terrain is contested when several players hold some of it in winter, and fought over when they cover each "
        "other's leaves.",
        (
            Measure(
                "terrain_contested",
                "How often two or more players share a terrain",
                "Share of games, at the end.",
                names,
                lambda games: present(games) > 1,
            ),
            Measure("terrain_players", "Players in each terrain", "Average at the end.", names, present, "Players"),
            Measure(
                "terrain_covers",
                "Rival leaves covered in each terrain",
                "Average in a game, by leaves and squirrels. A larger terrain has room for more.",
                names,
                lambda games: games.counters["covered"][:, mapped],
                unit="Leaves covered",
                summary="the terrain most fought over was {highest} leaves covered a game; the least was {lowest}",
            ),
        ),
    )


def _tiles(pieces: Pieces, players: int) -> Question:
    tiles, rounds = pieces.own_tiles, range(1, len(pieces.own_trees) + 1)
    squirrels = [own for own, tile in enumerate(tiles) if tile.spec.squirrel]
    copies = [tiles[: own + 1].count(tile) for own, tile in enumerate(tiles)]
    names = tuple(tile.name + (f" ({copy})" if copy > 1 else "") for tile, copy in zip(tiles, copies, strict=True))

    def played_in(games: Outcomes) -> Array:
        return _by_seat(games, "tile_rounds")

    def squirrels_by_round(games: Outcomes) -> Array:
        return np.stack([(played_in(games)[:, :, squirrels] == each).sum(axis=(1, 2)) for each in rounds], axis=1)

    by_tile = Measure(
        "tile_rounds",
        "When each tile is played",
        "Average round." + (" An unused tile counts as one round after the last." if len(tiles) > len(rounds) else ""),
        names,
        lambda games: np.where(played_in(games) > 0, played_in(games), rounds.stop).sum(axis=1),
        unit="Round",
        per=players,
        summary="the earliest tile by its average round was {lowest}, and the latest was {highest}",
    )
    by_round = Measure(
        "squirrel_rounds",
        "When the squirrel is played",
        "Share of all squirrel tiles that were played in each round.",
        tuple(f"round {each}" for each in rounds),
        squirrels_by_round,
        per=players * len(squirrels),
    )
    return Question(
        "tiles",
        "When is each tile played?",
        "People may time their tiles quite differently from bots. Greedy and search bots never play for the lead, and "
        "give a fixed worth to keeping a tile.",
        (by_tile, by_round) if squirrels else (by_tile,),
    )


def _waste(players: int) -> Question:
    fates = ("laid", "thrown_away", "left_over")
    return Question(
        "waste",
        "How many leaves are wasted?",
        "Leaves are thrown away to pay for a square, and left over when a path ends with some still in hand.",
        (
            Measure(
                "leaves",
                "What became of the leaves taken",
                "Average for one player in a game.",
                tuple(fate.replace("_", " ") for fate in fates),
                lambda games: np.column_stack([games.counters[f"leaves_{fate}"] for fate in fates]),
                unit="Leaves",
                per=players,
                summary="a player laid {0} leaves, threw away {1} and had {2} left over",
            ),
        ),
    )
