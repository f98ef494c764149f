"""The learned bot: it weighs each move, and mostly makes the best.

Moves that look nearly as good are sometimes made instead. That is how it bluffs, and where its variety comes from.
"""

from workbench.bots.bot import Bot, Workspace
from workbench.bots.learning.looking import RUNAWAY, Thinking
from workbench.bots.learning.network import Network
from workbench.bots.resting import drop_resting, rest_poor_moves
from workbench.bots.weighing import best_option, weigh_moves
from workbench.engine.compiled.chance import Stream, below
from workbench.engine.compiled.kernel import inlined, kernel
from workbench.engine.kernels.contract import Position, Rules

LOOSENESS = 0.045  # about the share of a win that it gives up in a whole game, for the sake of mixing its play
# It has been going round in circles after so many decisions in one turn, or so many times the usual turns.
LONG_TURN, LONG_GAME = 60, 3
_STEPS = 1 << 20


@kernel
def choose_as_learned(position: Position, rules: Rules, bot: Bot, workspace: Workspace) -> int:
    """Pick among the moves in the workspace's first level."""
    level, network, thinking = workspace[1][0], workspace[4][bot.network], workspace[5]
    thinking.has_choice = level.count > 1
    thinking.is_exploring = thinking.has_choice and chance_of(bot.chance) < bot.exploration
    if not thinking.is_exploring:
        drop_resting(position, rules, bot, level)
    weigh_moves(position, rules, bot, workspace, level, True)
    rest_poor_moves(position, rules, bot, level, thinking)
    best = best_option(thinking, level.count)
    value = thinking.options[best].value
    if value == RUNAWAY:
        thinking.chosen = best
    elif thinking.is_exploring or is_restless(position, bot, network, value):
        thinking.chosen = below(bot.chance, level.count)
    else:
        looseness = LOOSENESS * bot.looseness / network.habits.usual_decisions
        thinking.chosen = _draw_option(thinking, level.count, value, looseness, bot.chance)
    return level.moves[thinking.chosen]


@inlined
def chance_of(chance: Stream) -> float:
    return below(chance, _STEPS) / _STEPS


@kernel
def is_restless(position: Position, bot: Bot, network: Network, outlook: float) -> bool:
    """Putting off a loss can look best at every step. A blind move now and then finds a way out, if there is one.

    A bot that thinks it is winning is twice as patient.
    """
    even = 0.0 if network.habits.plays_for_points else (1 - network.habits.weight_of_lead) / position.status.players
    patience = 2 if outlook > even else 1
    is_long_game = position.status.turns > patience * LONG_GAME * network.habits.usual_turns
    return (is_long_game or bot.decisions_in_turn > patience * LONG_TURN) and below(bot.chance, 2) == 0


@kernel
def _draw_option(thinking: Thinking, count: int, best: float, looseness: float, chance: Stream) -> int:
    chosen, odds_so_far = 0, 0.0
    for index in range(count):
        odds = max(1 + (thinking.options[index].value - best) / looseness / 16, 0.0)
        for _ in range(4):  # near enough to `exp`, and the same on every machine
            odds *= odds
        odds_so_far += odds
        if odds > 0 and chance_of(chance) * odds_so_far < odds:
            chosen = index
    return chosen
