"""The game contract, for every game in YAML."""

from workbench.engine.compiled.chance import start_stream
from workbench.engine.compiled.kernel import implements, kernel
from workbench.engine.kernels import contract
from workbench.engine.kernels.status import Result, Seating, start_status
from workbench.engine.outcome import Ending
from workbench.engine.yaml_games.kernels.control import call
from workbench.engine.yaml_games.kernels.questions import ANSWER_BITS, write_answer
from workbench.engine.yaml_games.kernels.records import Position, Review, Scratch, Use, break_game, tell
from workbench.engine.yaml_games.kernels.running import run, work_out
from workbench.language.games.layout import ESTIMATE_SCALE, KIND_SHIFT, SITE_SHIFT, Cell, Frame, Rules, Told, Trouble
from workbench.language.games.limits import MOST_DECISIONS_IN_A_TURN, MOST_TAGS

WIN = 1_000.0  # in points
_DEALS_TO_TRY = 200


@implements(contract.set_up)
def set_up(position: Position, rules: Rules, seating: Seating) -> None:
    """A deal may settle a game, but if every deal does, the rules are at fault."""
    foretold = position.journal.foretold_left
    _deal(position, rules, seating, 0)
    tries = 0
    while position.status.ending == Ending.FINISHED and tries < _DEALS_TO_TRY:
        tries += 1
        _deal(position, rules, seating, tries)
    if tries == _DEALS_TO_TRY:
        break_game(position, Trouble.NOBODY_ASKED)
    elif tries:
        position.journal.foretold_left, position.journal.written = foretold, 0
        _deal(position, rules, seating, 0)


@kernel
def _deal(position: Position, rules: Rules, seating: Seating, shift: int) -> None:
    start_status(position.status, seating.players)
    table, machine, start = position.table, position.machine, rules.tables_at[seating.players]
    for cell in range(rules.pieces_at):
        table.cells[cell] = rules.numbers[start + cell]
    for seat in range(seating.players):
        table.cells[Cell.ROLE + 1 + seat] = seating.roles[seat] + 1
    table.deal_seed = seating.deal_seed ^ shift
    start_stream(table.chance, seating.effect_seed ^ shift)
    machine.frame = machine.mark = machine.decisions = machine.decisions_this_turn = 0
    machine.top, machine.is_redrawing = 1, False
    position.question.first = position.question.end = position.instructions_run = 0
    position.memory.is_on, position.memory.pile_count = seating.remembers, 1
    position.review.is_on = seating.is_reviewed
    if seating.is_reviewed:
        _start_review(position.review, rules)
    call(position, 0, 0, 0)
    run(position, rules, rules.flow_at)


@kernel
def _start_review(review: Review, rules: Rules) -> None:
    review.stages = 0
    for kind in range(rules.kind_count + 1):
        _forget(review.kinds[kind])
    for action in range(rules.action_count + 1):
        _forget(review.actions[action])


@kernel
def _forget(use: Use) -> None:
    use.offered = use.taken = use.takers = use.played = use.last_offered = 0


@implements(contract.list_moves)
def list_moves(position: Position, rules: Rules, moves: list[int]) -> int:
    for index in range(position.question.end):
        moves[index] = position.question.options[index].move
    return position.question.end


@implements(contract.apply_move)
def apply_move(position: Position, rules: Rules, move: int) -> None:
    status, machine, question = position.status, position.machine, position.question
    index = question.end - 1
    for other in range(question.end - 2, -1, -1):  # to the end, which is quicker than a branch that cannot be guessed
        index = other if question.options[other].move == move else index
    write_answer(position, rules, index)
    tell(position, Told.ANSWERED, status.to_move + 1, move >> SITE_SHIFT, question.options[index].answer)
    machine.decisions += 1
    if position.table.cells[Cell.IN_TURN] or machine.stack[machine.frame + Frame.SCRIPT]:
        machine.decisions_this_turn += 1
    else:  # the flow asks outside any turn, and bots and the turn limit must still tell how far a game has got
        status.turns, machine.decisions_this_turn = status.turns + 1, 0
    longest_turn = max(rules.turn_limit, MOST_DECISIONS_IN_A_TURN)  # so that a pack can allow longer turns
    if run(position, rules, machine.address + 1) and (
        status.turns >= rules.turn_limit or machine.decisions_this_turn >= longest_turn
    ):
        status.ending = Ending.CAPPED


@implements(contract.move_tags)
def move_tags(position: Position, rules: Rules, move: int) -> int:
    """Its action, and after the actions the kind of piece that it picks, as far as there are bits."""
    about, kind = rules.questions_at + 2 * (move >> SITE_SHIFT), (move & ANSWER_BITS) >> KIND_SHIFT
    is_tagged = rules.numbers[about + 1] != 0 and 0 < kind <= MOST_TAGS - rules.action_count
    return 1 << rules.numbers[about] >> 1 | (1 << rules.action_count + kind - 1 if is_tagged else 0)


@implements(contract.value)
def value(position: Position, rules: Rules, player: int, scratch: Scratch) -> float:
    """All that it knows is the score so far, any `estimate`, and who has won."""
    cells, is_over, seat = position.table.cells, position.status.ending != Ending.PLAYING, player + 1
    is_estimated = rules.estimates_at != 0 and not is_over
    work_out(position, rules, rules.estimates_at if is_estimated else rules.winners_at if is_over else rules.scores_at)
    sign = (-1.0 if rules.lowest_wins else 1.0) / (ESTIMATE_SCALE if is_estimated else 1)
    own, best_rival, has_rival, winners = sign * cells[Cell.SCORE + seat], 0.0, False, 0
    if rules.plays_for_points:
        return own
    for other in range(1, cells[Cell.PLAYERS] + 1):
        winners += cells[Cell.WINNERS] >> other & 1
        if cells[Cell.TEAM + other] != cells[Cell.TEAM + seat]:
            score = sign * cells[Cell.SCORE + other]
            best_rival, has_rival = max(best_rival, score) if has_rival else score, True
    if not is_over:
        return own - best_rival - WIN * (cells[Cell.ELIMINATED] >> seat & 1)
    is_draw = has_rival and (winners == 0 or winners == cells[Cell.PLAYERS])
    if is_draw or position.status.ending != Ending.FINISHED:
        return own - best_rival
    return own - best_rival + (WIN if cells[Cell.WINNERS] >> seat & 1 else -WIN)


@implements(contract.read_result)
def read_result(position: Position, rules: Rules, result: Result) -> None:
    cells, ending = position.table.cells, position.status.ending
    work_out(position, rules, rules.winners_at)
    position.status.ending = ending  # the finale works out the same, and breaks the game if need be
    for seat in range(position.status.players):
        result.scores[seat], result.won[seat] = cells[Cell.SCORE + 1 + seat], cells[Cell.WINNERS] >> (seat + 1) & 1
    result.counters[0] = cells[Cell.DIFFICULTY]
