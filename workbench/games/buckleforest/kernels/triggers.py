"""Queues components' texts.

Texts that share a moment run in this order: the area, the faceup tokens from the oldest, the wizards from the active
player, then the rules that apply everywhere. The last to be queued runs first, so all is queued backwards.
"""

from workbench.engine.compiled.kernel import implements, inlined, kernel
from workbench.engine.effects.hooks import may_run
from workbench.engine.effects.machine import bound, has_script, trigger
from workbench.engine.kernels.status import seat_after
from workbench.games.buckleforest.kernels.records import BattleStep, Position, Rules
from workbench.games.buckleforest.language.triggers import On, When
from workbench.language.instructions import CHANGES_PER_LAYER
from workbench.language.limits import MOST_TRIGGERS
from workbench.language.records import NONE
from workbench.language.words import Slot

EVERY_WIZARD = -2

About = tuple[int, int, int, int]  # you, here, other, detail


@inlined
def announce(position: Position, rules: Rules, script: int, wizard: int, about: About) -> None:
    """Queue a moment in one area, for one player's wizard or for EVERY_WIZARD."""
    if rules.program.hosts[script] != 0:
        _queue_for_players(position, rules, script, wizard, about)
        _queue_for_tokens(position, rules, script, about)
        queue_for_area(position, rules, script, about)


@kernel
def announce_in_battle(position: Position, rules: Rules, script: int) -> None:
    """Queue a step of the battle for everything but the area, whose ON BATTLE text has a step of its own."""
    about = (position.battle.instigator, position.battle.area, NONE, 0)
    _queue_for_players(position, rules, script, EVERY_WIZARD, about)
    _queue_for_tokens(position, rules, script, about)


@inlined
def announce_everywhere(position: Position, rules: Rules, script: int, wizard: int) -> None:
    """Queue a moment for the whole table, from the left."""
    if rules.program.hosts[script] != 0:
        active = position.status.active
        _queue_for_players(position, rules, script, wizard, (active, position.battle.area, NONE, 0))
        for column in range(position.row_length - 1, -1, -1):
            _queue_for_tokens(position, rules, script, (active, position.row[column], NONE, 0))
            queue_for_area(position, rules, script, (active, position.row[column], NONE, 0))


@kernel
def queue_modifiers(position: Position, rules: Rules, layer: int) -> None:
    for change in range(CHANGES_PER_LAYER - 1, -1, -1):
        announce_everywhere(position, rules, MOST_TRIGGERS + layer * CHANGES_PER_LAYER + change, EVERY_WIZARD)


@kernel
def queue_own_text(position: Position, rules: Rules, token: int, script: int, area: int) -> None:
    """Queue what a token does when something happens to it."""
    piece = position.tokens[token]
    is_rivals = piece.kind < rules.wizard_count and position.players[piece.placer].wizard != piece.kind
    if (rules.rivals_use_powers or not is_rivals) and not piece.silenced:
        trigger(position, rules, piece.kind, script, (piece.placer, token, area, NONE, 0))


@kernel
def queue_for_area(position: Position, rules: Rules, script: int, about: About) -> None:
    you, area, other, detail = about
    trigger(position, rules, rules.first_area_component + area, script, (you, NONE, area, other, detail))


@inlined
def _queue_for_tokens(position: Position, rules: Rules, script: int, about: About) -> None:
    _, area, other, detail = about
    if has_script(rules, script, On.TOKEN):
        token = position.zones[area].newest
        while token != NONE:
            piece = position.tokens[token]
            if piece.faceup and not (script == When.ON_PLACE and token == other):
                trigger(position, rules, piece.kind, script, (piece.placer, token, area, other, detail))
            token = piece.before


@inlined
def _queue_for_players(position: Position, rules: Rules, script: int, wizard: int, about: About) -> None:
    you, area, other, detail = about
    if has_script(rules, script, On.RULE):
        for rule in range(rules.rule_count - 1, -1, -1):
            trigger(position, rules, rules.first_rule_component + rule, script, (you, NONE, area, other, detail))
    if has_script(rules, script, On.WIZARD):
        for steps in range(position.status.players - 1, -1, -1):
            player = seat_after(position.status, position.status.active, steps)
            if wizard in (player, EVERY_WIZARD):
                component = rules.first_wizard_component + position.players[player].wizard
                trigger(position, rules, component, script, (player, NONE, area, other, detail))


@implements(may_run)
def still_works(position: Position, rules: Rules, component: int, script: int) -> bool:
    """An earlier text may have silenced a token, turned it down, taken it away or called the battle off."""
    if When.ON_BATTLE_START <= script <= When.ON_BATTLE and position.battle.step == BattleStep.CALLED_OFF:
        return False
    if component >= rules.kind_count:
        return not (position.battle.ignores_area and component == rules.first_area_component + position.battle.area)
    if script == When.ON_DISCARD:
        return True
    piece = position.tokens[bound(position.machine, Slot.THIS)]
    return piece.faceup and not piece.silenced and piece.zone == bound(position.machine, Slot.HERE)
