"""The compiled loop that plays whole games."""

from typing import Annotated, Any

from workbench.bots.bot import Bot, Workspace
from workbench.bots.catalogue import training_of
from workbench.bots.decide import decide
from workbench.bots.learning.experience import begin_game, remember_ending, remember_move, remember_reveals
from workbench.engine.compiled.chance import mix, sort_by_key, start_stream
from workbench.engine.compiled.kernel import kernel
from workbench.engine.kernels import contract
from workbench.engine.kernels.contract import Position, Rules
from workbench.engine.kernels.status import Purpose, Result, Seating, seed_game
from workbench.engine.outcome import MOST_PLAYERS, Ending
from workbench.language.records import NONE, Flag, Int8, Int16, Int32, Int64, Length, Record
from workbench.runs.deeds import count_tags, tags_on_offer, tags_to_avoid

MOST_ROLES = 64
MOST_RECORDED = 8_192

_training_of = kernel(training_of)


class Plan(Record):
    """One cell of a playtest, with room for a thread to play it."""

    seed: Int64
    line_up: Annotated[list[Bot], Length(MOST_PLAYERS)]
    roles_to_deal: Int16  # 0 if the seating's roles are fixed, or the game has none
    role_keys: Annotated[list[Int64], Length(MOST_ROLES)]
    seating: Seating
    is_training: Flag  # then each bot has just one network
    spare_keys: Annotated[list[Int64], Length(MOST_ROLES)]
    spare_roles: Annotated[list[Int16], Length(MOST_ROLES)]
    result: Result
    first_review_counter: Int32
    counted_tags: Int32  # if not 0, the last counters are the tags made and then those offered, by seat
    sought_tags: Int64  # these two are explained in `Cell`
    shunned_tags: Int64
    still_sought: Int64
    game_seed: Int64  # this and the moves are of the latest game, so that a broken one can be saved
    moves_made: Int64
    moves: Annotated[list[Int32], Length(MOST_RECORDED)]


class Row(Record):
    ending: Int8
    turns: Int32
    fingerprint: Int64
    scores: Annotated[list[Int32], Length(MOST_PLAYERS)]
    won: Annotated[list[Int8], Length(MOST_PLAYERS)]  # 1 or 0
    roles: Annotated[list[Int16], Length(MOST_PLAYERS)]
    bots: Annotated[list[Int8], Length(MOST_PLAYERS)]


@kernel
def play_games(
    position: Position, rules: Rules, plan: Plan, workspace: Workspace, first: int, rows: list[Row], counters: Any
) -> int:
    """Fill a row for each game from number `first`. Stops at a broken game, and says how many came before it."""
    networks, thinking, experience = workspace[4], workspace[5], workspace[6]
    by_seat = plan.seating.players * plan.counted_tags
    own_counters = counters.shape[1] - 2 * by_seat
    for index in range(len(rows)):
        row = rows[index]
        _seat_players(plan, first + index, row)
        thinking.forbidden_tags = plan.line_up[0].forbidden_tags
        thinking.restricted_seat = (first + index) % plan.seating.players if thinking.forbidden_tags else NONE
        contract.set_up(position, rules, plan.seating)
        if plan.is_training:
            begin_game(experience)
        fingerprint = plan.moves_made = 0
        plan.still_sought = plan.sought_tags
        while position.status.ending == Ending.PLAYING:
            bot = plan.line_up[row.bots[position.status.to_move]]
            forbidden = bot.forbidden_tags
            is_steered = plan.sought_tags | plan.shunned_tags != 0 and row.bots[position.status.to_move] == 0
            if is_steered:
                spare = workspace[1][0]
                bot.forbidden_tags |= tags_to_avoid(position, rules, plan.still_sought, plan.shunned_tags, spare)
            move = decide(position, rules, bot, workspace)
            bot.forbidden_tags = forbidden
            if is_steered:
                plan.still_sought &= ~contract.move_tags(position, rules, move)
            if plan.counted_tags:
                at = own_counters + position.status.to_move * plan.counted_tags
                count_tags(counters, index, at, contract.move_tags(position, rules, move))
                count_tags(counters, index, at + by_seat, tags_on_offer(position, rules, -1, workspace[1][0]))
            if plan.seating.is_reviewed:
                contract.apply_reviewed_move(position, rules, move, workspace[2])
            else:
                contract.apply_move(position, rules, move)
            if bot.is_recorded:
                remember_move(position, rules, bot.turn, networks[bot.network], thinking, experience)
            if plan.is_training:
                remember_reveals(position, rules, thinking, experience)
            fingerprint = mix(fingerprint, move)
            plan.moves[plan.moves_made & (MOST_RECORDED - 1)] = move
            plan.moves_made += 1
        if position.status.ending == Ending.BROKEN:
            return index
        if plan.is_training:
            remember_ending(position, rules, networks[plan.line_up[0].network], thinking, experience)
        contract.read_result(position, rules, plan.result)
        if plan.seating.is_reviewed:
            contract.read_review(position, rules, plan.result, plan.first_review_counter)
        row.ending, row.turns = position.status.ending, position.status.turns
        for seat in range(plan.seating.players):
            row.scores[seat], row.won[seat] = plan.result.scores[seat], plan.result.won[seat]
            fingerprint = mix(fingerprint, row.scores[seat])
        row.fingerprint = fingerprint
        for counter in range(own_counters):
            counters[index, counter] = plan.result.counters[counter]
    return len(rows)


@kernel
def _seat_players(plan: Plan, game: int, row: Row) -> None:
    """Everything about a game follows from the plan and its number."""
    seed, seating = mix(mix(0, plan.seed), game), plan.seating
    plan.game_seed = seed
    seed_game(seating, seed)
    for role in range(plan.roles_to_deal):
        plan.spare_keys[role] = mix(mix(seed, Purpose.ROLES), plan.role_keys[role])
        plan.spare_roles[role] = role
    sort_by_key(plan.spare_keys, plan.spare_roles, plan.roles_to_deal)
    for seat in range(seating.players):
        if plan.roles_to_deal > 0:
            seating.roles[seat] = plan.spare_roles[seat]
        row.roles[seat] = seating.roles[seat]
        row.bots[seat] = (seat - game) % seating.players
        bot = plan.line_up[row.bots[seat]]
        start_stream(bot.chance, mix(seed, Purpose.FIRST_BOT + seat))
        bot.network = bot.first_network + (0 if plan.is_training else _training_of(game, seating.players))
        bot.turn = NONE
