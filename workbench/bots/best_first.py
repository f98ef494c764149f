"""The expert's search in a game with no luck or secrets: it follows the line that looks best for each player in turn.

A move starts at the value that the network gives it, and then takes on what its player later thinks of the best line
from there. Moves that have been little tried get a bonus.
"""

from math import sqrt

from workbench.bots.bot import Bot, Level, Workspace
from workbench.bots.greedy import WORST
from workbench.bots.learned import chance_of
from workbench.bots.learning.looking import Thinking, look, value_there
from workbench.bots.tree import LONGEST_PATH, Step, Tree, child_key, plant, slot_for
from workbench.bots.weighing import list_open, weigh_moves
from workbench.engine.compiled.kernel import kernel
from workbench.engine.kernels import contract
from workbench.engine.kernels.contract import Position, Rules
from workbench.engine.outcome import Ending

CURIOSITY = 0.03  # of a win
FEWEST_LINES = 3
TRUST_IN_LATER_LOOK = 0.6
JITTER = 0.003  # so that it does not play the same game every time
WORK_OF_A_STEP = 500


@kernel
def choose_from_tree(rules: Rules, bot: Bot, workspace: Workspace, until_work: float) -> int:
    """The moves of the first level have just been weighed, and the first world is their position."""
    root, tree, thinking = workspace[1][0], workspace[3], workspace[5]
    root_key, lines = workspace[0][0].status.decision_key, 0
    _plant_options(tree, root_key, root, thinking)
    while lines < FEWEST_LINES or thinking.work < until_work:
        _take_back(tree, _follow_line(rules, bot, workspace, root_key))
        lines += 1
    bot.iterations_done += lines
    best_move, best_value = root.moves[0], WORST
    for index in range(root.count):
        node = slot_for(tree, child_key(root_key, root.moves[index]))
        value = node.promise + JITTER * chance_of(bot.chance) - (node.visits == 0)
        if node.key == child_key(root_key, root.moves[index]) and value > best_value:
            best_move, best_value = root.moves[index], value
    return best_move


@kernel
def _plant_options(tree: Tree, parent_key: int, level: Level, thinking: Thinking) -> None:
    for index in range(level.count):
        key = child_key(parent_key, level.moves[index])
        if slot_for(tree, key).key != key:
            plant(slot_for(tree, key), key, thinking.options[index].value)


@kernel
def _follow_line(rules: Rules, bot: Bot, workspace: Workspace, key: int) -> int:
    """Down the tree, and on to the bot's next turn. Gives its length, and leaves each player's view in `values`."""
    worlds, levels, _, tree, _, thinking, _ = workspace
    world, level = worlds[1], levels[1]
    contract.copy_position(world, worlds[0])
    last_known_turn, is_new = world.status.turns, False
    for depth in range(LONGEST_PATH):
        step = tree.path[depth]
        step.parent_key, step.player = key, world.status.to_move
        list_open(world, rules, thinking, level)
        if not _is_planted(tree, key, level):
            weigh_moves(world, rules, bot, workspace, level, False)
            _plant_options(tree, key, level, thinking)
        move = _select(tree, level, step)
        key, node = step.key, slot_for(tree, step.key)
        tree.values[step.player] = node.promise
        step.is_beyond = is_new
        if not is_new:
            is_new, last_known_turn = node.visits == 0, world.status.turns
        elif step.player == bot.seat and world.status.turns != last_known_turn:
            return depth + 1
        contract.apply_move(world, rules, move)
        thinking.work += WORK_OF_A_STEP
        if world.status.ending != Ending.PLAYING:
            _note_ending(world, rules, workspace, bot)
            return depth + 1
    return LONGEST_PATH


@kernel
def _note_ending(world: Position, rules: Rules, workspace: Workspace, bot: Bot) -> None:
    tree, thinking = workspace[3], workspace[5]
    for player in range(world.status.players):
        look(world, rules, player, thinking, thinking.seen)
        tree.values[player] = value_there(world, rules, workspace[4][bot.network], thinking)


@kernel
def _is_planted(tree: Tree, parent_key: int, level: Level) -> bool:
    for index in range(level.count):
        key = child_key(parent_key, level.moves[index])
        if slot_for(tree, key).key != key:
            return False
    return True


@kernel
def _select(tree: Tree, level: Level, step: Step) -> int:
    """Leaves in `step.expected` the best value among the moves that it passes over."""
    visits = 0
    for index in range(level.count):
        visits += slot_for(tree, child_key(step.parent_key, level.moves[index])).visits
    chosen, best_score = 0, WORST
    for index in range(level.count):
        node = slot_for(tree, child_key(step.parent_key, level.moves[index]))
        score = node.promise + CURIOSITY * sqrt(visits) / (1 + node.visits)
        if score > best_score:
            chosen, best_score = index, score
    step.key, step.expected = child_key(step.parent_key, level.moves[chosen]), WORST
    for index in range(level.count):
        if index != chosen:
            step.expected = max(step.expected, slot_for(tree, child_key(step.parent_key, level.moves[index])).promise)
    return level.moves[chosen]


@kernel
def _take_back(tree: Tree, length: int) -> None:
    """A line counts only as far back as each move in the tree is still its player's best."""
    is_best_line = True
    for depth in range(length - 1, -1, -1):
        step = tree.path[depth]
        node = slot_for(tree, step.key)
        node.visits += 1
        if is_best_line:
            node.promise += TRUST_IN_LATER_LOOK * (tree.values[step.player] - node.promise)
            is_best_line = node.promise >= step.expected or step.is_beyond
