"""What players saw after each of their moves in some games, kept so that it can be learned from."""

from typing import Annotated

from workbench.bots.learning.looking import Common, Thinking, add_move, forget_move, look, read_ending
from workbench.bots.learning.network import Network
from workbench.engine.compiled.kernel import inlined, kernel
from workbench.engine.kernels.contract import Position, Rules
from workbench.engine.kernels.observation import Feature, Observation, Outline
from workbench.engine.outcome import MOST_PLAYERS, Ending
from workbench.language.records import NONE, Flag, Int32, Int64, Length, Real, Record

MOST_MOMENTS = 8_192
FEATURE_ROOM = 800_000


class Moment(Record):
    outline: Outline
    following: Int32  # the same player's next moment, if it shows how good this one was
    turn: Int32
    is_meant: Flag  # a surprising move that is about to be made, in which case these two are of its `Option`
    name: Int64
    imagined: Real
    is_last: Flag  # then the game's result is already in the next two
    win: Real  # what it should have been judged
    lead: Real
    judged_win: Real  # what it is judged
    judged_lead: Real


class Thread(Record):
    """One player's way through the present game."""

    latest: Int32
    decisions: Int32
    is_waiting: Flag  # for a secret answer to be revealed, which changes the digest
    digest: Int64


class Totals(Record):
    """Over each player of each game that ended."""

    games: Real
    decisions: Real
    turns: Real
    squared_leads: Real
    surprises: Real


class Experience(Record):
    count: Int32
    feature_count: Int32
    totals: Totals
    threads: Annotated[list[Thread], Length(MOST_PLAYERS)]
    moments: Annotated[list[Moment], Length(MOST_MOMENTS)]
    features: Annotated[list[Feature], Length(FEATURE_ROOM)]


@inlined
def is_awaiting(world: Position, seen: Observation, sealed_before: int, digest_before: int) -> bool:
    """Whether the player has given a secret answer, and others have yet to give theirs."""
    is_others = world.status.ending == Ending.PLAYING and world.status.to_move != seen.player
    return is_others and seen.sealed > sealed_before and seen.digest == digest_before


@kernel
def begin_game(experience: Experience) -> None:
    for seat in range(MOST_PLAYERS):
        thread = experience.threads[seat]
        thread.latest, thread.decisions, thread.is_waiting = NONE, 0, False


@kernel
def remember_move(position: Position, rules: Rules, thinking: Thinking, experience: Experience) -> None:
    """Once the move that was last weighed has been made."""
    now, seen, option = thinking.now, thinking.seen, thinking.options[thinking.chosen]
    thread = experience.threads[now.player]
    thread.decisions += thinking.has_choice
    if thinking.is_exploring:
        thread.latest = NONE
    if option.is_surprising:
        add_move(now, Common.MOVE_MEANT, option.name)
        if _keep(experience, thread, now, position):
            moment = experience.moments[thread.latest]
            moment.is_meant, moment.name, moment.imagined = True, option.name, option.imagined
        forget_move(now)
        experience.totals.surprises += 1
    thread.is_waiting = False
    if position.status.ending == Ending.PLAYING:
        look(position, rules, now.player, thinking, seen)
        thread.is_waiting, thread.digest = is_awaiting(position, seen, now.sealed, now.digest), now.digest
        if not thread.is_waiting:
            if seen.digest == now.digest:
                add_move(seen, Common.MOVE_MADE, option.name)
            _keep(experience, thread, seen, position)


@kernel
def remember_reveals(position: Position, rules: Rules, thinking: Thinking, experience: Experience) -> None:
    for seat in range(position.status.players if position.status.ending == Ending.PLAYING else 0):
        thread = experience.threads[seat]
        if thread.is_waiting:
            look(position, rules, seat, thinking, thinking.seen)
            if thinking.seen.digest != thread.digest or position.status.to_move == seat:
                thread.is_waiting = False
                _keep(experience, thread, thinking.seen, position)


@kernel
def remember_ending(
    position: Position, rules: Rules, network: Network, thinking: Thinking, experience: Experience
) -> None:
    totals = experience.totals
    for seat in range(position.status.players):
        thread = experience.threads[seat]
        look(position, rules, seat, thinking, thinking.seen)
        if thread.latest != NONE:
            moment = experience.moments[thread.latest]
            moment.win, moment.lead = read_ending(position, rules, network, thinking)
            moment.is_last = True
        if thread.decisions and position.status.ending != Ending.CAPPED:
            totals.games += 1
            totals.decisions += thread.decisions
            totals.turns += position.status.turns
            totals.squared_leads += thinking.seen.outline.lead * thinking.seen.outline.lead


@kernel
def _keep(experience: Experience, thread: Thread, seen: Observation, position: Position) -> bool:
    """False if there is no room."""
    first, size = experience.feature_count, seen.outline.end
    if experience.count == MOST_MOMENTS or first + size > FEATURE_ROOM:
        thread.latest = NONE
        return False
    for index in range(size):
        experience.features[first + index] = seen.features[index]
    moment = experience.moments[experience.count]
    moment.outline = seen.outline
    moment.outline.first, moment.outline.end = first, first + size
    moment.following, moment.turn, moment.is_meant, moment.is_last = NONE, position.status.turns, False, False
    if thread.latest != NONE:
        experience.moments[thread.latest].following = experience.count
    thread.latest = experience.count
    experience.count += 1
    experience.feature_count += size
    return True
