"""How `impact` experiments on Bosk. The counters are named in `kernels/result.py`."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.engine.outcome import Outcomes
from workbench.engine.probes import Prices, Probes, Rate, Restriction
from workbench.games.bosk.pieces import Pieces

# Whoever loses summer leads autumn. Both are about a player's last two trees, which settle who that is.
_SUMMER = (
    ("lose_summer", "losing summer on purpose", "never chooses to lose summer with their last two trees"),
    ("save_summer", "fighting for summer", "loses summer whenever their last two trees can"),
)


def probes(pieces: Pieces) -> Probes:
    restrictions = [Restriction("cover", "covering a rival's leaf", "never lays a leaf on a rival's by choice")]
    if any(tile.spec.squirrel for tile in pieces.own_tiles):
        restrictions.append(Restriction("squirrel_tile", "timing the squirrel", "must hold the squirrel to the end"))
    if pieces.content.ruling("path_length") == "free":
        restrictions.append(Restriction("stop", "stopping a path early", "never stops a path early"))
    restrictions += [Restriction(*each, ids=("summer",), is_subtle=True) for each in _SUMMER]
    # A game cannot be played without any of these, so each is weighed by what it costs a player to avoid it.
    for noun, handicap, kinds in (
        ("terrain", "stays out of {}", pieces.terrains),
        ("tree", "plants each {} last", pieces.own_trees),
        ("tile", "holds {} to the end", pieces.own_tiles),
    ):
        restrictions += [
            Restriction(f"{noun}:{id_}", name, handicap.format(name), noun, f"{noun}s", (id_,))
            for id_, name in {each.id: each.name for each in kinds}.items()
        ]
    prices = Prices("terrains", tuple(terrain.id for terrain in pieces.terrains), _rates(pieces))
    return Probes(restrictions=tuple(restrictions), prices=prices)


def _rates(pieces: Pieces) -> tuple[Rate, ...]:
    def leaves(games: Outcomes) -> NDArray[Any]:
        ground = np.eye(len(pieces.terrains), dtype=np.int64)[np.array(pieces.grids[games.won.shape[1]])]
        return np.tensordot(games.counters["heights"][:, : ground.shape[0], : ground.shape[1]], ground, axes=2)

    def sole_holders(games: Outcomes) -> NDArray[Any]:
        """By game, seat and terrain."""
        strengths = games.counters["strengths"][:, : games.won.shape[1]]
        holds_most = (strengths == strengths.max(axis=1, keepdims=True)) & (strengths > 0)
        return np.asarray(holds_most & (holds_most.sum(axis=1, keepdims=True) == 1))

    return (
        Rate(
            "points_per_leaf", "Points paid for each leaf laid", lambda games: games.counters["terrain_points"], leaves
        ),
        Rate(
            "holder_wins_game",
            "Whoever holds most of it wins the game",
            lambda games: (sole_holders(games) & games.won[:, :, np.newaxis]).sum(axis=1),
            lambda games: sole_holders(games).sum(axis=1),
            is_share=True,
            summary="Whoever holds most of a terrain wins the game {} of the time.",
        ),
    )
