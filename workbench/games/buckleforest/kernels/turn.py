"""Carries a game on from one decision to the next."""

from workbench.engine.compiled.kernel import kernel
from workbench.engine.effects.interpreter import run_effect
from workbench.engine.effects.machine import renew_budget
from workbench.engine.kernels.status import seat_after
from workbench.engine.outcome import Ending
from workbench.games.buckleforest.kernels.battle import area_due, begin_battle, continue_battle
from workbench.games.buckleforest.kernels.records import BattleStep, Position, Rules, TurnStep
from workbench.games.buckleforest.kernels.table import renew_modifiers, reveal_areas
from workbench.games.buckleforest.kernels.triggers import EVERY_WIZARD, announce_everywhere
from workbench.games.buckleforest.language.triggers import When
from workbench.language.records import NONE

NO_PAUSE = -1


@kernel
def advance(position: Position, rules: Rules, pause_before: int) -> None:
    """Play on until someone must decide, the game ends, or a battle reaches the given step or a later one."""
    status = position.status
    while status.ending == Ending.PLAYING:
        if position.machine.question.is_open:
            status.to_move = position.machine.question.player
            return
        if position.modifiers_are_stale:
            renew_modifiers(position, rules)
        elif position.machine.frame != NONE:
            if run_effect(position, rules):
                position.modifiers_are_stale = rules.has_standing_modifiers
        elif position.battle.step != BattleStep.NO_BATTLE:
            if position.battle.step >= pause_before != NO_PAUSE:
                return
            continue_battle(position, rules)
        elif position.battle_may_be_due:
            area = area_due(position)
            position.battle_may_be_due = area != NONE
            if area != NONE:
                begin_battle(position, rules, area, status.active)
        elif position.step == TurnStep.CHOOSE:
            status.to_move = status.active
            return
        else:
            _continue_turn(position, rules)


@kernel
def _continue_turn(position: Position, rules: Rules) -> None:
    if position.step == TurnStep.BEGIN:
        position.step = TurnStep.CHOOSE
        announce_everywhere(position, rules, When.ON_TURN_START, position.status.active)
    elif position.step == TurnStep.WIND_UP:
        position.step = TurnStep.REFILL
        announce_everywhere(position, rules, When.ON_TURN_END, position.status.active)
    elif position.step == TurnStep.CLOSE_GAME:
        position.status.ending = position.coming_ending
    elif rules.refills and position.row_length < rules.opening_areas and position.area_deck_length > 0:
        reveal_areas(position, rules, 1)
    else:
        _end_turn(position, rules)


@kernel
def _end_turn(position: Position, rules: Rules) -> None:
    position.status.turns += 1
    position.modifiers_are_stale = rules.has_standing_modifiers
    renew_budget(position.machine)
    position.coming_ending = _ending(position, rules)
    if position.coming_ending == Ending.PLAYING:
        position.step = TurnStep.BEGIN
        _pass_the_turn(position)
    else:
        position.step = TurnStep.CLOSE_GAME
        announce_everywhere(position, rules, When.ON_GAME_END, EVERY_WIZARD)


@kernel
def _ending(position: Position, rules: Rules) -> int:
    if position.row_length == 0 and position.area_deck_length == 0:
        return Ending.FINISHED
    if position.passed == (1 << position.status.players) - 1:
        return Ending.STALLED
    return Ending.CAPPED if position.status.turns >= rules.turn_limit else Ending.PLAYING


@kernel
def _pass_the_turn(position: Position) -> None:
    status = position.status
    if not position.goes_again:
        status.active = seat_after(status, status.active, 1)
    position.goes_again = False
    while position.players[status.active].skips_turn:
        position.players[status.active].skips_turn = False
        status.active = seat_after(status, status.active, 1)
