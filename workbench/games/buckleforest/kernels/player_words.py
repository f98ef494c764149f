"""The kernels of the words in `language/attributes.py` that concern players."""

from workbench.engine.compiled.kernel import kernel
from workbench.games.buckleforest.kernels.battle import add_support, player_of
from workbench.games.buckleforest.kernels.records import Position, Rules
from workbench.games.buckleforest.kernels.table import is_open_to
from workbench.games.buckleforest.limits import LARGEST_HAND
from workbench.language.records import NONE


@kernel
def wizard_player(position: Position, rules: Rules, wizard: int) -> int:
    return player_of(position, wizard)


@kernel
def points(position: Position, rules: Rules, player: int) -> int:
    return position.players[player].points


@kernel
def tiles(position: Position, rules: Rules, player: int) -> int:
    return position.players[player].tiles


@kernel
def hand_limit(position: Position, rules: Rules, player: int) -> int:
    return position.players[player].hand_limit


@kernel
def set_hand_limit(position: Position, rules: Rules, player: int, value: int) -> None:
    position.players[player].hand_limit = max(0, min(value, LARGEST_HAND))


@kernel
def instigator(position: Position, rules: Rules) -> int:
    return position.battle.instigator


@kernel
def winner(position: Position, rules: Rules) -> int:
    return position.battle.winner


@kernel
def contending(position: Position, rules: Rules, player: int, area: int) -> bool:
    return area == position.battle.area and position.players[player].contends


@kernel
def support(position: Position, rules: Rules, player: int, area: int) -> int:
    return position.players[player].support if area == position.battle.area else 0


@kernel
def set_support(position: Position, rules: Rules, player: int, area: int, value: int) -> None:
    if area == position.battle.area:
        add_support(position, player, value - position.players[player].support)


@kernel
def rank(position: Position, rules: Rules, player: int, area: int) -> int:
    return position.players[player].rank if area == position.battle.area else 0


@kernel
def set_rank(position: Position, rules: Rules, player: int, area: int, value: int) -> None:
    if area == position.battle.area:
        position.players[player].rank = value


@kernel
def wins_ties(position: Position, rules: Rules, player: int, area: int) -> bool:
    return area == position.battle.area and position.players[player].wins_ties


@kernel
def set_wins_ties(position: Position, rules: Rules, player: int, area: int, value: int) -> None:
    if area == position.battle.area:
        position.players[player].wins_ties = value != 0


@kernel
def set_contending(position: Position, rules: Rules, player: int, area: int, value: int) -> None:
    if area == position.battle.area:
        position.players[player].contends = value != 0


@kernel
def player_marks(position: Position, rules: Rules, player: int) -> int:
    return position.players[player].marks


@kernel
def can_place(position: Position, rules: Rules, player: int, area: int) -> bool:
    return is_open_to(position, area, player)


@kernel
def set_can_place(position: Position, rules: Rules, player: int, area: int, value: int) -> None:
    tile = position.areas[area]
    if tile.column != NONE:
        tile.closed_to = tile.closed_to & ~(1 << player) if value else tile.closed_to | 1 << player
