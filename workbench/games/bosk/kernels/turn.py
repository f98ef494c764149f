"""Carries a game on from one decision to the next."""

from workbench.engine.compiled.kernel import kernel
from workbench.engine.effects.interpreter import run_effect
from workbench.engine.effects.machine import renew_budget
from workbench.engine.kernels.status import seat_after
from workbench.engine.outcome import Ending
from workbench.games.bosk.kernels.autumn import can_go_on, can_land, remove_tree, take_for_tile
from workbench.games.bosk.kernels.modifiers import restore_properties
from workbench.games.bosk.kernels.promise import foresee_winds
from workbench.games.bosk.kernels.records import Position, Rules, Step
from workbench.games.bosk.kernels.rounds import begin_round, order_first_round, order_next_round
from workbench.games.bosk.kernels.scoring import score_summer, score_winter
from workbench.games.bosk.kernels.triggers import announce_everywhere, announce_leaders, queue_modifiers
from workbench.games.bosk.language.triggers import When
from workbench.language.records import NONE


@kernel
def advance(position: Position, rules: Rules) -> None:
    """Play on until someone must decide, or the game ends."""
    status = position.status
    while status.ending == Ending.PLAYING:
        if position.machine.question.is_open:
            status.to_move = position.machine.question.player
            return
        if position.modifiers_are_stale:
            position.modifiers_are_stale = False
            restore_properties(position, rules)
            queue_modifiers(position, rules)
        elif position.machine.frame != NONE:
            if run_effect(position, rules):
                position.modifiers_are_stale = rules.modifiers_vary
        elif _has_choice(position, rules):
            status.to_move = status.active
            return
        else:
            _continue_turn(position, rules)


@kernel
def _has_choice(position: Position, rules: Rules) -> bool:
    if position.step == Step.LAY_LEAF:
        return can_go_on(position, rules)
    if position.step == Step.LAND_SQUIRREL:
        return can_land(position, rules)
    return position.step <= Step.PICK_TILE


@kernel
def _continue_turn(position: Position, rules: Rules) -> None:
    if position.step == Step.END_PLANTING:
        _end_planting(position, rules)
    elif position.step == Step.END_SUMMER:
        _end_summer(position, rules)
    elif position.step == Step.TAKE_LEAVES:
        take_for_tile(position, rules)
    elif position.step == Step.END_SHEDDING:
        _end_shedding(position, rules)
    elif position.step == Step.END_WINTER:
        position.status.turns += 1
        position.status.ending = Ending.FINISHED
    else:
        remove_tree(position, rules)


@kernel
def _end_planting(position: Position, rules: Rules) -> None:
    if position.planted < position.status.players * rules.tree_count:
        _pass_turn(position, rules, seat_after(position.status, position.status.active, 1), Step.PICK_SAPLING)
    else:
        score_summer(position, rules)
        position.modifiers_are_stale = rules.modifiers_vary
        position.step = Step.END_SUMMER
        announce_everywhere(position, rules, When.AFTER_SUMMER)


@kernel
def _end_summer(position: Position, rules: Rules) -> None:
    for seat in range(position.status.players):
        position.players[seat].summer_points = position.players[seat].points
    order_first_round(position, rules)
    _pass_turn(position, rules, position.order[0], Step.PICK_WIND)


@kernel
def choose_wind(position: Position, rules: Rules, wind: int) -> None:
    position.first_wind = wind
    foresee_winds(position, rules)
    begin_round(position, rules)
    _pass_turn(position, rules, position.order[0], Step.PICK_TREE)


@kernel
def _end_shedding(position: Position, rules: Rules) -> None:
    place = position.shed - (position.round_number - 1) * position.status.players
    if place < position.status.players:
        _pass_turn(position, rules, position.order[place], Step.PICK_TREE)
    elif position.round_number < rules.tree_count:
        order_next_round(position, rules)
        begin_round(position, rules)
        _pass_turn(position, rules, position.order[0], Step.PICK_TREE)
    else:
        score_winter(position, rules)
        position.modifiers_are_stale = rules.modifiers_vary
        position.step = Step.END_WINTER
        announce_everywhere(position, rules, When.AFTER_WINTER)
        announce_leaders(position, rules)


@kernel
def _pass_turn(position: Position, rules: Rules, player: int, step: int) -> None:
    position.status.turns += 1
    position.status.active, position.step = player, step
    position.tree = position.tile = NONE
    position.modifiers_are_stale = rules.modifiers_vary
    renew_budget(position.machine)
