"""The position, and the rules as the kernels read them.

square or crossing   row * LONGEST_SIDE + column
tree                 seat * MOST_TREES + its place among the player's own; tiles likewise
trail                the column of its crossings, or LONGEST_SIDE + their row
"""

from enum import IntEnum
from typing import Annotated

from workbench.engine.effects.machine import Machine
from workbench.engine.kernels.status import Event, Journal, Status
from workbench.games.bosk.language.nouns import PLACINGS
from workbench.games.bosk.limits import LONGEST_SIDE, MOST_SEATS, MOST_TERRAINS, MOST_TILES, MOST_TREES
from workbench.games.bosk.outlook import OUTLOOKS
from workbench.language.instructions import Program
from workbench.language.records import Flag, Int8, Int16, Int32, Length, Record

MOST_SQUARES = LONGEST_SIDE * LONGEST_SIDE
TRAILS = 2 * LONGEST_SIDE

BySeat = Annotated[list[Int16], Length(MOST_SEATS)]
ByPlacing = Annotated[list[Int16], Length(PLACINGS)]


class Step(IntEnum):
    """What happens next. A line of notation begins with one of the first three, and up to PICK_TILE all are choices."""

    PICK_SAPLING = 0
    PICK_WIND = 1
    PICK_TREE = 2
    PICK_CROSSING = 3
    PICK_TILE = 4
    LAY_LEAF = 5  # these two are choices if any square is open
    LAND_SQUIRREL = 6
    END_PLANTING = 7
    END_SUMMER = 8
    TAKE_LEAVES = 9
    REMOVE_TREE = 10
    END_SHEDDING = 11
    END_WINTER = 12


class Happening(IntEnum):
    POINTS = Event.FIRST_OF_GAME  # player, points
    TRAIL_PAYS = POINTS + 1  # player, points, trail
    TERRAIN_PAYS = POINTS + 2  # player, points, terrain
    LEAF = POINTS + 3  # player, square, leaves thrown away
    ROUND = POINTS + 4  # leader, round, wind


class Printed(Record):
    """One of each player's trees or tiles."""

    kind: Int8
    number: Int8
    is_squirrel: Flag


class Round(Record):
    tree_value: Int8  # or ANY_TREE
    quarter_turns: Int8


class Outlook(Record):
    drift: Annotated[list[Int16], Length(MOST_TERRAINS)]  # see `outlook.py`


class Map(Record):
    rows: Int16
    columns: Int16
    terrains: Annotated[list[Int8], Length(MOST_SQUARES)]
    outlooks: Annotated[list[Outlook], Length(MOST_SQUARES * OUTLOOKS)]  # by crossing, then by wind


class Rules(Record):
    terrain_count: Int16  # terrains are the first components, with the same numbers
    tree_count: Int16  # for each player, and so the number of rounds
    tile_count: Int16
    rule_count: Int16
    first_tree_component: Int16
    first_tile_component: Int16
    first_rule_component: Int16
    most_rows: Int16  # on any map
    most_columns: Int16
    leaves: Int16
    squirrel_reach: Int16
    leader_keeps_ties: Flag
    own_leaves_are_free: Flag
    path_may_stop: Flag
    order_by_tile: Flag
    has_modifiers: Flag
    modifiers_vary: Flag
    summer_pays: ByPlacing
    winter_pays: ByPlacing
    rounds: Annotated[list[Round], Length(MOST_TREES)]
    trees: Annotated[list[Printed], Length(MOST_TREES)]
    tiles: Annotated[list[Printed], Length(MOST_TILES)]
    maps: Annotated[list[Map], Length(MOST_SEATS + 1)]  # by the number of players
    program: Program


class Square(Record):
    leaves: Annotated[list[Int8], Length(MOST_SEATS)]  # each player's in the pile
    top: Int8  # whose leaf or squirrel, or NONE
    has_squirrel: Flag
    has_tree: Flag  # planted on the crossing of the same name


class Trail(Record):
    strengths: BySeat


class Terrain(Record):
    held: BySeat  # squares with the player on top
    promise: BySeat  # parts of squares that their standing trees can expect; for bots only
    covered: Int16  # times that a leaf or squirrel was put on a rival's leaf
    strengths: BySeat  # this and the rest with modifiers applied
    pays: ByPlacing
    leaf_cost: Int8
    wins: Int8
    allows_leaves: Flag
    allows_covering: Flag
    allows_squirrels: Flag


class Tree(Record):
    crossing: Int16  # NONE until planted
    is_standing: Flag
    outlook: Int8  # the wind that its promise assumes
    summer_value: Int8  # these two with modifiers applied
    most_leaves: Int8


class Tile(Record):
    played_in: Int8  # the round, from 1; 0 while unused
    number: Int8  # this and the rest with modifiers applied
    leaves: Int8
    reach: Int8
    is_squirrel: Flag


class Player(Record):
    points: Int32
    summer_points: Int32
    supply: Int16
    trees_shed: Int8  # counting this turn's
    last_number: Int8  # of the tile that they played last
    first_place: Int8  # in the order of round 1


class Position(Record):
    status: Status
    step: Int8
    modifiers_are_stale: Flag
    is_planned: Flag  # whether any bot will ask for a value, so that promises must be kept up
    is_summer_scored: Flag
    is_winter_scored: Flag
    planted: Int8  # trees so far, of all players
    shed: Int8  # counting this turn's
    round_number: Int8  # from 1
    first_wind: Int8
    wind: Int8
    order: Annotated[list[Int8], Length(MOST_SEATS)]  # of this round
    tree: Int8  # these four for this turn
    tile: Int8
    in_hand: Int16
    path_end: Int16  # NONE before the first leaf
    leaves_laid: Int32  # these three by all players' paths
    leaves_thrown_away: Int32
    leaves_left_over: Int32
    players: Annotated[list[Player], Length(MOST_SEATS)]
    trails: Annotated[list[Trail], Length(TRAILS)]
    terrains: Annotated[list[Terrain], Length(MOST_TERRAINS)]
    trees: Annotated[list[Tree], Length(MOST_SEATS * MOST_TREES)]
    tiles: Annotated[list[Tile], Length(MOST_SEATS * MOST_TILES)]
    squares_in_use: Int16
    squares: Annotated[list[Square], Length(MOST_SQUARES)]
    machine: Machine
    journal: Journal
    is_reviewed: Flag
    standings: Annotated[list[Int32], Length(MOST_TREES * MOST_SEATS)]  # by round and seat; see `review.py`
