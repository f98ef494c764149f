"""How `learned` and `expert` weigh a move: they try it in a world that they could be in, and judge the result.

1. A move that only begins an action is followed to the best way of finishing it.
2. If the result hangs on others, who may react or have yet to give their own secret answers, they answer at random.
3. Each side of a die is tried.
4. A move with any other surprise in it is tried in more worlds, for as long as it is too close to call. None of them
   knows what a rival's bet gave away, so the result is blended with how such a move has turned out before, by a
   weight that is learned too.
"""

from math import sqrt

from workbench.bots.bot import Bot, Level, Workspace, deal_world, list_without
from workbench.bots.greedy import WORST
from workbench.bots.learning.looking import (
    LONGEST_ACTION,
    RUNAWAY,
    WORK_OF_A_LOOK,
    Option,
    Thinking,
    add_move_made,
    doubt_in,
    goes_on,
    is_awaiting,
    look,
    picture_move,
    value_of,
    value_there,
)
from workbench.bots.learning.network import Network
from workbench.engine.compiled.chance import mix, next_number
from workbench.engine.compiled.kernel import inlined, kernel
from workbench.engine.kernels import contract
from workbench.engine.kernels.contract import Position, Rules
from workbench.engine.kernels.observation import Observation, digest_of
from workbench.engine.kernels.status import MOST_SIDES
from workbench.engine.outcome import Ending
from workbench.language.records import NONE

CONTENDERS = 4  # the best moves, which get a second world
WORLDS_FOR_A_GAMBLE = 2  # on points. One unlucky world would put it far behind those.
CLOSE_CALL = 1.5  # standard errors
NEGLIGIBLE = 0.006  # of a win
SLIGHT_DOUBT, GRAVE_DOUBT = 0.1, 0.9
_ROOT = 2  # where its part of the workspace begins; `expert` has the rest


@kernel
def weigh_moves(position: Position, rules: Rules, bot: Bot, workspace: Workspace, level: Level, is_real: bool) -> None:
    """Fill in an option for each of the level's moves. A position that is itself imagined is the only world."""
    world, network, thinking = workspace[0][_ROOT], workspace[4][bot.network], workspace[5]
    thinking.was_cut_short = False
    for dealt in range(max(MOST_SIDES, bot.worlds)):
        if dealt > 0 and not _pick_contenders(thinking, level.count, is_real and dealt < bot.worlds):
            break
        if is_real:
            deal_world(world, position, rules, bot.chance, next_number(bot.chance))
        else:
            contract.copy_position(world, position)
        if dealt == 0:
            look(world, rules, world.status.to_move, thinking, thinking.now)
            before = thinking.before
            before.turn, before.sealed = world.status.turns, thinking.now.sealed
            before.noticed, before.digest = thinking.now.noticed, digest_of(thinking.now)
        for index in range(level.count):
            option, move = thinking.options[index], level.moves[index]
            if dealt == 0:
                option.name, option.is_surprising = contract.name_move(world, rules, move), False
                for step in range(LONGEST_ACTION):
                    option.line[step] = NONE
                option.imagined = option.expected = option.first_doubt = option.scatter = option.worlds = (
                    option.sides
                ) = 0
            if dealt == 0 or option.is_contender:
                allowance = bot.foresight // level.count
                _add_world(network, thinking, option, _follow(rules, network, workspace, move, allowance, option))


@kernel
def best_option(thinking: Thinking, count: int) -> int:
    best = 0
    for index in range(count):
        if thinking.options[index].value > thinking.options[best].value:
            best = index
    return best


@kernel
def list_open(world: Position, rules: Rules, thinking: Thinking, level: Level) -> None:
    """The moves that whoever is deciding would choose from."""
    is_restricted = world.status.to_move == thinking.restricted_seat
    list_without(world, rules, thinking.forbidden_tags if is_restricted else 0, level)


@kernel
def _add_world(network: Network, thinking: Thinking, option: Option, value: float) -> None:
    if option.worlds == 0 and option.is_surprising and doubt_in(network, option.name) > SLIGHT_DOUBT:
        picture_move(thinking.now, option.name, thinking.seen)
        option.expected = value_of(network, thinking.seen, thinking.units)
        option.first_doubt = doubt_in(network, option.name)
    option.worlds += 1
    change = value - option.imagined
    option.imagined += change / option.worlds
    option.scatter += change * (value - option.imagined)
    # It was learned for one world, or one for each side of a die. More worlds earn more trust.
    samples = 1 if option.sides else option.worlds
    doubt = option.first_doubt / (samples - (samples - 1) * option.first_doubt)
    option.value = option.imagined + doubt * (option.expected - option.imagined)
    if value == RUNAWAY:
        option.value, option.is_surprising, option.sides = RUNAWAY, False, 0


@kernel
def _pick_contenders(thinking: Thinking, count: int, may_sample: bool) -> bool:
    """The moves with a side of a die still to try, and those that another world might put first or unseat."""
    options, is_any = thinking.options, False
    first = second = bar = 2 * RUNAWAY
    for rank in range(min(CONTENDERS, count) if may_sample else 0):
        below_bar = WORST
        for index in range(count):
            if options[index].value < bar:
                below_bar = max(below_bar, options[index].value)
        bar = below_bar
        first, second = bar if rank == 0 else first, bar if rank == 1 else second
    for index in range(count):
        option = options[index]
        if option.sides:
            option.is_contender = option.worlds < option.sides
        elif not may_sample or count == 1 or option.first_doubt > GRAVE_DOUBT:
            option.is_contender = False
        elif option.is_surprising and option.has_scored and option.worlds < WORLDS_FOR_A_GAMBLE:
            option.is_contender = True
        elif option.worlds == 1:
            may_be_answered = option.name != 0 and thinking.now.unknown > 0  # by a card held in another world
            option.is_contender = option.value >= bar and (option.is_surprising or may_be_answered)
        elif option.worlds == 2 and option.is_surprising and option.value >= second:
            option.is_contender = True  # two worlds often agree by chance
        else:
            error = sqrt(max(option.scatter, 0.0) / (option.worlds - 1) / option.worlds)
            gap = first - (second if option.value == first else option.value)
            option.is_contender = error > NEGLIGIBLE and gap < CLOSE_CALL * error + NEGLIGIBLE
        is_any |= option.is_contender
    return is_any


@kernel
def _follow(rules: Rules, network: Network, workspace: Workspace, move: int, allowance: int, option: Option) -> float:
    """The value of the best way to finish the action that a move begins. Kernels cannot recurse, so depths are kept."""
    worlds, levels, thinking = workspace[0], workspace[1], workspace[5]
    depth, best, is_surprising, now, seen = _ROOT, WORST, False, thinking.now, thinking.seen
    level, turn = levels[depth], worlds[_ROOT].status.turns
    level.moves[0], level.count, level.tried = move, 1, 0
    level.allowance, level.sides, level.has_waited = allowance, 0, False
    while depth >= _ROOT:
        level, following, world = levels[depth], levels[depth + 1], worlds[depth + 1]
        if level.tried == level.count:
            depth -= 1
            continue
        made = level.moves[level.tried]
        level.tried += 1
        contract.copy_position(world, worlds[depth])
        sides = _apply_with_loaded_die(world, rules, made, level.sides, option)
        following.has_waited = level.has_waited
        if not goes_on(world, rules, now.player, turn):
            look(world, rules, now.player, thinking, seen)
            following.has_waited |= _await_others(world, rules, thinking, following)
        if goes_on(world, rules, now.player, turn):  # even after a wait, or the last to answer would plan better
            list_open(world, rules, thinking, following)
            if option.worlds > 0 and option.sides == 0:
                _keep_to(following, option.line[min(depth + 1 - _ROOT, LONGEST_ACTION - 1)])
            following.allowance, following.sides = level.allowance // following.count, sides
            if depth + 1 < _ROOT + LONGEST_ACTION and (following.allowance > 0 or following.count == 1):
                depth += 1
                thinking.work += WORK_OF_A_LOOK
                continue
            thinking.was_cut_short = True
            look(world, rules, now.player, thinking, seen)
        if seen.noticed == now.noticed:
            add_move_made(thinking.before, seen, contract.name_move(worlds[depth], rules, made))
        value = value_there(world, rules, network, thinking)
        if value > best:
            best, option.has_scored = value, seen.outline.lead != now.outline.lead
            for step in range(depth + 1 - _ROOT if option.worlds == 0 else 0):
                option.line[step] = levels[_ROOT + step].moves[levels[_ROOT + step].tried - 1]
            is_surprising = following.has_waited or _is_surprise(now, seen, world, int(sides > 0 and depth == _ROOT))
    option.is_surprising |= is_surprising
    return best


@inlined
def _keep_to(level: Level, move: int) -> None:
    """Choosing afresh in each world would be slow, and would be choosing by what is hidden."""
    for index in range(level.count):
        if level.moves[index] == move:
            level.moves[0], level.count = move, 1
            return


@inlined
def _apply_with_loaded_die(world: Position, rules: Rules, move: int, sides_so_far: int, option: Option) -> int:
    """The first die of a line shows one side in each world. Gives its number of sides, or 0 if there was none."""
    world.journal.loaded, world.journal.sides = 0 if sides_so_far else option.worlds + 1, sides_so_far
    contract.apply_move(world, rules, move)
    world.journal.loaded = 0
    if option.worlds == 0:
        option.sides = max(option.sides, world.journal.sides)
    return world.journal.sides


@inlined
def _is_surprise(before: Observation, after: Observation, world: Position, dice_tried: int) -> bool:
    is_showdown = world.status.ending != Ending.PLAYING and before.unknown > 0
    return after.unknown != before.unknown or after.draws != before.draws + dice_tried or is_showdown


@kernel
def _await_others(world: Position, rules: Rules, thinking: Thinking, spare: Level) -> bool:
    """Says whether there was anything to wait for. Without it, only the last to answer could look ahead."""
    seen, steps = thinking.seen, 0
    while is_awaiting(world, rules, thinking.before, seen) and steps < 4 * world.status.players:
        steps += 1
        count = contract.list_moves(world, rules, spare.moves)
        # By the question, so that every move being weighed meets the same answer to it.
        question = mix(mix(spare.moves[0], count), world.status.to_move)
        contract.apply_move(world, rules, spare.moves[mix(world.status.decision_key, question) % count])
        look(world, rules, seen.player, thinking, seen)
    return steps > 0
