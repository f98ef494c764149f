"""The types of thing that Bosk's effects speak of."""

from enum import IntEnum

from workbench.language.words import PLAYER, Default, Parameter, Type


class Placing(IntEnum):
    """How a player comes out on a trail or in a terrain. Each is also a key of a payout table."""

    ALONE = 0
    FIRST = 1
    SECOND = 2
    TIED_FIRST = 3
    TIED_SECOND = 4


class Winning(IntEnum):
    MOST = 0
    LEAST = 1


class Wind(IntEnum):
    """Where it blows toward, clockwise."""

    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3


class Layer(IntEnum):
    """The order in which modifiers apply."""

    STANDING = 0
    STRENGTH = 1


PLACINGS = len(Placing)
WINDS = len(Wind)

TERRAIN = Type("terrain", "terrains", "all_terrains")
SQUARE = Type("square", "squares", "squares_in")
TREE = Type("tree", "trees", "all_trees")
TILE = Type("tile", "tiles", "all_tiles")
TREE_KIND = Type("kind of tree")
TILE_KIND = Type("kind of tile")
PLACING = Type("placing", options=tuple((each.name.lower(), each.name.lower().replace("_", " ")) for each in Placing))
WINNING = Type("way to win", options=(("most", "most"), ("least", "least")))
DIRECTION = Type("direction", options=tuple((each.name.lower(), each.name.lower()) for each in Wind))

OF_TERRAIN = Parameter("of", TERRAIN, Default.SUBJECT)
OF_SQUARE = Parameter("of", SQUARE, Default.SUBJECT)
OF_TREE = Parameter("of", TREE, Default.SUBJECT)
OF_TILE = Parameter("of", TILE, Default.SUBJECT)
OF_PLAYER = Parameter("of", PLAYER, Default.SUBJECT)
