"""The learned bot: it tries each move in a world that it could be in, and asks its network how the result looks.

1. A move that only begins an action is followed to the best way of finishing it, but never past a surprise.
2. A secret answer is followed until it is revealed, with the others answering at random.
3. A move with a surprise in it is tried in several worlds. A few dice say little, and worlds know nothing of what a
   rival's bet gave away, so that is blended with how the move has turned out before, by a weight that is learned too.
4. Moves that look nearly as good as the best are sometimes made. That is how it bluffs.
"""

from workbench.bots.bot import Bot, Level, Workspace, deal_world, list_without
from workbench.bots.greedy import RUNAWAY, WORST
from workbench.bots.learning.experience import goes_on, is_awaiting
from workbench.bots.learning.looking import (
    Option,
    Thinking,
    add_move_made,
    doubt_in,
    look,
    picture_move,
    read_ending,
    value_of,
)
from workbench.bots.learning.network import Network, worth
from workbench.engine.compiled.chance import Stream, below, mix, next_number
from workbench.engine.compiled.kernel import inlined, kernel
from workbench.engine.kernels import contract
from workbench.engine.kernels.contract import Position, Rules
from workbench.engine.kernels.observation import Observation
from workbench.engine.kernels.status import MOST_SIDES
from workbench.engine.outcome import Ending

WORLDS = 4
CONTENDERS = 3
FORESIGHT = 48  # ways of finishing an action that it tries, over all its moves
LOOSENESS = 0.03  # about the share of a win that it gives up in a whole game, for the sake of mixing its play
# It has been going round in circles after so many decisions in one turn, or so many times the usual turns.
LONG_TURN, LONG_GAME = 100, 4
_ROOT, _DEEPEST = 2, 8  # the part of the workspace that it uses; `expert` has the rest
_STEPS = 1 << 20


@kernel
def choose_as_learned(position: Position, rules: Rules, bot: Bot, workspace: Workspace) -> int:
    """Pick among the moves in the workspace's first level."""
    _, levels, _, _, networks, thinking, _ = workspace
    level, network = levels[0], networks[bot.network]
    weigh_moves(position, rules, bot, workspace, level, True)
    best = best_option(thinking, level.count)
    thinking.has_choice = level.count > 1
    thinking.is_exploring = thinking.has_choice and chance_of(bot.chance) < bot.exploration
    if thinking.options[best].value == RUNAWAY:
        thinking.chosen = best
    elif thinking.is_exploring or is_restless(position, bot, network):
        thinking.chosen = below(bot.chance, level.count)
    else:
        looseness = LOOSENESS * bot.looseness / network.habits.usual_decisions
        thinking.chosen = _draw_option(thinking, level.count, thinking.options[best].value, looseness, bot.chance)
    return level.moves[thinking.chosen]


@inlined
def chance_of(chance: Stream) -> float:
    return below(chance, _STEPS) / _STEPS


@kernel
def is_restless(position: Position, bot: Bot, network: Network) -> bool:
    """Putting off a loss can look best at every step. A blind move now and then finds a way out, if there is one."""
    is_long = bot.decisions_in_turn > LONG_TURN or position.status.turns > LONG_GAME * network.habits.usual_turns
    return is_long and below(bot.chance, 2) == 0


@kernel
def best_option(thinking: Thinking, count: int) -> int:
    best = 0
    for index in range(count):
        if thinking.options[index].value > thinking.options[best].value:
            best = index
    return best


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


@kernel
def weigh_moves(position: Position, rules: Rules, bot: Bot, workspace: Workspace, level: Level, is_real: bool) -> None:
    """Fill in an option for each of the level's moves. A position that is itself imagined is the only world."""
    worlds, _, _, _, networks, thinking, _ = workspace
    world, now, network = worlds[_ROOT], thinking.now, networks[bot.network]
    thinking.was_cut_short = False
    for dealt in range(MOST_SIDES):
        if dealt > 0 and not _pick_contenders(thinking, level.count, is_real and dealt < network.habits.worlds):
            break
        if is_real:
            deal_world(world, position, rules, bot.chance, next_number(bot.chance))
        else:
            contract.copy_position(world, position)
        if dealt == 0:
            look(world, rules, world.status.to_move, thinking, now)
        for index in range(level.count):
            option = thinking.options[index]
            if dealt == 0:
                option.name = contract.name_move(world, rules, level.moves[index])
                option.imagined, option.doubt, option.worlds, option.sides, option.is_surprising = 0.0, 0.0, 0, 0, False
            if dealt == 0 or option.is_contender:
                _add_world(
                    network,
                    thinking,
                    option,
                    _follow(rules, network, workspace, level.moves[index], level.count, option),
                )


@kernel
def _add_world(network: Network, thinking: Thinking, option: Option, value: float) -> None:
    if option.worlds == 0 and option.is_surprising:
        option.doubt = doubt_in(network, option.name)
        if option.doubt > 0:
            picture_move(thinking.now, option.name, thinking.seen)
            option.expected = value_of(network, thinking.seen, thinking.units)
    option.worlds += 1
    option.imagined += (value - option.imagined) / option.worlds
    option.value = option.imagined + option.doubt * (option.expected - option.imagined)
    if value == RUNAWAY:
        option.value, option.is_surprising = RUNAWAY, False


@kernel
def _pick_contenders(thinking: Thinking, count: int, may_sample: bool) -> bool:
    """The moves with a side of a die still to try, and the surprising ones among the few best. Says whether there are any."""
    options, bar, is_any = thinking.options, RUNAWAY * 2, False
    for _ in range(min(CONTENDERS, count)):
        below_bar = WORST
        for index in range(count):
            if options[index].value < bar:
                below_bar = max(below_bar, options[index].value)
        bar = below_bar
    for index in range(count):
        option = options[index]
        is_close = (
            may_sample and count > 1 and option.is_surprising and (option.value >= bar or thinking.now.off & 4 != 0)
        )
        option.is_contender = option.worlds < option.sides if option.sides else is_close and option.doubt < 0.9
        is_any |= option.is_contender
    return is_any


@kernel
def _follow(rules: Rules, network: Network, workspace: Workspace, move: int, rivals: int, option: Option) -> float:
    """The value of the best way to finish the action that a move begins. Kernels cannot recurse, so depths are kept."""
    worlds, levels, _, _, _, thinking, _ = workspace
    depth, best, is_surprising, now, seen = _ROOT, WORST, False, thinking.now, thinking.seen
    level = levels[depth]
    level.moves[0], level.count, level.tried, level.allowance, level.digest = (
        move,
        1,
        0,
        int(network.habits.foresight) // rivals,
        now.digest,
    )
    level.sides = 0
    while depth >= _ROOT:
        level, world = levels[depth], worlds[depth + 1]
        if level.tried == level.count:
            depth -= 1
            continue
        made = level.moves[level.tried]
        level.tried += 1
        contract.copy_position(world, worlds[depth])
        world.journal.loaded, world.journal.sides = 0 if level.sides else option.worlds + 1, level.sides
        contract.apply_move(world, rules, made)
        world.journal.loaded, sides = 0, world.journal.sides
        if option.worlds == 0:
            option.sides = max(option.sides, sides)
        look(world, rules, now.player, thinking, seen)
        was_sealed = _await_reveal(world, rules, thinking, level.digest, levels[depth + 1])
        is_news = was_sealed or is_surprise(now, seen, world, int(sides > 0 and depth == _ROOT))
        if goes_on(world, worlds[_ROOT].status.turns, seen):
            following = levels[depth + 1]
            list_open(world, rules, thinking, following)
            following.allowance, following.digest, following.sides = (
                level.allowance // following.count,
                seen.digest,
                sides,
            )
            if depth + 1 < _DEEPEST and (following.allowance > 0 or following.count == 1):
                depth += 1
                continue
            thinking.was_cut_short = True
        if seen.digest == level.digest:  # all that tells it from another move is the move itself
            add_move_made(seen, contract.name_move(worlds[depth], rules, made))
        value = value_there(world, rules, network, thinking)
        if value > best:
            best, is_surprising = value, is_news
    option.is_surprising |= is_surprising
    return best


@inlined
def is_surprise(before: Observation, after: Observation, world: Position, dice_tried: int) -> bool:
    is_over = world.status.ending != Ending.PLAYING
    return (
        after.unknown != before.unknown or after.draws != before.draws + dice_tried or (is_over and before.unknown > 0)
    )


@kernel
def _await_reveal(world: Position, rules: Rules, thinking: Thinking, digest: int, spare: Level) -> bool:
    """Says whether there was anything to wait for. Without it, only the last seat to answer could look ahead."""
    seen, steps = thinking.seen, 0
    while is_awaiting(world, seen, thinking.now.sealed, digest) and steps < 4 * world.status.players:
        steps += 1
        count = contract.list_moves(world, rules, spare.moves)
        contract.apply_move(world, rules, spare.moves[mix(world.status.decision_key, steps) % count])
        look(world, rules, seen.player, thinking, seen)
    return steps > 0


@kernel
def value_there(world: Position, rules: Rules, network: Network, thinking: Thinking) -> float:
    """To the player who has just looked."""
    if world.status.ending == Ending.PLAYING:
        return value_of(network, thinking.seen, thinking.units)
    if world.status.ending == Ending.BROKEN:
        return RUNAWAY
    win, lead = read_ending(world, rules, network, thinking)
    return worth(network, win, lead)


@kernel
def list_open(world: Position, rules: Rules, thinking: Thinking, level: Level) -> None:
    """The moves that whoever is deciding would choose from."""
    is_restricted = world.status.to_move == thinking.restricted_seat
    list_without(world, rules, thinking.forbidden_tags if is_restricted else 0, level)
