"""Finds which components changed a battle's winner, by fighting it again in a copy with each one switched off.

A choice that comes up in a copy gets its first answer, so the copies are compared with each other, not with the game.
"""

from workbench.engine.compiled.kernel import implements, kernel
from workbench.engine.effects.interpreter import answer
from workbench.engine.kernels import contract
from workbench.engine.outcome import Ending
from workbench.games.buckleforest.kernels.battle import continue_battle
from workbench.games.buckleforest.kernels.forecast import Scratch
from workbench.games.buckleforest.kernels.moves import begin_move, play_on
from workbench.games.buckleforest.kernels.records import BattleStep, Position, Rules
from workbench.games.buckleforest.kernels.set_up import copy_position
from workbench.games.buckleforest.kernels.turn import advance
from workbench.language.records import NONE

_NOTHING, _THE_AREA = -1, -2  # what to switch off, if not a kind of token


@implements(contract.apply_reviewed_move)
def apply_reviewed_move(position: Position, rules: Rules, move: int, scratch: Scratch) -> None:
    begin_move(position, rules, move)
    advance(position, rules, BattleStep.AREA_TEXT)
    while _is_paused(position):
        if position.battle.step == BattleStep.AREA_TEXT:
            _refight(position, rules, scratch.trial)
        continue_battle(position, rules)
        advance(position, rules, BattleStep.AREA_TEXT)
    play_on(position, rules)


@kernel
def _is_paused(position: Position) -> bool:
    is_running = position.status.ending == Ending.PLAYING and not position.machine.question.is_open
    return is_running and position.battle.step != BattleStep.NO_BATTLE


@kernel
def _refight(position: Position, rules: Rules, trial: Position) -> None:
    winner = _winner_without(trial, position, rules, _NOTHING)
    area = position.review.areas[position.battle.area]
    area.battles += 1
    area.swung += _winner_without(trial, position, rules, _THE_AREA) != winner
    for kind in range(rules.kind_count):
        if _takes_part(position, rules, kind):
            position.review.kinds[kind].battles += 1
            position.review.kinds[kind].swung += _winner_without(trial, position, rules, kind) != winner


@kernel
def _takes_part(position: Position, rules: Rules, kind: int) -> bool:
    """Whether one is in the battle, or faceup elsewhere with a text that reaches beyond its own area."""
    for column in range(position.row_length):
        area = position.row[column]
        token = position.zones[area].oldest if area == position.battle.area or rules.kinds[kind].reaches_out else NONE
        while token != NONE:
            if position.tokens[token].kind == kind and position.tokens[token].faceup:
                return True
            token = position.tokens[token].after
    return False


@kernel
def _silence(trial: Position, rules: Rules, kind: int) -> None:
    for column in range(trial.row_length):
        area = trial.row[column]
        token = trial.zones[area].oldest if area == trial.battle.area or rules.kinds[kind].reaches_out else NONE
        while token != NONE:
            trial.tokens[token].silenced |= trial.tokens[token].kind == kind
            token = trial.tokens[token].after


@kernel
def _winner_without(trial: Position, position: Position, rules: Rules, switched_off: int) -> int:
    copy_position(trial, position)
    trial.battle.ignores_area = switched_off == _THE_AREA
    if switched_off >= 0:
        _silence(trial, rules, switched_off)
    trial.modifiers_are_stale = rules.has_standing_modifiers
    advance(trial, rules, BattleStep.AFTERMATH)
    while trial.status.ending == Ending.PLAYING and trial.battle.step < BattleStep.AFTERMATH:
        answer(trial.machine, rules, 0)
        advance(trial, rules, BattleStep.AFTERMATH)
    return trial.battle.winner
