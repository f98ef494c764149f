"""The expert's search with no luck, no secrets and at most one rival: alpha-beta, an action deeper each time.

Values are the bot's own. The network judges a position for whoever has just moved, and a rival's gain is the bot's
loss. It has seldom seen a move that lets the game be won at once, so past the horizon such wins are still looked for.
"""

from workbench.bots.best_first import JITTER, WORK_OF_A_STEP
from workbench.bots.bot import DEEPEST, Bot, Level, Workspace
from workbench.bots.greedy import WORST
from workbench.bots.learning.looking import goes_on, look, value_there
from workbench.bots.learning.network import worth
from workbench.bots.tree import Node, Step, Tree, child_key, plant, slot_for
from workbench.bots.weighing import best_option, list_open
from workbench.engine.compiled.kernel import inlined, kernel
from workbench.engine.kernels import contract
from workbench.engine.kernels.contract import Position, Rules
from workbench.engine.outcome import Ending

HASTE = 0.003  # for each move: a win is better soon, and a loss late
_STEPS = 1 << 20


@kernel
def choose_by_alpha_beta(rules: Rules, bot: Bot, workspace: Workspace, until_work: float) -> int:
    """The moves of the first level have just been weighed, and the first world is their position."""
    root, tree, thinking = workspace[1][0], workspace[3], workspace[5]
    tree.path[0].key, tree.path[0].player = workspace[0][0].status.decision_key, bot.seat
    best = tree.path[0].best = root.moves[best_option(thinking, root.count)]
    for reach in range(2, DEEPEST):
        _node(tree, child_key(tree.path[0].key, best)).promise = reach
        may_see_more = _search(rules, bot, workspace, reach, until_work)
        best = tree.path[0].best
        if not may_see_more:
            break
    return best


@inlined
def _node(tree: Tree, key: int) -> Node:
    node = slot_for(tree, key)
    if node.key != key:
        plant(node, key, 0.0)
    return node


@kernel
def _search(rules: Rules, bot: Bot, workspace: Workspace, reach: int, until_work: float) -> bool:
    """False if the work ran out, or every line ended. A part of a search counts, since it begins with the best move."""
    worlds, levels, _, tree, _, thinking, _ = workspace
    side, depth, has_horizon = thinking.now.allies | 1 << bot.seat, 0, False
    _begin(tree.path[0], levels[0], reach, WORST, -WORST)
    while thinking.work < until_work:
        step, level = tree.path[depth], levels[depth]
        if level.tried == level.count or step.low >= step.high:
            _remember_best(tree, step)
            if depth == 0:
                return has_horizon
            value, depth = step.low if side >> step.player & 1 else step.high, depth - 1
        else:
            world, following, move = worlds[depth + 1], tree.path[depth + 1], _next_move(tree, step, level)
            contract.copy_position(world, worlds[depth])
            contract.apply_move(world, rules, move)
            thinking.work += WORK_OF_A_STEP // 2
            left = step.left - int(not goes_on(world, rules, step.player, worlds[depth].status.turns))
            following.key, following.player = child_key(step.key, move), world.status.to_move
            if world.status.ending == Ending.BROKEN:
                tree.path[0].best = levels[0].moves[levels[0].tried - 1]
                return False
            if world.status.ending != Ending.PLAYING:
                value = _value(world, rules, bot, workspace, bot.seat) * (1 - HASTE * depth)
            elif step.left == 0:
                continue
            else:
                _begin(following, levels[depth + 1], left if depth + 2 < DEEPEST else 0, step.low, step.high)
                if following.left == 0:
                    has_horizon, noise = True, JITTER * (following.key % _STEPS) / _STEPS
                    _take_back(following, _value(world, rules, bot, workspace, step.player) + noise, side)
                    bot.iterations_done += 1
                depth += 1
                list_open(world, rules, thinking, levels[depth])
                continue
        if _take_back(tree.path[depth], value, side):
            tree.path[depth].best, tree.path[depth].has_best = levels[depth].moves[levels[depth].tried - 1], True
    return False


@inlined
def _begin(step: Step, level: Level, left: int, low: float, high: float) -> None:
    step.left, step.low, step.high, step.has_best, level.tried = left, low, high, False, 0


@inlined
def _take_back(step: Step, value: float, side: int) -> bool:
    """Says whether it is the best yet for whoever decides there."""
    low, high = step.low, step.high
    if side >> step.player & 1:
        step.low = max(low, value)
    else:
        step.high = min(high, value)
    return step.low > low or step.high < high


@kernel
def _value(world: Position, rules: Rules, bot: Bot, workspace: Workspace, mover: int) -> float:
    network, thinking = workspace[4][bot.network], workspace[5]
    look(world, rules, mover, thinking, thinking.seen)
    edge = value_there(world, rules, network, thinking) - worth(network, 0.5, 0.0)
    return edge if mover == bot.seat or thinking.now.allies >> mover & 1 else -edge


@kernel
def _next_move(tree: Tree, step: Step, level: Level) -> int:
    """The one that was best here last time, or else the one that has most often been best anywhere."""
    chosen, most = level.tried, WORST
    for index in range(level.tried, level.count):
        merit = _merit(tree, _anywhere(tree, step, level.moves[index]))
        if level.tried == 0:
            merit += _STEPS * _merit(tree, child_key(step.key, level.moves[index]))
        if merit > most:
            chosen, most = index, merit
    level.moves[level.tried], level.moves[chosen] = level.moves[chosen], level.moves[level.tried]
    level.tried += 1
    return level.moves[level.tried - 1]


@inlined
def _merit(tree: Tree, key: int) -> float:
    return slot_for(tree, key).promise if slot_for(tree, key).key == key else 0.0


@inlined
def _anywhere(tree: Tree, step: Step, move: int) -> int:
    return child_key(tree.path[0].key + 1 + step.player, move)


@kernel
def _remember_best(tree: Tree, step: Step) -> None:
    if step.has_best:
        _node(tree, child_key(step.key, step.best)).promise = step.left
        _node(tree, _anywhere(tree, step, step.best)).promise += step.left * step.left
