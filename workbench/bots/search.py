"""The search bot: information-set Monte Carlo tree search, guided by the game's value of a position.

1. The moves that begin the best-looking whole turns become candidates.
2. An iteration deals a new world, makes a candidate, and follows the tree for a few turns. Each player takes the move
   that promised them most when first tried, corrected by how it has turned out, with a bonus for being little tried.
3. The value at that horizon is fed back along the path. Random playouts would be slower, and say less.
4. All candidates face the same worlds, and after each round the worse half is dropped (sequential halving).
5. Near the end of a game of fixed length the horizon is the end itself, where the value is no longer a guess.
"""

from math import sqrt

from workbench.bots.bot import DEEPEST, Bot, Workspace, deal_world, list_foreseen
from workbench.bots.greedy import WORST, finish_turn, judge, value_of_turn
from workbench.bots.learning.looking import RUNAWAY
from workbench.bots.tree import LONGEST_PATH, MOST_CANDIDATES, Step, Tree, child_key, plant, slot_for
from workbench.engine.compiled.chance import mix, next_number, start_stream
from workbench.engine.compiled.kernel import kernel
from workbench.engine.kernels import contract
from workbench.engine.kernels.contract import Position, Rules
from workbench.engine.outcome import Ending

CANDIDATES_PER_ROOT_ITERATION = 0.4  # times the square root of the iterations
TRUST_IN_FIRST_LOOK = 0.3  # its weight beside the average at the horizon
CURIOSITY = 0.4  # in points: the bonus for a reply that has not been tried
VISITS_TO_BELIEVE = 2.0  # after this many, half of a move's average surprise counts
_DEALT = 2  # where in the workspace a world waits for each candidate to face it


@kernel
def choose_by_search(position: Position, rules: Rules, bot: Bot, workspace: Workspace) -> int:
    """Pick among the moves in the workspace's first level."""
    worlds, tree = workspace[0], workspace[3]
    root_key = next_number(bot.chance)
    deal_world(worlds[0], position, rules, bot.chance, root_key)
    alive = _pick_candidates(rules, bot, workspace)
    if tree.candidates[0].first_look >= RUNAWAY:
        return tree.candidates[0].move
    iterations_left, worlds_dealt = bot.iterations, 0
    while alive > 1 and iterations_left >= alive:
        for _ in range(max(1, iterations_left // (alive * halvings(alive)))):
            worlds_dealt += 1
            start_stream(tree.chance, mix(root_key, -worlds_dealt))
            deal_world(worlds[_DEALT], position, rules, tree.chance, root_key)
            for index in range(alive):
                candidate = tree.candidates[index]
                if bot.tiring_steps > 0:
                    return tree.candidates[0].move
                contract.copy_position(worlds[0], worlds[_DEALT])
                value = _iterate(rules, bot, workspace, root_key, candidate.move)
                if value == RUNAWAY:
                    return candidate.move
                candidate.total += value
                candidate.merit = candidate.total / worlds_dealt + TRUST_IN_FIRST_LOOK * candidate.first_look
            iterations_left -= alive
        sort_candidates(tree, alive)
        alive = (alive + 1) // 2
    bot.iterations_done += bot.iterations - iterations_left
    return tree.candidates[0].move


@kernel
def halvings(candidates: int) -> int:
    count = 1
    while 1 << count < candidates:
        count += 1
    return count


@kernel
def _pick_candidates(rules: Rules, bot: Bot, workspace: Workspace) -> int:
    worlds, levels, tree = workspace[0], workspace[1], workspace[3]
    wanted = min(MOST_CANDIDATES, max(2, int(sqrt(bot.iterations) * CANDIDATES_PER_ROOT_ITERATION)))
    count = 0
    for index in range(levels[0].count):
        move = levels[0].moves[index]
        first_look = value_of_turn(rules, bot, workspace, move)
        if count < wanted or first_look > tree.candidates[count - 1].merit:
            count = min(count + 1, wanted)
            last = tree.candidates[count - 1]
            last.move, last.first_look, last.merit, last.total = move, first_look, first_look, 0.0
            sort_candidates(tree, count)
    if not _sees_the_end(bot, worlds[0]):
        while tree.candidates[count - 1].merit < tree.candidates[0].merit - bot.doubt:
            count -= 1
    return count


@kernel
def _sees_the_end(bot: Bot, world: Position) -> bool:
    return 0 < world.status.last_turn - world.status.turns <= bot.endgame


@kernel
def _last_turn_searched(bot: Bot, world: Position) -> int:
    if _sees_the_end(bot, world):
        return world.status.last_turn
    return world.status.turns + (bot.duel_horizon if world.status.players == 2 else bot.horizon)


@kernel
def sort_candidates(tree: Tree, count: int) -> None:
    """Best first. The slot after the last is spare."""
    candidates = tree.candidates
    for filled in range(1, count):
        candidates[MOST_CANDIDATES], gap = candidates[filled], filled
        while gap > 0 and candidates[gap - 1].merit < candidates[MOST_CANDIDATES].merit:
            candidates[gap] = candidates[gap - 1]
            gap -= 1
        candidates[gap] = candidates[MOST_CANDIDATES]


@kernel
def _iterate(rules: Rules, bot: Bot, workspace: Workspace, root_key: int, move: int) -> float:
    """Play the workspace's first world to the horizon, and give its value there to the player now deciding."""
    worlds, levels, tree = workspace[0], workspace[1], workspace[3]
    world = worlds[0]
    searcher, horizon = world.status.to_move, _last_turn_searched(bot, world)
    contract.apply_move(world, rules, move)
    key, depth = child_key(root_key, move), 0
    turn, turn_began = world.status.turns, 0
    while world.status.ending == Ending.PLAYING and world.status.turns < horizon and depth < LONGEST_PATH:
        step = tree.path[depth]
        step.parent_key, step.player = key, world.status.to_move
        contract.apply_move(world, rules, _select(rules, bot, workspace, step))
        if step.expected > RUNAWAY / 2:
            return RUNAWAY
        key = step.key
        depth += 1
        if bot.seeks_way_out and world.status.turns == turn and depth - turn_began >= DEEPEST:
            # Or a loop would use up the path, and seem to spare the bot its rivals' turns.
            finish_turn(world, rules, bot, turn, levels[2], workspace)
        if world.status.turns != turn:
            turn, turn_began = world.status.turns, depth
    for player in range(world.status.players):
        tree.values[player] = WORST
    for index in range(depth):
        step = tree.path[index]
        _learn(tree, step, _value_at_horizon(rules, workspace, step.player) - step.expected)
    return _value_at_horizon(rules, workspace, searcher)


@kernel
def _value_at_horizon(rules: Rules, workspace: Workspace, player: int) -> float:
    worlds, tree = workspace[0], workspace[3]
    if tree.values[player] == WORST:
        tree.values[player] = judge(worlds[0], rules, player, workspace)
    return tree.values[player]


@kernel
def _select(rules: Rules, bot: Bot, workspace: Workspace, step: Step) -> int:
    """Only the moves open in this world compete. One that the tree has not met gets a first look."""
    worlds, levels, tree = workspace[0], workspace[1], workspace[3]
    world, trial, level = worlds[0], worlds[1], levels[1]
    before = judge(world, rules, step.player, workspace)
    parent = slot_for(tree, step.parent_key)
    visits = parent.onward_visits if parent.key == step.parent_key else 0
    usual_surprise = parent.onward_surprise / visits if visits > 0 else 0.0
    best_move, best_score = 0, WORST
    list_foreseen(world, rules, bot, level)
    for index in range(level.count):
        move = level.moves[index]
        key = child_key(step.parent_key, move)
        node = slot_for(tree, key)
        if node.key != key:
            contract.copy_position(trial, world)
            contract.apply_move(trial, rules, move)
            finish_turn(trial, rules, bot, world.status.turns, levels[2], workspace)
            plant(node, key, judge(trial, rules, step.player, workspace) - before)
        learnt = (node.surprise - node.visits * usual_surprise) / (node.visits + VISITS_TO_BELIEVE)
        score = node.promise + learnt + CURIOSITY * sqrt(sqrt(visits) / (1 + node.visits))
        if index == 0 or score > best_score:
            best_move, best_score = move, score
            step.key, step.expected = key, before + node.promise
    return best_move


@kernel
def _learn(tree: Tree, step: Step, surprise: float) -> None:
    node, parent = slot_for(tree, step.key), slot_for(tree, step.parent_key)
    if node.key == step.key:  # or another node has since taken its slot
        node.visits += 1
        node.surprise += surprise
    if parent.key != step.parent_key:
        plant(parent, step.parent_key, 0.0)
    parent.onward_visits += 1
    parent.onward_surprise += surprise
