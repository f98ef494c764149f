"""Putting options to a player. A move names its question and its answer, so it means the same in every world."""

from workbench.engine.compiled.kernel import inlined, kernel
from workbench.engine.kernels.contract import MOST_MOVES
from workbench.engine.yaml_games.kernels.records import Position, break_game
from workbench.language.games.layout import KIND_SHIFT, SITE_SHIFT, Piece, Rules, Trait, Trouble, Zone
from workbench.language.records import NONE

ANSWER_BITS = (1 << SITE_SHIFT) - 1


@inlined
def offer(position: Position, site: int, name: int, answer: int) -> None:
    question = position.question
    if question.end - question.first == MOST_MOVES:
        break_game(position, Trouble.TOO_MANY_OPTIONS)
    else:
        option = question.options[question.end]
        option.move, option.answer = site << SITE_SHIFT | name & ANSWER_BITS, answer
        question.end += 1


@inlined
def offer_piece(position: Position, rules: Rules, site: int, piece: int, player: int) -> None:
    """By its kind if the player knows it, and otherwise by its place among those that they do not."""
    cells, question = position.table.cells, position.question
    kind = 0 if cells[piece + Piece.HIDDEN] >> player & 1 else cells[piece + Piece.KIND]
    name, sorting = kind << KIND_SHIFT, position.sorting
    if not rules.kinds[kind].is_unique:
        latest = sorting.latest_offers[kind] + 0  # which may be left from another question
        is_open = question.first <= latest < question.end
        if is_open and question.options[latest].move >> KIND_SHIFT == site << (SITE_SHIFT - KIND_SHIFT) | kind:
            name, index = (question.options[latest].move & ANSWER_BITS) + 1, latest
            while kind and index != NONE:
                if _are_alike(position, rules, piece, question.options[index].answer):
                    return
                index = sorting.earlier_offers[index]
        else:
            latest = NONE
        sorting.latest_offers[kind], sorting.earlier_offers[question.end] = question.end, latest
    offer(position, site, name, piece)


@kernel
def _are_alike(position: Position, rules: Rules, piece: int, other: int) -> bool:
    """Whether it can make no difference which of two pieces of one kind is picked."""
    cells = position.table.cells
    for field in range(Piece.ZONE, rules.piece_size):
        if field != Piece.HIDDEN and field != Piece.KEY and cells[piece + field] != cells[other + field]:
            return False
    return cells[cells[piece + Piece.ZONE] + Zone.TRAITS] & Trait.ORDERED == 0


@inlined
def write_answer(position: Position, rules: Rules, index: int) -> None:
    machine, option = position.machine, position.question.options[index]
    at = machine.frame + rules.instructions[machine.address].target
    machine.stack[at], machine.stack[at + 1] = option.answer, option.move >> SITE_SHIFT
