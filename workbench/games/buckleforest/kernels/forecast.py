"""How an area's battle stands, found by fighting it in a copy of the position.

So a bot sees what any token, area or wizard does there without being told. Nobody is the instigator of a trial
battle, since who will fill the area is not yet known.
"""

from typing import Annotated

from workbench.engine.compiled.kernel import kernel
from workbench.engine.effects.interpreter import answer
from workbench.engine.effects.machine import reset_machine
from workbench.engine.outcome import Ending
from workbench.games.buckleforest.kernels.battle import begin_battle
from workbench.games.buckleforest.kernels.records import BattleStep, Position, Rules
from workbench.games.buckleforest.kernels.set_up import copy_position
from workbench.games.buckleforest.kernels.turn import advance
from workbench.games.buckleforest.language.nouns import Winning
from workbench.games.buckleforest.limits import MOST_SEATS
from workbench.language.records import NONE, Flag, Int32, Int64, Length, Real, Record

REMEMBERED = 256  # a power of two
OUT_OF_SIGHT = 6  # a player further behind than this counts as this far behind
_HASH_MULTIPLIER = 0x5851F42D4C957F2D
_HASH_BITS = (1 << 63) - 1


class Forecast(Record):
    key: Int64
    is_called_off: Flag
    score: Int32
    lead: Annotated[list[Int32], Length(MOST_SEATS)]  # 0 for the leaders, below 0 for the rest
    side_points: Annotated[list[Int32], Length(MOST_SEATS)]  # scored by texts, win or lose


class Scratch(Record):
    forecasts: Annotated[list[Forecast], Length(REMEMBERED)]
    standings: Annotated[list[Real], Length(MOST_SEATS)]
    odds: Annotated[list[Real], Length(MOST_SEATS)]
    trial: Position


@kernel
def surroundings_key(position: Position, rules: Rules) -> int:
    """A hash of the decision being weighed, and of what outside an area the pack's text lets bear on its battle."""
    key = position.status.decision_key
    if rules.modifiers_reach_out:
        for token in range(position.token_count):
            piece = position.tokens[token]
            if piece.faceup and rules.kinds[piece.kind].reaches_out:
                key = _fold(key, piece.kind << 16 | piece.zone << 8 | piece.placer)
    if position.is_first_release:
        return key
    if rules.battles_read_players:
        key = _fold(key, position.status.turns << 8 | position.status.active)
        for seat in range(position.status.players):
            player = position.players[seat]
            key = _fold(_fold(_fold(key, player.points), player.marks), player.tiles)
        for column in range(position.row_length):
            key = _fold(_fold(key, position.row[column]), position.areas[position.row[column]].marks)
    if rules.battles_read_elsewhere:
        for token in range(position.token_count):
            piece = position.tokens[token]
            key = _fold(_fold(key, piece.kind << 16 | piece.zone << 8 | piece.faceup), piece.after * 8 + piece.placer)
    return key


@kernel
def forecast(position: Position, rules: Rules, area: int, surroundings: int, scratch: Scratch) -> Forecast:
    """Most of the moves that a bot tries leave most areas alone, so forecasts are kept by what is in the area."""
    key = _fold(surroundings, area)
    token = position.zones[area].oldest
    while token != NONE:
        piece = position.tokens[token]
        key = _fold(key, piece.kind << 8 | piece.placer)
        token = piece.after
    kept = scratch.forecasts[key >> 40 & (REMEMBERED - 1)]
    if kept.key != key:
        kept.key = key
        _fight_trial(scratch.trial, position, rules, area)
        _read_trial(scratch.trial, position, area, kept)
    return kept


@kernel
def _fold(key: int, part: int) -> int:
    return ((key ^ key >> 29) + part + 1) * _HASH_MULTIPLIER & _HASH_BITS


@kernel
def _fight_trial(trial: Position, position: Position, rules: Rules, area: int) -> None:
    copy_position(trial, position)
    reset_machine(trial.machine, position.deal_seed)
    begin_battle(trial, rules, area, NONE)
    pause_before = BattleStep.CLEAR if rules.effects_score else BattleStep.DECIDE
    advance(trial, rules, pause_before)
    while trial.machine.question.is_open and trial.status.ending == Ending.PLAYING:
        answer(trial.machine, rules, 0)
        advance(trial, rules, pause_before)


@kernel
def _read_trial(trial: Position, position: Position, area: int, result: Forecast) -> None:
    players = range(trial.status.players)
    result.is_called_off = trial.battle.step == BattleStep.CALLED_OFF
    result.score = trial.areas[area].score
    direction = 1 if trial.battle.wins == Winning.MOST else -1
    best, has_contender = 0, False
    for player in players:
        fighter = trial.players[player]
        if fighter.contends and (not has_contender or fighter.rank * direction > best):
            best, has_contender = fighter.rank * direction, True
    for player in players:
        fighter = trial.players[player]
        lead = fighter.rank * direction - best
        if has_contender and not fighter.contends:
            lead = min(lead, -1)
        result.lead[player] = max(-OUT_OF_SIGHT, min(lead, 0))
        prize = result.score if player == trial.battle.winner else 0
        result.side_points[player] = fighter.points - position.players[player].points - prize
