"""The figures that only a playtest's first games count: what was offered and taken, and counters over time."""

from workbench.engine.compiled.kernel import implements, inlined, kernel
from workbench.engine.kernels import contract
from workbench.engine.kernels.status import Result, write_counter
from workbench.engine.outcome import Ending
from workbench.engine.yaml_games.kernels.playing import apply_move
from workbench.engine.yaml_games.kernels.records import STAGE_COUNT, Position, Scratch, Use
from workbench.engine.yaml_games.kernels.running import work_out
from workbench.language.games.layout import SEATS, SITE_SHIFT, STAGES, Cell, Piece, Rules


@implements(contract.apply_reviewed_move)
def apply_reviewed_move(position: Position, rules: Rules, move: int, scratch: Scratch) -> None:
    review, cells, player = position.review, position.table.cells, position.status.to_move + 1
    for index in range(position.question.end):
        option = position.question.options[index]
        about = rules.questions_at + 2 * (option.move >> SITE_SHIFT)
        _count_offer(position, review.actions[rules.numbers[about]], option.move == move)
        if rules.numbers[about + 1] and not cells[option.answer + Piece.HIDDEN] >> player & 1:
            _count_offer(position, review.kinds[cells[option.answer + Piece.KIND]], option.move == move)
    apply_move(position, rules, move)
    while review.stages < STAGE_COUNT and position.status.turns >= STAGES[review.stages] * position.status.players:
        _sample_counters(position, rules)


@inlined
def _count_offer(position: Position, use: Use, is_taken: bool) -> None:
    use.offered += int(use.last_offered <= position.machine.decisions)
    use.last_offered = position.machine.decisions + 1
    if is_taken:
        use.taken += 1
        use.takers |= 2 << position.status.to_move


@kernel
def _sample_counters(position: Position, rules: Rules) -> None:
    """Each is added up over the players. The score comes first."""
    review, cells, ending = position.review, position.table.cells, position.status.ending
    if ending != Ending.BROKEN:
        work_out(position, rules, rules.scores_at)
        position.status.ending = ending
    for counter in range(rules.numbers[rules.charted_at]):
        at, total = rules.charted_at + 1 + 2 * counter, 0
        for player in range(1, cells[Cell.PLAYERS] + 1):
            total += cells[rules.numbers[at] + player * rules.numbers[at + 1]]
        review.samples[counter * STAGE_COUNT + review.stages] = total
    for player in range(1, SEATS):
        review.standings[review.stages * SEATS + player] = cells[Cell.SCORE + player]
    review.stages += 1


@implements(contract.read_review)
def read_review(position: Position, rules: Rules, result: Result, first: int) -> None:
    review, cells = position.review, position.table.cells
    at = write_counter(result, first, review.stages)
    for counter in range(rules.numbers[rules.charted_at]):
        for stage in range(STAGE_COUNT):
            at = write_counter(result, at, review.samples[counter * STAGE_COUNT + stage] * int(stage < review.stages))
    for part in range(rules.part_count):
        for player in range(1, SEATS):
            at = write_counter(result, at, cells[rules.parts_at + part * SEATS + player])
    for action in range(1, rules.action_count + 1):
        at = _write_use(position, review.actions[action], result, at)
    for kind in range(1, rules.kind_count + 1):
        at = _write_use(position, review.kinds[kind], result, at)
    for stage in range(STAGE_COUNT):
        for player in range(1, SEATS):
            at = write_counter(result, at, review.standings[stage * SEATS + player] * int(stage < review.stages))


@kernel
def _write_use(position: Position, use: Use, result: Result, at: int) -> int:
    takers = winners = 0
    for player in range(1, position.status.players + 1):
        takers += use.takers >> player & 1
        winners += (use.takers & position.table.cells[Cell.WINNERS]) >> player & 1
    for number in (use.offered + 0, use.taken + 0, use.played + 0, takers, winners):
        at = write_counter(result, at, number)
    return at
