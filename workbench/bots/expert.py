"""The expert bot: it plays the moves that `learned` likes best a round further on, with everyone playing as learned.

Where luck or secrets matter, the candidates all face the same worlds, and the worse half is dropped after each stage.
Luck that the network can see for what it is, such as a good roll, is taken back out of each result.

Where they do not, every world is the same, so it searches a tree instead: `alpha_beta.py` or, against several rivals,
`best_first.py`.
"""

from math import sqrt

from workbench.bots.alpha_beta import choose_by_alpha_beta
from workbench.bots.best_first import choose_from_tree
from workbench.bots.bot import Bot, Workspace, deal_world
from workbench.bots.learned import is_restless
from workbench.bots.learning.looking import RUNAWAY, goes_on, is_unchanged, look, share_of_luck, value_there
from workbench.bots.search import halvings, sort_candidates
from workbench.bots.tree import LONGEST_PATH, MOST_CANDIDATES
from workbench.bots.weighing import best_option, list_open, weigh_moves
from workbench.engine.compiled.chance import below, next_number
from workbench.engine.compiled.kernel import kernel
from workbench.engine.kernels import contract
from workbench.engine.kernels.contract import Position, Rules
from workbench.engine.kernels.observation import Observation
from workbench.engine.outcome import Ending

WORK_IN_A_GAME = 1_000_000  # nanoseconds or so, for each percent of the usual effort
CANDIDATES_PER_ROOT_PLAYOUT = 0.6  # times the square root of the playouts that it can afford
DOUBT = 0.1  # of a win: a move that looks worse than the best by more is not worth trying
FIRST_LOOK_WORTH = 3.0  # in worlds


@kernel
def choose_as_expert(position: Position, rules: Rules, bot: Bot, workspace: Workspace) -> int:
    """Pick among the moves in the workspace's first level."""
    worlds, levels, _, tree, networks, thinking, _ = workspace
    network, began = networks[bot.network], thinking.work
    weigh_moves(position, rules, bot, workspace, levels[0], True)
    if is_restless(position, bot, network, thinking.options[best_option(thinking, levels[0].count)].value):
        return levels[0].moves[below(bot.chance, levels[0].count)]
    budget = WORK_IN_A_GAME * bot.iterations / network.habits.usual_decisions
    if not network.habits.meets_surprises and thinking.now.unknown == 0:
        deal_world(worlds[0], position, rules, bot.chance, next_number(bot.chance))
        if _rivals_of(thinking.now) <= 1:
            return choose_by_alpha_beta(rules, bot, workspace, began + budget)
        return choose_from_tree(rules, bot, workspace, began + budget)
    alive = _pick_candidates(workspace, budget / (thinking.work - began) / position.status.players)
    stages, worlds_dealt = halvings(alive), 0
    for stage in range(stages if alive > 1 else 0):
        while worlds_dealt <= stage or thinking.work - began < budget * (stage + 1) / stages:
            worlds_dealt += 1
            deal_world(worlds[0], position, rules, bot.chance, next_number(bot.chance))
            for index in range(alive):
                candidate = tree.candidates[index]
                candidate.total += _play_on(rules, bot, workspace, candidate.move)
                candidate.merit = candidate.total + FIRST_LOOK_WORTH * candidate.first_look
            bot.iterations_done += alive
        sort_candidates(tree, alive)
        alive = (alive + 1) // 2
    return tree.candidates[0].move


@kernel
def _rivals_of(seen: Observation) -> int:
    rivals = seen.outline.players - 1
    for seat in range(seen.outline.players):
        rivals -= seen.allies >> seat & 1
    return rivals


@kernel
def _pick_candidates(workspace: Workspace, playouts: float) -> int:
    level, tree, thinking = workspace[1][0], workspace[3], workspace[5]
    wanted = min(MOST_CANDIDATES, max(2, int(sqrt(playouts) * CANDIDATES_PER_ROOT_PLAYOUT)))
    count, best = 0, thinking.options[best_option(thinking, level.count)].value
    for index in range(level.count):
        value = thinking.options[index].value
        if value >= best - DOUBT and (count < wanted or value > tree.candidates[count - 1].merit):
            count = min(count + 1, wanted)
            last = tree.candidates[count - 1]
            last.move, last.first_look, last.merit, last.total = level.moves[index], value, value, 0.0
            sort_candidates(tree, count)
    return count


@kernel
def _play_on(rules: Rules, bot: Bot, workspace: Workspace, move: int) -> float:
    """How things look to the bot as its next turn begins, if it makes this move in the first world."""
    worlds, levels, _, _, networks, thinking, _ = workspace
    world, level, network = worlds[1], levels[1], networks[bot.network]
    contract.copy_position(world, worlds[0])
    level.moves[0], level.count = move, 1
    luck = outlook = 0.0
    for _ in range(LONGEST_PATH):
        weigh_moves(world, rules, bot, workspace, level, False)
        best, player, turn = best_option(thinking, level.count), world.status.to_move, world.status.turns
        option = thinking.options[best]
        if option.value == RUNAWAY:
            return RUNAWAY
        if player == bot.seat:
            outlook = option.value - luck
            if turn != worlds[0].status.turns:
                break
        contract.apply_move(world, rules, level.moves[best])
        if option.sides > 0 or option.first_doubt > 0:
            look(world, rules, player, thinking, thinking.seen)
            if not goes_on(world, rules, player, turn) and not is_unchanged(thinking.before, thinking.seen):
                gain = value_there(world, rules, network, thinking) - option.value
                luck += gain * share_of_luck(thinking.seen, bot.seat)
        if world.status.ending != Ending.PLAYING:
            look(world, rules, bot.seat, thinking, thinking.seen)
            return (
                RUNAWAY if world.status.ending == Ending.BROKEN else value_there(world, rules, network, thinking) - luck
            )
        list_open(world, rules, thinking, level)
    return outlook
