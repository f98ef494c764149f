"""What players saw after each of their moves in some games, kept so that it can be learned from."""

from typing import Annotated

from workbench.bots.learning.looking import (
    Standing,
    Thinking,
    add_move_made,
    goes_on,
    is_awaiting,
    look,
    picture_move,
    read_ending,
    share_of_luck,
    value_there,
)
from workbench.bots.learning.network import Network
from workbench.engine.compiled.chance import mix
from workbench.engine.compiled.kernel import kernel
from workbench.engine.kernels.contract import Position, Rules
from workbench.engine.kernels.observation import Feature, Observation, Outline
from workbench.engine.outcome import MOST_PLAYERS, Ending
from workbench.language.records import NONE, Flag, Int32, Int64, Length, Real, Record

MOST_MOMENTS = 8_192
FEATURE_ROOM = 800_000


class Moment(Record):
    outline: Outline
    following: Int32  # the same player's next moment, if it shows how good this one was
    turn: Int32  # in which the move was made, or NONE if it held a surprise
    luck: Real  # what everyone's dice have gained the player since the moment before, over their average
    # A surprising move that is about to be made has these three:
    earlier: Int32  # another that is waiting for the same moment to follow
    name: Int64
    imagined: Real
    is_last: Flag  # the end of a game, whose result is in the next two
    win: Real  # what it should have been judged
    lead: Real
    judged_win: Real  # what it is judged
    judged_lead: Real


class Thread(Record):
    """One player's way through the present game."""

    latest: Int32
    meant: Int32  # the latest surprising move that nothing has followed yet
    decisions: Int32
    luck: Real  # since the latest moment
    is_waiting: Flag  # for others to settle what comes of their move
    before: Standing


class Totals(Record):
    """Over each player of each game that ended."""

    games: Real
    decisions: Real
    turns: Real
    squared_leads: Real
    surprises: Real
    secrets: Real


class Experience(Record):
    count: Int32
    feature_count: Int32
    totals: Totals
    threads: Annotated[list[Thread], Length(MOST_PLAYERS)]
    moments: Annotated[list[Moment], Length(MOST_MOMENTS)]
    features: Annotated[list[Feature], Length(FEATURE_ROOM)]


@kernel
def begin_game(experience: Experience) -> None:
    for seat in range(MOST_PLAYERS):
        thread = experience.threads[seat]
        thread.latest, thread.meant, thread.decisions, thread.is_waiting = NONE, NONE, 0, False
        thread.luck = 0.0


@kernel
def remember_move(
    position: Position, rules: Rules, turn: int, network: Network, thinking: Thinking, experience: Experience
) -> None:
    """Once the move that was last weighed has been made. Only the sort of position that gets judged is kept."""
    now, seen, option = thinking.now, thinking.seen, thinking.options[thinking.chosen]
    thread = experience.threads[now.player]
    thread.decisions += thinking.has_choice
    experience.totals.surprises += option.is_surprising or option.sides > 0
    experience.totals.secrets += now.unknown
    if thinking.is_exploring:
        thread.latest = thread.meant = NONE
    # Experience of a move is worth gathering only as far as it is relied on.
    is_sampled = mix(thinking.before.digest, experience.count) % 4 == 0
    if option.is_surprising and option.name and (option.first_doubt > 0 or is_sampled):
        _keep_move(experience, thread, thinking)
    look(position, rules, now.player, thinking, seen)
    thread.is_waiting = is_awaiting(position, rules, thinking.before, seen)
    thread.before = thinking.before
    is_unfinished = goes_on(position, rules, now.player, turn)
    if thread.is_waiting or (is_unfinished and not thinking.was_cut_short):
        return
    add_move_made(thinking.before, seen, option.name)
    if option.sides > 0 and not (option.is_surprising or is_unfinished or position.status.ending == Ending.BROKEN):
        luck = value_there(position, rules, network, thinking) - option.value
        for seat in range(position.status.players):
            experience.threads[seat].luck += luck * share_of_luck(seen, seat)
    if position.status.ending == Ending.PLAYING:
        _keep_in_thread(experience, thread, seen, NONE if option.is_surprising else turn)


@kernel
def _keep_move(experience: Experience, thread: Thread, thinking: Thinking) -> None:
    option = thinking.options[thinking.chosen]
    picture_move(thinking.now, option.name, thinking.seen)
    if _keep(experience, thinking.seen, NONE):
        moment = experience.moments[experience.count - 1]
        moment.name, moment.imagined = option.name, option.imagined
        moment.earlier, thread.meant = thread.meant, experience.count - 1


@kernel
def remember_reveals(position: Position, rules: Rules, thinking: Thinking, experience: Experience) -> None:
    for seat in range(position.status.players if position.status.ending == Ending.PLAYING else 0):
        thread = experience.threads[seat]
        if thread.is_waiting:
            look(position, rules, seat, thinking, thinking.seen)
            if not is_awaiting(position, rules, thread.before, thinking.seen):
                thread.is_waiting = False
                if thinking.was_cut_short or not goes_on(position, rules, seat, thread.before.turn):
                    _keep_in_thread(experience, thread, thinking.seen, NONE)


@kernel
def remember_ending(
    position: Position, rules: Rules, network: Network, thinking: Thinking, experience: Experience
) -> None:
    totals = experience.totals
    for seat in range(position.status.players):
        thread = experience.threads[seat]
        look(position, rules, seat, thinking, thinking.seen)
        win, lead = read_ending(position, rules, network, thinking)
        thinking.seen.outline.end = 0  # an ending is never judged, so its features are not needed
        _keep_in_thread(experience, thread, thinking.seen, NONE)
        if thread.latest != NONE:
            ending = experience.moments[thread.latest]
            ending.win, ending.lead, ending.is_last = win, lead, True
        if thread.decisions and position.status.ending != Ending.CAPPED:
            totals.games += 1
            totals.decisions += thread.decisions
            totals.turns += position.status.turns
            totals.squared_leads += thinking.seen.outline.lead * thinking.seen.outline.lead


@kernel
def _keep_in_thread(experience: Experience, thread: Thread, seen: Observation, turn: int) -> None:
    is_kept = _keep(experience, seen, turn)
    kept = experience.count - 1 if is_kept else NONE
    if thread.latest != NONE:
        experience.moments[thread.latest].following = kept
    while thread.meant != NONE:
        experience.moments[thread.meant].following = kept
        thread.meant = experience.moments[thread.meant].earlier
    if is_kept:
        experience.moments[kept].luck = thread.luck
    thread.latest, thread.luck = kept, 0.0


@kernel
def _keep(experience: Experience, seen: Observation, turn: int) -> bool:
    """False if there is no room."""
    first, size = experience.feature_count, seen.outline.end
    if experience.count == MOST_MOMENTS or first + size > FEATURE_ROOM:
        return False
    for index in range(size):
        experience.features[first + index] = seen.features[index]
    moment = experience.moments[experience.count]
    moment.outline = seen.outline
    moment.outline.first, moment.outline.end = first, first + size
    moment.following, moment.turn, moment.is_last = NONE, turn, False
    experience.count += 1
    experience.feature_count += size
    return True
