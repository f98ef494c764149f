"""A bot at the table, and what all bots share."""

from math import log2
from typing import Annotated, Any

from workbench.bots.catalogue import DEFAULT_ITERATIONS, skill_of
from workbench.bots.learning.experience import Experience
from workbench.bots.learning.looking import Thinking
from workbench.bots.learning.network import Network
from workbench.bots.tree import Tree
from workbench.engine.compiled.chance import Stream
from workbench.engine.compiled.kernel import kernel
from workbench.engine.engine import Engine
from workbench.engine.kernels import contract
from workbench.engine.kernels.contract import MOST_MOVES, Position, Rules
from workbench.language.records import (
    NONE,
    Flag,
    Int8,
    Int32,
    Int64,
    Length,
    Real,
    Record,
    allocate,
    allocate_aligned,
    allocate_many,
)

DEEPEST = 16  # decisions in one turn at which a bot can branch
HORIZON = 2  # turns that the default search looks at, its own included; a second rival's costs much and adds little
ENDGAME = 7  # with this many turns known to be left, it looks at them all
DOUBLINGS_TO_LOOK_TWICE_AS_FAR = 6
DOUBLINGS_FOR_ANOTHER_ROUND = 3
RESTING_MOVES = 256


class Rest(Record):
    """See `resting.py`."""

    key: Int64
    until_turn: Int32


class Bot(Record):
    strategy: Int8
    forbidden_tags: Int64  # it makes a move with one of these only if it has no other
    plans_within_limits: Flag  # whether it knows that those moves will stay forbidden
    seat: Int8  # this and the next two are of the present decision
    has_met_loop: Flag  # a long line of choices ran away
    seeks_way_out: Flag  # of any long line
    is_tireless: Flag  # then no step counts as tiring
    tiring_steps: Int32  # taken along very long lines in the present decision, of which it can afford few
    iterations: Int32
    endgame: Int32
    horizon: Int32
    duel_horizon: Int32  # these four are explained in `Engine`
    doubt: Real
    breadth: Int32
    indifference: Real
    chance: Stream
    first_network: Int32  # of its trainings, among the workspace's
    network: Int32  # the one that plays this game
    worlds: Int32  # the most in which it tries a surprising move
    foresight: Int32  # ways of finishing an action that it tries, over all the moves that begin one
    looseness: Real  # 1 unless more variety is wanted
    exploration: Real  # the share of its moves that it makes blindly, in training
    is_recorded: Flag  # for training
    turn: Int32  # of its latest decision
    decisions_in_turn: Int32
    iterations_done: Int64  # for benchmarks
    rests: Annotated[list[Rest], Length(RESTING_MOVES)]


class Level(Record):
    """One decision on the line that a bot is trying."""

    count: Int32
    tried: Int32
    allowance: Int32  # lines that each move may still be followed along
    sides: Int32  # of the first die rolled on the way, or 0
    has_waited: Flag  # on the way, for others to answer
    moves: Annotated[list[Int32], Length(MOST_MOVES)]


# For one thread: a position and a level for each depth, the game's own scratch, a tree, and what learning bots need.
Workspace = tuple[list[Position], list[Level], Any, Tree, list[Network], Thinking, Experience]


def equip(bot: Bot, name: str, engine: Engine) -> None:
    bot.strategy, bot.iterations = skill_of(name)
    bot.worlds, bot.foresight = engine.worlds, engine.foresight
    bot.doubt, bot.breadth, bot.indifference = engine.doubt, engine.breadth, engine.indifference
    # More worlds soon stop helping, so a larger budget also looks further.
    doublings = log2(max(bot.iterations, 1) / DEFAULT_ITERATIONS)
    reach = 1 + doublings / DOUBLINGS_TO_LOOK_TWICE_AS_FAR
    bot.horizon, bot.endgame = max(1, round(HORIZON * reach)), round(ENDGAME * reach)
    # By whole rounds: stopping after the rival's turn rather than one's own is weaker, although it sees more.
    bot.duel_horizon = max(1, engine.duel_horizon + 2 * int(doublings / DOUBLINGS_FOR_ANOTHER_ROUND))


def new_workspace(engine: Engine, networks: list[Network] | None = None) -> Workspace:
    worlds: Any = allocate_many(engine.position, DEEPEST + 2)
    levels, thinking = allocate_many(Level, DEEPEST + 1), allocate_aligned(Thinking, 1)[0]
    thinking.restricted_seat = NONE
    networks = allocate_many(Network, 0) if networks is None else networks
    return worlds, levels, allocate(engine.scratch), allocate(Tree), networks, thinking, allocate(Experience)


@kernel
def list_allowed(position: Position, rules: Rules, bot: Bot, level: Level) -> None:
    list_without(position, rules, bot.forbidden_tags, level)


@kernel
def list_without(position: Position, rules: Rules, forbidden_tags: int, level: Level) -> None:
    """A forbidden move is listed only if there is no other."""
    level.count = contract.list_moves(position, rules, level.moves)
    level.tried = 0
    if forbidden_tags != 0:
        allowed = 0
        for index in range(level.count):
            if contract.move_tags(position, rules, level.moves[index]) & forbidden_tags == 0:
                level.moves[allowed] = level.moves[index]
                allowed += 1
        level.count = allowed if allowed > 0 else level.count


@kernel
def list_foreseen(world: Position, rules: Rules, bot: Bot, level: Level) -> None:
    """The moves that a bot expects whoever is deciding in an imagined world to choose from."""
    if bot.plans_within_limits and world.status.to_move == bot.seat:
        list_allowed(world, rules, bot, level)
    else:
        level.count = contract.list_moves(world, rules, level.moves)


@kernel
def deal_world(world: Position, position: Position, rules: Rules, chance: Stream, decision_key: int) -> None:
    contract.resample(world, position, rules, chance)
    world.status.decision_key = decision_key
