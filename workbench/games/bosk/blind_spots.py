"""What `kernels/value.py` ignores. It counts points, trails, terrains, and where leaves would fall on open ground."""

from workbench.engine.blind_spots import BlindSpot, blind_spot_clause, hidden_by
from workbench.games.bosk.pieces import Pieces

OF_AUTUMN = ("on_shed", "on_leaf", "on_cover", "on_squirrel", "after_shed")
LIMITS = ("leaf_cost", "allows_covering", "allows_squirrels", "most_leaves", "reach")
SPOTS = (
    BlindSpot("what happens when a season is scored", triggers=("after_summer", "after_winter", "on_win")),
    BlindSpot("text that acts in later turns of autumn", triggers=OF_AUTUMN),
    BlindSpot("changes to where leaves and squirrels can go", ("always",), LIMITS),
    BlindSpot("text that depends on how the game stands", words=("turn_number", "round_number", "wind_is", "points")),
)


def blind_spot(pieces: Pieces) -> str:
    in_use = [*pieces.terrains, *pieces.own_trees, *pieces.own_tiles, *pieces.rules]
    return blind_spot_clause(hidden_by(SPOTS, in_use))
