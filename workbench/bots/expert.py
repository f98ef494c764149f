"""The expert bot: it plays the moves that `learned` likes best a few turns on, with everyone playing as learned.

1. All candidates face the same worlds, and after each round the worse half is dropped (sequential halving).
2. Luck that the network can recognise, such as a good roll, is taken back out of each result.
3. Where nothing is hidden or left to chance, every world is the same, so it looks further instead.
"""

from math import sqrt

from workbench.bots.bot import Bot, Workspace, deal_world
from workbench.bots.greedy import RUNAWAY
from workbench.bots.learned import best_option, chance_of, is_restless, list_open, value_there, weigh_moves
from workbench.bots.learning.looking import look
from workbench.bots.search import halvings, sort_candidates
from workbench.bots.tree import MOST_CANDIDATES, Tree
from workbench.engine.compiled.chance import below, next_number
from workbench.engine.compiled.kernel import kernel
from workbench.engine.kernels import contract
from workbench.engine.kernels.contract import Position, Rules
from workbench.engine.outcome import Ending

CANDIDATES_PER_ROOT_ITERATION = 0.7  # times the square root of the iterations
ROUNDS_PER_ROOT_ITERATION = 0.5  # likewise, if all worlds are the same
DOUBT = 0.12  # of a win: a move that looks worse than the best by more is not worth trying
FIRST_LOOK_WORTH = 2.0  # in worlds
JITTER = 0.002  # so that it does not play the same game every time
LONGEST_PLAYOUT = 400


@kernel
def choose_as_expert(position: Position, rules: Rules, bot: Bot, workspace: Workspace) -> int:
    """Pick among the moves in the workspace's first level."""
    worlds, levels, _, tree, networks, thinking, _ = workspace
    if is_restless(position, bot, networks[bot.network]):
        return levels[0].moves[below(bot.chance, levels[0].count)]
    weigh_moves(position, rules, bot, workspace, levels[0], True)
    alive = _pick_candidates(bot, workspace)
    is_certain = not networks[bot.network].habits.meets_surprises and thinking.now.unknown == 0
    rounds = max(1, int(sqrt(bot.iterations) * ROUNDS_PER_ROOT_ITERATION)) if is_certain else 1
    iterations_left, worlds_dealt = alive if is_certain else bot.iterations, 0
    while alive > 1 and iterations_left >= alive:
        for _ in range(max(1, iterations_left // (alive * halvings(alive)))):
            worlds_dealt += 1
            deal_world(worlds[0], position, rules, bot.chance, next_number(bot.chance))
            for index in range(alive):
                candidate = tree.candidates[index]
                candidate.total += _play_on(rules, bot, workspace, candidate.move, rounds)
                weight = FIRST_LOOK_WORTH / (4 * rounds if is_certain else 1)
                candidate.merit = (candidate.total + weight * candidate.first_look) / (worlds_dealt + weight)
                candidate.merit += JITTER * chance_of(bot.chance)
            iterations_left -= alive
            bot.iterations_done += alive
        sort_candidates(tree, alive)
        alive = (alive + 1) // 2
    return tree.candidates[0].move


@kernel
def _pick_candidates(bot: Bot, workspace: Workspace) -> int:
    _, levels, _, tree, _, thinking, _ = workspace
    wanted = min(MOST_CANDIDATES, max(2, int(sqrt(bot.iterations) * CANDIDATES_PER_ROOT_ITERATION)))
    count, best = 0, thinking.options[best_option(thinking, levels[0].count)].value
    for index in range(levels[0].count):
        value = thinking.options[index].value
        if value >= best - DOUBT and (count < wanted or value > tree.candidates[count - 1].merit):
            count = min(count + 1, wanted)
            _add_candidate(tree, count, levels[0].moves[index], value)
    return count


@kernel
def _add_candidate(tree: Tree, count: int, move: int, value: float) -> None:
    last = tree.candidates[count - 1]
    last.move, last.first_look, last.merit, last.total = move, value, value, 0.0
    sort_candidates(tree, count)


@kernel
def _play_on(rules: Rules, bot: Bot, workspace: Workspace, move: int, rounds: int) -> float:
    """How things look to the bot as each of its next turns begins, on average, if it makes this move."""
    worlds, levels, _, _, _, thinking, _ = workspace
    world, level, own_turn = worlds[1], levels[1], worlds[0].status.turns
    contract.copy_position(world, worlds[0])
    level.moves[0], level.count = move, 1
    luck, outlook, sum_, looks = 0.0, 0.0, 0.0, 0
    for _ in range(LONGEST_PLAYOUT):
        weigh_moves(world, rules, bot, workspace, level, False)
        best, player = best_option(thinking, level.count), world.status.to_move
        option = thinking.options[best]
        if option.value == RUNAWAY:
            return RUNAWAY
        if player == bot.seat:
            outlook = option.value - luck
            if world.status.turns != own_turn:
                own_turn, sum_, looks = world.status.turns, sum_ + outlook, looks + 1
                if looks == rounds:
                    break
        is_friend = player == bot.seat or thinking.now.allies >> bot.seat & 1 != 0
        luck += (option.imagined - option.value) * (1 if is_friend else -1 / (world.status.players - 1))
        contract.apply_move(world, rules, level.moves[best])
        if world.status.ending != Ending.PLAYING:
            look(world, rules, bot.seat, thinking, thinking.seen)
            return value_there(world, rules, workspace[4][bot.network], thinking) - luck
        list_open(world, rules, thinking, level)
    return sum_ / looks if looks else outlook
