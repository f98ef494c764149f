"""What `kernels/value.py` ignores. It counts points, the battle that each area would have now, and tokens in hand."""

from workbench.engine.blind_spots import BlindSpot, blind_spot_clause, hidden_by
from workbench.games.buckleforest.pieces import Pieces

SCORING = ("gain", "lose", "swap_points")
ANYWHERE = (
    BlindSpot("marks", words=("mark_area", "mark_player")),
    BlindSpot("what happens when the game ends", triggers=("on_game_end",)),
    BlindSpot("points that a token pays later", ("on_turned_up", "on_moved", "on_discard"), SCORING),
    BlindSpot("a changed order of turns", words=("extra_turn", "skip_turn")),
    BlindSpot("what happens turn after turn", triggers=("on_turn_start", "on_turn_end")),
    BlindSpot("text that depends on how the game stands", words=("turn_number", "tiles", "points", "swap_points")),
    BlindSpot("limits on later turns", triggers=("always",), words=("hand_limit", "can_place")),
    BlindSpot("the order of the deck", words=("put_on_deck", "put_under_deck")),
)
# An area or a rule that pays for a placement does so within the turn, but a token lies in wait.
ON_TOKENS = (BlindSpot("points for later placements", ("on_place",), SCORING),)


def blind_spot(pieces: Pieces) -> str:
    kinds = [kind for kind in pieces.neutrals if kind.spec.count]
    in_use = [*pieces.wizards, *kinds, *pieces.areas, *pieces.rules]
    return blind_spot_clause([*hidden_by(ANYWHERE, in_use), *hidden_by(ON_TOKENS, kinds)])
