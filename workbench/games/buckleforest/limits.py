"""Fixed sizes of a position. A pack that goes beyond one is refused as it is read."""

MOST_SEATS = 6
MOST_WIZARDS = 16
MOST_KINDS = 160  # of token, counting each wizard's own and each made per wizard
MOST_TOKENS = 600  # in one game
MOST_AREAS = 48
MOST_RULES = 24
LARGEST_CAPACITY = 60
LARGEST_HAND = 30
LARGEST_SCORE = 1_000
MOST_TURNS = 100_000
