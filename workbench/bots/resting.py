"""Most moves look as poor as they did a turn ago, so `learned` does not weigh those every turn.

The worse a move looked, the longer it rests. It wakes at once if the game's `move_in_context` for it changes.
"""

from workbench.bots.bot import RESTING_MOVES, Bot, Level
from workbench.bots.greedy import WORST
from workbench.bots.learning.looking import Thinking
from workbench.engine.compiled.chance import mix
from workbench.engine.compiled.kernel import inlined, kernel
from workbench.engine.kernels import contract
from workbench.engine.kernels.contract import Position, Rules

GAP_FOR_A_ROUND = 0.005  # of a win, behind the runner-up
LONGEST_REST = 5  # in rounds


@kernel
def drop_resting(position: Position, rules: Rules, bot: Bot, level: Level) -> None:
    """Unless that would leave no choice."""
    awake = 0
    for index in range(level.count):
        move = level.moves[index]
        key = _key_of(position, rules, bot, move)
        rest = bot.rests[key % RESTING_MOVES]
        if key == 0 or rest.key != key or rest.until_turn < position.status.turns:
            level.moves[index], level.moves[awake] = level.moves[awake], move
            awake += 1
    if awake > 1:
        level.count = awake


@kernel
def rest_poor_moves(position: Position, rules: Rules, bot: Bot, level: Level, thinking: Thinking) -> None:
    """They are measured from the runner-up, since a fleeting chance would make all the others look poor."""
    best = second = WORST
    for index in range(level.count):
        value = thinking.options[index].value
        best, second = max(best, value), max(second, min(best, value))
    for index in range(level.count):
        key = _key_of(position, rules, bot, level.moves[index])
        rounds = int(min(max(second - thinking.options[index].value, 0.0) / GAP_FOR_A_ROUND, LONGEST_REST))
        if key != 0 and rounds > 0:
            rest = bot.rests[key % RESTING_MOVES]
            rest.key, rest.until_turn = key, position.status.turns + rounds * position.status.players


@inlined
def _key_of(position: Position, rules: Rules, bot: Bot, move: int) -> int:
    """The bot's seed is part of it, so nothing is carried from one game to the next."""
    key = contract.move_in_context(position, rules, move)
    return mix(bot.chance.seed, key) if key != 0 else 0
