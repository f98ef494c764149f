"""Notes what each area cost and paid. Play never reads it."""

from workbench.engine.compiled.kernel import kernel
from workbench.games.buckleforest.kernels.records import Position
from workbench.games.buckleforest.kernels.review import note_way
from workbench.games.buckleforest.probes import Decided
from workbench.language.records import NONE


@kernel
def record_spoils(position: Position) -> None:
    battle = position.battle
    spoils = position.spoils[battle.area]
    spoils.decided = Decided.CALLED
    if spoils.was_full:
        spoils.decided = Decided.FILLED_AND_WON if battle.winner == battle.instigator else Decided.FILLED_AND_LOST
    if position.is_reviewed:
        note_way(position)
    spoils.tokens = spoils.points = 0
    if battle.winner != NONE:
        spoils.points = position.areas[battle.area].score
        token = position.zones[battle.area].oldest
        while token != NONE:
            spoils.tokens += position.tokens[token].placer == battle.winner
            token = position.tokens[token].after
