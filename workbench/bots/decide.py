"""One decision by any bot."""

from typing import Any

from workbench.bots.bot import Bot, Workspace, equip, list_allowed, new_workspace
from workbench.bots.catalogue import Strategy
from workbench.bots.expert import choose_as_expert
from workbench.bots.greedy import choose_greedily
from workbench.bots.learned import choose_as_learned
from workbench.bots.learning.network import Network
from workbench.bots.search import choose_by_search
from workbench.engine.compiled.chance import below
from workbench.engine.compiled.kernel import kernel
from workbench.engine.engine import Engine
from workbench.engine.kernels.contract import Position, Rules
from workbench.language.records import allocate


@kernel
def decide(position: Position, rules: Rules, bot: Bot, workspace: Workspace) -> int:
    """The real position is used for two things only: listing the moves, and dealing worlds from what the bot knows."""
    level = workspace[1][0]
    list_allowed(position, rules, bot, level)
    if bot.strategy == Strategy.RANDOM or (level.count == 1 and not bot.is_recorded):
        return level.moves[below(bot.chance, level.count)]
    bot.seat, bot.has_met_loop, bot.seeks_way_out = position.status.to_move, False, False
    bot.decisions_in_turn = bot.decisions_in_turn + 1 if bot.turn == position.status.turns else 0
    bot.turn = position.status.turns
    while True:
        move = _think(position, rules, bot, workspace)
        if bot.seeks_way_out or not bot.has_met_loop:
            return move
        bot.seeks_way_out = True  # a loop that a player can leave is no runaway


@kernel
def _think(position: Position, rules: Rules, bot: Bot, workspace: Workspace) -> int:
    bot.tiring_steps = 0
    if bot.strategy == Strategy.GREEDY:
        return choose_greedily(position, rules, bot, workspace)
    if bot.strategy == Strategy.SEARCH:
        return choose_by_search(position, rules, bot, workspace)
    if bot.strategy == Strategy.EXPERT:
        return choose_as_expert(position, rules, bot, workspace)
    return choose_as_learned(position, rules, bot, workspace)


def one_move(
    engine: Engine,
    position: Any,
    name: str,
    seed: int,
    forbidden_tags: int = 0,
    networks: list[Network] | None = None,
    looseness: float = 1.0,
) -> int:
    """The move that a bot of this name makes here. One that learns uses the first of the networks."""
    bot = allocate(Bot)
    equip(bot, name, engine)
    bot.looseness = looseness
    bot.chance.seed, bot.forbidden_tags, bot.plans_within_limits = seed, forbidden_tags, True
    return decide(position, engine.rules, bot, new_workspace(engine, networks))
