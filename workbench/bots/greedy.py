"""The greedy bot: in one world that it could be in, it tries its whole turn every way, and keeps the best."""

from workbench.bots.bot import DEEPEST, Bot, Level, Workspace, deal_world, list_allowed, list_foreseen
from workbench.bots.learning.looking import RUNAWAY
from workbench.engine.compiled.chance import below, mix, next_number
from workbench.engine.compiled.kernel import kernel
from workbench.engine.kernels import contract
from workbench.engine.kernels.contract import Position, Rules
from workbench.engine.outcome import Ending

WORST = -1e18
# Decisions followed without branching, after which a turn is judged as it stands. A loop runs away sooner.
LONGEST_LINE = 1_100
LONG_LINE = 32  # more decisions than an ordinary turn has
TIRING_LINE = 100  # a turn this long is not tried every way
_JITTER_STEPS = 1 << 20
_SPARE = DEEPEST + 1


@kernel
def choose_greedily(position: Position, rules: Rules, bot: Bot, workspace: Workspace) -> int:
    """Pick among the moves in the workspace's first level."""
    worlds, levels = workspace[0], workspace[1]
    deal_world(worlds[0], position, rules, bot.chance, next_number(bot.chance))
    root = levels[0]
    best_move, best_value = 0, WORST
    for index in range(root.count):
        value = value_of_turn(rules, bot, workspace, root.moves[index])
        if value > best_value:
            best_move, best_value = root.moves[index], value
    return best_move


@kernel
def value_of_turn(rules: Rules, bot: Bot, workspace: Workspace, move: int) -> float:
    """Of the best turn that goes on with this move in the first world, with a little noise to break ties."""
    worlds, levels = workspace[0], workspace[1]
    root = levels[0]
    root.allowance = bot.breadth // root.count
    contract.copy_position(worlds[1], worlds[0])
    contract.apply_move(worlds[1], rules, move)
    return _best_ending(rules, bot, workspace) + bot.indifference * below(bot.chance, _JITTER_STEPS) / _JITTER_STEPS


@kernel
def _best_ending(rules: Rules, bot: Bot, workspace: Workspace) -> float:
    """The value of the best way to finish the turn from `worlds[1]`. Kernels cannot recurse, so depths are kept."""
    worlds, levels = workspace[0], workspace[1]
    best, depth, tiring_steps = WORST, 1, bot.tiring_steps
    while True:
        if not _reach_branch(rules, bot, workspace, depth):
            best = max(best, judge(worlds[depth], rules, worlds[0].status.to_move, workspace))
            depth -= 1
        while depth > 0 and levels[depth].tried == levels[depth].count:
            depth -= 1
        if depth == 0 or best == RUNAWAY or bot.tiring_steps > tiring_steps:
            return best
        level = levels[depth]
        contract.copy_position(worlds[depth + 1], worlds[depth])
        contract.apply_move(worlds[depth + 1], rules, level.moves[level.tried])
        level.tried += 1
        depth += 1


@kernel
def _reach_branch(rules: Rules, bot: Bot, workspace: Workspace, depth: int) -> bool:
    """Play on to a choice of our own that we can afford to try every way. False if the turn ends first."""
    worlds, levels = workspace[0], workspace[1]
    world, level, start = worlds[depth], levels[depth], worlds[0].status
    for step in range(LONGEST_LINE):
        if world.status.ending != Ending.PLAYING or world.status.turns != start.turns:
            break
        if world.status.to_move == start.to_move:
            list_allowed(world, rules, bot, level)
            level.allowance = levels[depth - 1].allowance // level.count
            if level.count > 1 and level.allowance > 0 and depth < DEEPEST:
                return True
        else:
            level.count = contract.list_moves(world, rules, level.moves)
        _go_on(world, rules, bot, level, workspace, step)
    return False


@kernel
def finish_turn(world: Position, rules: Rules, bot: Bot, turn: int, level: Level, workspace: Workspace) -> None:
    """Play out what is left of a turn, taking each move at a glance."""
    for step in range(LONGEST_LINE):
        if world.status.ending != Ending.PLAYING or world.status.turns != turn:
            return
        list_foreseen(world, rules, bot, level)
        _go_on(world, rules, bot, level, workspace, step)


@kernel
def _go_on(world: Position, rules: Rules, bot: Bot, level: Level, workspace: Workspace, step: int) -> None:
    """Going round a loop can look best at every glance. Choosing blindly soon finds a way out, if there is one."""
    if bot.seeks_way_out and step >= LONG_LINE:
        move = level.moves[abs(mix(0, step) >> 1) % level.count]
    else:
        move = _best_at_a_glance(world, rules, level, workspace)
    contract.apply_move(world, rules, move)
    bot.tiring_steps += bot.decisions_in_turn + step >= TIRING_LINE and not bot.is_tireless
    if world.status.ending == Ending.BROKEN and step >= LONG_LINE:
        bot.has_met_loop = True


@kernel
def _best_at_a_glance(world: Position, rules: Rules, level: Level, workspace: Workspace) -> int:
    """The move after which things look best for whoever is deciding."""
    trial = workspace[0][_SPARE]
    best_move, best_value = level.moves[0], WORST
    for index in range(level.count if level.count > 1 else 0):
        contract.copy_position(trial, world)
        contract.apply_move(trial, rules, level.moves[index])
        value = judge(trial, rules, world.status.to_move, workspace)
        if value > best_value:
            best_move, best_value = level.moves[index], value
    return best_move


@kernel
def judge(world: Position, rules: Rules, player: int, workspace: Workspace) -> float:
    scratch = workspace[2]
    return RUNAWAY if world.status.ending == Ending.BROKEN else contract.value(world, rules, player, scratch)
