"""A battle, step by step. Each step queues texts, and the next begins when they have all run."""

from workbench.engine.compiled.kernel import kernel
from workbench.engine.effects.machine import in_range
from workbench.engine.kernels.status import note, seat_after
from workbench.games.buckleforest.kernels.records import BattleStep, Count, Happening, Position, Rules
from workbench.games.buckleforest.kernels.spoils import record_spoils
from workbench.games.buckleforest.kernels.table import award, clear_area
from workbench.games.buckleforest.kernels.triggers import (
    EVERY_WIZARD,
    About,
    announce,
    announce_in_battle,
    queue_for_area,
    queue_modifiers,
)
from workbench.games.buckleforest.kernels.zones import room_in, set_face
from workbench.games.buckleforest.language.nouns import Layer, TieRule, Winning
from workbench.games.buckleforest.language.triggers import When
from workbench.language.records import NONE


@kernel
def area_due(position: Position) -> int:
    """The leftmost area that is full or has been called."""
    for column in range(position.row_length):
        area = position.row[column]
        if position.areas[area].called or room_in(position, area) == 0:
            return area
    return NONE


@kernel
def player_of(position: Position, wizard: int) -> int:
    for player in range(position.status.players):
        if position.players[player].wizard == wizard:
            return player
    return NONE


@kernel
def add_support(position: Position, player: int, amount: int) -> None:
    fighter = position.players[player]
    fighter.support = in_range(position.status, fighter.support + amount)
    fighter.contends = fighter.contends or amount > 0


@kernel
def begin_battle(position: Position, rules: Rules, area: int, instigator: int) -> None:
    """Step 1: every token is turned up, which runs no text, and any call is used up."""
    battle = position.battle
    battle.step, battle.area, battle.instigator, battle.winner = BattleStep.AREA_TEXT, area, instigator, NONE
    battle.wins, battle.ties = Winning.MOST, NONE
    position.areas[area].called = False
    position.counts[Count.BATTLES] += 1
    position.spoils[area].was_full = room_in(position, area) == 0
    note(position.journal, Happening.BATTLE, area, instigator, 0)
    for player in range(position.status.players):
        fighter = position.players[player]
        fighter.support = fighter.rank = 0
        fighter.contends, fighter.wins_ties = rules.all_contend, False
    token = position.zones[area].oldest
    while token != NONE:
        if not position.tokens[token].faceup:
            set_face(position, rules, token, True)
        token = position.tokens[token].after
    position.modifiers_are_stale = rules.has_standing_modifiers


@kernel
def continue_battle(position: Position, rules: Rules) -> None:
    step = position.battle.step
    position.battle.step += 1
    if step == BattleStep.AREA_TEXT:  # step 2
        queue_for_area(position, rules, When.ON_BATTLE, _about(position, position.battle.instigator, NONE))
    elif step == BattleStep.OPENING:  # step 3
        announce_in_battle(position, rules, When.ON_BATTLE_START)
    elif step == BattleStep.BEFORE_COUNT:  # step 4
        announce(position, rules, When.BEFORE_COUNT, EVERY_WIZARD, _about(position, position.battle.instigator, NONE))
    elif step == BattleStep.STRENGTH:  # steps 5 and 6
        queue_modifiers(position, rules, Layer.STRENGTH)
    elif step == BattleStep.COUNT:
        _count_wizard_tokens(position, rules)
        announce_in_battle(position, rules, When.ON_BATTLE)
    elif step == BattleStep.SUPPORT:
        queue_modifiers(position, rules, Layer.SUPPORT)
    elif step == BattleStep.RANK:  # step 7
        for player in range(position.status.players):
            position.players[player].rank = position.players[player].support
        queue_modifiers(position, rules, Layer.VERDICT)
    elif step == BattleStep.DECIDE:  # step 8
        position.battle.winner = _find_winner(position)
        record_spoils(position)
        _settle_up(position, rules)
    elif step == BattleStep.AFTERMATH:
        announce(position, rules, When.AFTER_BATTLE, EVERY_WIZARD, _about(position, position.battle.instigator, NONE))
    elif step == BattleStep.CLEAR:  # step 9
        clear_area(position, rules, position.battle.area)
        end_battle(position)
    else:
        _call_off(position, rules)


@kernel
def end_battle(position: Position) -> None:
    position.battle.step = BattleStep.NO_BATTLE
    position.battle.area = position.battle.instigator = position.battle.winner = NONE


@kernel
def _about(position: Position, you: int, other: int) -> About:
    return you, position.battle.area, other, 0


@kernel
def _count_wizard_tokens(position: Position, rules: Rules) -> None:
    token = position.zones[position.battle.area].oldest
    while token != NONE:
        piece = position.tokens[token]
        player = player_of(position, piece.kind)
        if player != NONE and not piece.silenced:
            position.players[player].contends = True
            add_support(position, player, piece.strength)
        token = piece.after


@kernel
def _find_winner(position: Position) -> int:
    battle = position.battle
    direction = 1 if battle.wins == Winning.MOST else -1
    best, leaders, leader, tie_winners, tie_winner = 0, 0, NONE, 0, NONE
    for player in range(position.status.players):
        fighter = position.players[player]
        if not fighter.contends:
            continue
        note(position.journal, Happening.SUPPORT, player, fighter.support, fighter.rank)
        if leaders == 0 or fighter.rank * direction > best:
            best, leaders, tie_winners = fighter.rank * direction, 0, 0
        if fighter.rank * direction == best:
            leaders, leader = leaders + 1, player
            if fighter.wins_ties:
                tie_winners, tie_winner = tie_winners + 1, player
    if leaders == 1:
        return leader
    position.counts[Count.BATTLES_TIED] += 1
    if battle.ties == NONE and tie_winners == 1:
        return tie_winner
    return NONE if battle.ties == TieRule.NOBODY else battle.instigator


@kernel
def _settle_up(position: Position, rules: Rules) -> None:
    """The winner scores. ON WIN runs, then ON LOSE for each other contender, starting at the instigator."""
    area, winner = position.battle.area, position.battle.winner
    note(position.journal, Happening.BATTLE_WON, area, winner, 0)
    for steps in range(position.status.players - 1, -1, -1):
        player = seat_after(position.status, position.status.active, steps)
        if position.players[player].contends and player != winner:
            announce(position, rules, When.ON_LOSE, player, _about(position, player, player))
    if winner != NONE:
        award(position, winner, position.areas[area].score)
        position.players[winner].tiles += 1
        position.counts[Count.BATTLES_WON_BY_INSTIGATOR] += winner == position.battle.instigator
        position.modifiers_are_stale = rules.has_standing_modifiers
        announce(position, rules, When.ON_WIN, winner, _about(position, winner, NONE))


@kernel
def _call_off(position: Position, rules: Rules) -> None:
    """The tokens stay, with all that the battle did to them undone."""
    position.counts[Count.BATTLES_CALLED_OFF] += 1
    token = position.zones[position.battle.area].oldest
    while token != NONE:
        piece = position.tokens[token]
        piece.silenced, piece.strength = False, rules.kinds[piece.kind].strength
        token = piece.after
    position.modifiers_are_stale = rules.has_standing_modifiers
    end_battle(position)
