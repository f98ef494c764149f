"""Queues components' texts.

Texts that share a moment run in this order: terrains as the pack lists them, trees, tiles, then the rules that apply
everywhere. Trees and tiles go from seat 1's. The last to be queued runs first, so all is queued backwards.
"""

from workbench.engine.compiled.kernel import implements, inlined, kernel
from workbench.engine.effects.hooks import may_run
from workbench.engine.effects.machine import trigger
from workbench.games.bosk.kernels.board import terrain_of, touches
from workbench.games.bosk.kernels.records import Position, Rules
from workbench.games.bosk.kernels.scoring import leads
from workbench.games.bosk.language.nouns import Layer
from workbench.games.bosk.language.triggers import When
from workbench.games.bosk.limits import MOST_TILES, MOST_TREES
from workbench.language.instructions import CHANGES_PER_LAYER
from workbench.language.limits import MOST_TRIGGERS
from workbench.language.records import NONE

About = tuple[int, int, int, int, int]  # you, tree, terrain, tile, square

_MODIFIER_SCRIPTS = len(Layer) * CHANGES_PER_LAYER


@inlined
def announce(position: Position, rules: Rules, script: int, square: int) -> None:
    """Queue a moment of this turn, which may be on a square."""
    if rules.program.hosts[script] != 0:
        _queue_for_turn(position, rules, script, square)


@kernel
def _queue_for_turn(position: Position, rules: Rules, script: int, square: int) -> None:
    you, tree, tile = int(position.status.active), int(position.tree), int(position.tile)
    here = NONE if square == NONE else terrain_of(position, rules, square)
    about = (you, tree, here, tile, square)
    _queue_for_rules(position, rules, script, about)
    if tile != NONE:
        trigger(position, rules, rules.first_tile_component + rules.tiles[tile % MOST_TILES].kind, script, about)
    trigger(position, rules, rules.first_tree_component + rules.trees[tree % MOST_TREES].kind, script, about)
    for terrain in range(rules.terrain_count - 1, -1, -1):
        if terrain == here or (script == When.ON_PLANT and touches(position, rules, terrain, tree)):
            trigger(position, rules, terrain, script, (you, tree, terrain, tile, square))


@kernel
def announce_everywhere(position: Position, rules: Rules, script: int) -> None:
    """Queue a script for every component, and for each player's copies of the trees and tiles."""
    if rules.program.hosts[script] == 0:
        return
    _queue_for_rules(position, rules, script, (NONE, NONE, NONE, NONE, NONE))
    for seat in range(position.status.players - 1, -1, -1):
        for own in range(rules.tile_count - 1, -1, -1):
            component = rules.first_tile_component + rules.tiles[own].kind
            trigger(position, rules, component, script, (seat, NONE, NONE, seat * MOST_TILES + own, NONE))
    for seat in range(position.status.players - 1, -1, -1):
        for own in range(rules.tree_count - 1, -1, -1):
            component = rules.first_tree_component + rules.trees[own].kind
            trigger(position, rules, component, script, (seat, seat * MOST_TREES + own, NONE, NONE, NONE))
    for terrain in range(rules.terrain_count - 1, -1, -1):
        trigger(position, rules, terrain, script, (NONE, NONE, terrain, NONE, NONE))


@kernel
def announce_leaders(position: Position, rules: Rules) -> None:
    if rules.program.hosts[When.ON_WIN] == 0:
        return
    for terrain in range(rules.terrain_count - 1, -1, -1):
        for seat in range(position.status.players - 1, -1, -1):
            if leads(position, terrain, seat):
                _queue_for_rules(position, rules, When.ON_WIN, (seat, NONE, terrain, NONE, NONE))
                trigger(position, rules, terrain, When.ON_WIN, (seat, NONE, terrain, NONE, NONE))


@kernel
def queue_modifiers(position: Position, rules: Rules) -> None:
    for script in range(_MODIFIER_SCRIPTS - 1, -1, -1):
        announce_everywhere(position, rules, MOST_TRIGGERS + script)


@kernel
def _queue_for_rules(position: Position, rules: Rules, script: int, about: About) -> None:
    for rule in range(rules.rule_count - 1, -1, -1):
        trigger(position, rules, rules.first_rule_component + rule, script, about)


@implements(may_run)
def still_works(position: Position, rules: Rules, component: int, script: int) -> bool:
    """Nothing in Bosk silences a text."""
    return True
