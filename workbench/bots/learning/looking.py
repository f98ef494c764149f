"""What a learning bot makes of one position."""

from enum import IntEnum
from typing import Annotated

from workbench.bots.learning.network import Network, Units, find_rows, predict, slot_of, worth
from workbench.engine.compiled.kernel import inlined, kernel
from workbench.engine.kernels import contract
from workbench.engine.kernels.contract import MOST_MOVES, Position, Rules
from workbench.engine.kernels.observation import (
    LARGEST_TOLD_APART,
    Group,
    Observation,
    add_feature,
    digest_of,
    feature,
    group_of,
    seats_on,
    start_observation,
)
from workbench.engine.kernels.status import Result
from workbench.engine.outcome import Ending
from workbench.language.records import NONE, Flag, Int8, Int32, Int64, Length, Real, Record

LONGEST_ACTION = 7  # in moves, as far as it is followed
RUNAWAY = 1e18  # a bot walks straight into a runaway effect, so that the designer hears of it
# In usual leads:
WORTH_OF_A_WIN = 0.5
COST_OF_NO_END = 2.0  # a player who is losing must not prefer a game that is cut off
# In nanoseconds, roughly:
WORK_OF_A_LOOK = 300
WORK_OF_A_FEATURE = 7


class Common(IntEnum):
    """The keys of what is noticed in every game."""

    SEAT = 0x5EA70
    TO_MOVE = 0x5EA71
    QUESTION = 0x5EA72
    TURN = 0x5EA73
    SCORE = 0x5EA74
    GAP = 0x5EA75
    LEAD = 0x5EA76
    ALLY = 0x5EA77
    RESTRICTED = 0x5EA78
    MOVE_MADE = 0x5EA79
    MOVE_MEANT = 0x5EA7A
    DOUBT = 0x5EA7B


class Option(Record):
    """A move, once it has been weighed."""

    value: Real
    imagined: Real  # what came of it in the worlds that were dealt
    expected: Real  # if it is surprising: by experience of such moves,
    first_doubt: Real  # and how far that counts beside one world
    sides: Int32  # of the first die that it rolls, or 0. Each is tried in a world of its own.
    worlds: Int32
    scatter: Real  # of what came of it: the sum of squares about the mean
    line: Annotated[list[Int32], Length(LONGEST_ACTION)]  # the best way to finish it in the first world
    is_contender: Flag  # for another
    has_scored: Flag  # for anyone, in the latest
    name: Int64
    is_surprising: Flag  # what comes of it depends on something unseen, or on more than one die


class Standing(Record):
    """How things stood before a move."""

    turn: Int32
    sealed: Int32
    noticed: Int32
    digest: Int64


class Thinking(Record):
    """A learning bot's working memory."""

    units: Units
    now: Observation  # of the position in which it decides
    before: Standing  # likewise
    seen: Observation
    result: Result
    options: Annotated[list[Option], Length(MOST_MOVES)]
    chosen: Int32
    has_choice: Flag
    was_cut_short: Flag  # so that a position in mid-action had to be judged
    is_exploring: Flag  # so the move says nothing of how good its position was
    restricted_seat: Int8  # these two are known to the whole table
    forbidden_tags: Int64
    work: Int64


@kernel
def look(world: Position, rules: Rules, player: int, thinking: Thinking, seen: Observation) -> None:
    status = world.status
    start_observation(seen, player, status.players)
    contract.observe(world, rules, player, seen)
    seen.noticed = seen.outline.end
    _add_scores(seen)
    to_move, seat = seats_on(seen, status.to_move), feature(feature(Common.SEAT, status.players), player)
    add_feature(seen, Group.TABLE, feature(seat, to_move), 1)
    add_feature(seen, Group.TABLE, feature(Common.TURN, status.players), status.turns)
    add_feature(seen, Group.CONTEXT, feature(feature(Common.TO_MOVE, to_move), seats_on(seen, status.active)), 1)
    add_feature(seen, Group.CONTEXT, feature(feature(Common.QUESTION, seen.question), to_move == 0), 1)
    if thinking.restricted_seat != NONE:
        add_feature(seen, Group.CONTEXT, feature(Common.RESTRICTED, seats_on(seen, thinking.restricted_seat)), 1)
    thinking.work += WORK_OF_A_LOOK + WORK_OF_A_FEATURE * seen.outline.end + seen.work


@inlined
def _add_scores(seen: Observation) -> None:
    """The lead is half over the best rival, and half over the average one."""
    own, best, sum_, rivals = seen.scores[seen.player], 0, 0, 0
    for seat in range(seen.outline.players):
        score, group = seen.scores[seat], group_of(seen, seat)
        add_feature(seen, Group.TABLE, feature(Common.SCORE, group), score)
        if seat == seen.player or seen.allies >> seat & 1:
            add_feature(seen, group, feature(Common.ALLY, seat == seen.player), 1)
        else:
            add_feature(seen, group, feature(Common.GAP, group), 1)
            add_feature(seen, group, Common.GAP, own - score)
            best, sum_, rivals = max(best, score) if rivals else score, sum_ + score, rivals + 1
    seen.outline.lead = own - (best + sum_ / max(rivals, 1)) / 2 + seen.lead_to_come
    add_feature(seen, Group.TABLE, Common.LEAD, seen.outline.lead)
    if abs(own - best) <= LARGEST_TOLD_APART:
        add_feature(seen, Group.TABLE, feature(Common.LEAD, own - best), 1)


@inlined
def is_unchanged(before: Standing, seen: Observation) -> bool:
    return seen.noticed == before.noticed and digest_of(seen) == before.digest


@inlined
def add_move_made(before: Standing, seen: Observation, name: int) -> None:
    """If all that tells the position from that after another move is the move itself."""
    if name and is_unchanged(before, seen):
        add_feature(seen, Group.TABLE, feature(Common.MOVE_MADE, name), 1)


@kernel
def picture_move(now: Observation, name: int, seen: Observation) -> None:
    """A position with a move about to be made. It has keys of its own, since it would blur what the others mean."""
    seen.outline = now.outline
    seen.outline.end, seen.outline.is_meant = 0, True
    for index in range(now.outline.end):
        entry = now.features[index]
        add_feature(seen, entry.group, feature(entry.key, Common.MOVE_MEANT), entry.amount)
    add_feature(seen, Group.CONTEXT, feature(Common.MOVE_MEANT, name), 1)


@kernel
def value_of(network: Network, seen: Observation, units: Units) -> float:
    find_rows(network, seen.features, seen.outline)
    predict(network, seen.features, seen.outline, units)
    return worth(network, units.win, units.lead)


@kernel
def doubt_in(network: Network, name: int) -> float:
    """How far experience of a surprising move is to be believed over what a few imagined worlds show."""
    return float(network.rows[slot_of(network, feature(Common.DOUBT, name)).row].lanes[0])


@kernel
def read_ending(world: Position, rules: Rules, network: Network, thinking: Thinking) -> tuple[float, float]:
    """The share of the win and the lead of the player who has just looked at a game that is over."""
    seen, result = thinking.seen, thinking.result
    contract.read_result(world, rules, result)
    side = winners = 0
    for seat in range(seen.outline.players):
        side += seat == seen.player or seen.allies >> seat & 1 != 0
        winners += result.won[seat]
    if winners > 0:
        win = min(result.won[seen.player] * side / winners, 1.0)
    else:
        win = side / seen.outline.players if side < seen.outline.players else 0.0
    lead, even = seen.outline.lead / network.habits.usual_lead, side / seen.outline.players
    if not network.habits.plays_for_points:
        if even < 1 and (lead > 0) != (win > even):  # the score did not decide it
            lead = 0.0
        lead += WORTH_OF_A_WIN * (win - even)
    return (win / 2, lead - COST_OF_NO_END) if world.status.ending == Ending.CAPPED else (win, lead)


@kernel
def value_there(world: Position, rules: Rules, network: Network, thinking: Thinking) -> float:
    """To the player who has just looked."""
    if world.status.ending == Ending.PLAYING:
        return value_of(network, thinking.seen, thinking.units)
    if world.status.ending == Ending.BROKEN:
        return RUNAWAY
    win, lead = read_ending(world, rules, network, thinking)
    return worth(network, win, lead)


@inlined
def share_of_luck(seen: Observation, seat: int) -> float:
    """How much the luck of the player who has just looked means to a seat."""
    is_friend = seat == seen.player or seen.allies >> seat & 1 != 0
    return 1.0 if is_friend else -1 / (seen.outline.players - 1)


@inlined
def is_awaiting(world: Position, rules: Rules, before: Standing, seen: Observation) -> bool:
    """Whether what comes of the player's move hangs on others: on their reactions, or their own secret answers."""
    if world.status.ending != Ending.PLAYING or world.status.to_move == seen.player:
        return False
    is_sealed = seen.sealed > before.sealed and is_unchanged(before, seen)
    return is_sealed or (world.status.turns == before.turn and contract.is_mid_action(world, rules))


@inlined
def goes_on(world: Position, rules: Rules, player: int, turn: int) -> bool:
    """Whether the player has more to say about the action that they are taking."""
    is_own = world.status.ending == Ending.PLAYING and world.status.to_move == player and world.status.turns == turn
    return is_own and contract.is_mid_action(world, rules)
