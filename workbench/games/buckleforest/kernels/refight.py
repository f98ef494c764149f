"""Finds which components changed a battle's winner, by fighting it again in a copy with each one switched off.

A choice that comes up in a copy gets its first answer, so the copies are compared with each other, not with the game.
"""

from workbench.effects.kernels.interpreter import answer
from workbench.games.buckleforest.kernels.battle import continue_battle
from workbench.games.buckleforest.kernels.forecast import Scratch
from workbench.games.buckleforest.kernels.moves import begin_move, play_on
from workbench.games.buckleforest.kernels.records import BattleStep, Position, Rules
from workbench.games.buckleforest.kernels.set_up import copy_position
from workbench.games.buckleforest.kernels.turn import advance
from workbench.games.kernels import contract
from workbench.games.outcome import Ending
from workbench.kernels.kernel import implements, kernel
from workbench.kernels.records import NONE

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
    token = position.zones[position.battle.area].oldest
    while token != NONE:
        kind = position.tokens[token].kind
        if _is_oldest_of_its_kind(position, token):
            position.review.kinds[kind].battles += 1
            position.review.kinds[kind].swung += _winner_without(trial, position, rules, kind) != winner
        token = position.tokens[token].after


@kernel
def _is_oldest_of_its_kind(position: Position, token: int) -> bool:
    older = position.tokens[token].before
    while older != NONE and position.tokens[older].kind != position.tokens[token].kind:
        older = position.tokens[older].before
    return older == NONE


@kernel
def _winner_without(trial: Position, position: Position, rules: Rules, switched_off: int) -> int:
    copy_position(trial, position)
    trial.battle.ignores_area = switched_off == _THE_AREA
    token = trial.zones[trial.battle.area].oldest
    while token != NONE:
        trial.tokens[token].silenced |= trial.tokens[token].kind == switched_off
        token = trial.tokens[token].after
    trial.modifiers_are_stale = rules.has_standing_modifiers
    advance(trial, rules, BattleStep.AFTERMATH)
    while trial.status.ending == Ending.PLAYING and trial.battle.step < BattleStep.AFTERMATH:
        answer(trial.machine, rules, 0)
        advance(trial, rules, BattleStep.AFTERMATH)
    return trial.battle.winner
