"""One decision by any bot."""

from workbench.bots.bot import Bot, Mind, list_allowed
from workbench.bots.catalogue import Strategy
from workbench.bots.greedy import choose_greedily
from workbench.bots.search import choose_by_search
from workbench.games.kernels.contract import Position, Rules
from workbench.kernels.chance import below
from workbench.kernels.kernel import kernel


@kernel
def decide(position: Position, rules: Rules, bot: Bot, mind: Mind) -> int:
    """The real position is used for two things only: listing the moves, and dealing worlds from what the bot knows."""
    _, levels, _, _ = mind
    level = levels[0]
    list_allowed(position, rules, bot, level)
    if bot.strategy == Strategy.RANDOM or level.count == 1:
        return level.moves[below(bot.chance, level.count)]
    if bot.strategy == Strategy.GREEDY:
        return choose_greedily(position, rules, bot, mind)
    return choose_by_search(position, rules, bot, mind)
