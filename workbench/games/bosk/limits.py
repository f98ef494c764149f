"""Fixed sizes of a position. A pack that goes beyond one is refused as it is read."""

FEWEST_SEATS = 2
MOST_SEATS = 4
LONGEST_SIDE = 16  # of a map, in squares
MOST_TERRAINS = 16
MOST_TREES = 12  # for each player, and so the most rounds
MOST_TILES = 12  # for each player
MOST_RULES = 24
MOST_LEAVES = 120  # for each player
LARGEST_VALUE = 60  # of a tree or a tile
LARGEST_PAYOUT = 1_000
