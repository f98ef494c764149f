"""What a player can do, and doing it.

A move packs its sort with what it is about:  | kind of token, or option + 1 | area (6 bits) | sort (3 bits) |
"""

from enum import IntEnum

from workbench.engine.compiled.kernel import implements, inlined, kernel
from workbench.engine.effects.interpreter import DECLINE, answer
from workbench.engine.kernels import contract
from workbench.engine.outcome import Ending
from workbench.games.buckleforest.kernels import knowledge
from workbench.games.buckleforest.kernels.records import FIRST_HAND, Position, Rules, TurnStep
from workbench.games.buckleforest.kernels.table import allows_face, is_open_to, place_token, reveal_areas
from workbench.games.buckleforest.kernels.turn import NO_PAUSE, advance
from workbench.games.buckleforest.kernels.zones import can_draw, draw_tokens, is_area
from workbench.games.buckleforest.language.nouns import TOKEN
from workbench.games.buckleforest.language.vocabulary import VOCABULARY
from workbench.language.records import NONE

_SORT_BITS = 3
_AREA_BITS = 6
_ASKS_FOR_TOKEN = VOCABULARY.askable.index(TOKEN)


class Sort(IntEnum):
    """Each is also the tag of its moves."""

    DRAW_TOKEN = 0
    DRAW_AREA = 1
    PASS = 2
    PLACE_DOWN = 3
    PLACE_UP = 4
    ANSWER = 5


BLUFF_TAG = len(Sort)


@kernel
def pack_move(sort: int, area: int, subject: int) -> int:
    return sort | area << _SORT_BITS | subject << (_SORT_BITS + _AREA_BITS)


def unpack_move(move: int) -> tuple[int, int, int]:
    return (
        move & ((1 << _SORT_BITS) - 1),
        move >> _SORT_BITS & ((1 << _AREA_BITS) - 1),
        move >> (_SORT_BITS + _AREA_BITS),
    )


unpack = kernel(unpack_move)


@implements(contract.list_moves)
def list_moves(position: Position, rules: Rules, moves: list[int]) -> int:
    if position.machine.question.is_open:
        return _list_answers(position, moves)
    count = _list_placements(position, moves)
    if can_draw(position, rules, position.status.active):
        moves[count] = Sort.DRAW_TOKEN
        count += 1
    if _can_draw_area(position, rules):
        moves[count] = Sort.DRAW_AREA
        count += 1
    if count == 0:
        moves[count] = Sort.PASS
        count += 1
    return count


@kernel
def _can_draw_area(position: Position, rules: Rules) -> bool:
    total = 0
    for column in range(position.row_length):
        area = position.areas[position.row[column]]
        total += area.capacity if rules.limit_counts_capacity else area.score
    return position.area_deck_length > 0 and total < rules.area_limit


@kernel
def _list_placements(position: Position, moves: list[int]) -> int:
    """Every area on the table has room by now, since a full one would have been fought over."""
    count, token = 0, position.zones[FIRST_HAND + position.status.active].oldest
    while token != NONE:
        kind = position.tokens[token].kind
        if _first_in_hand(position, kind) == token:
            for column in range(position.row_length):
                area = position.row[column]
                if is_open_to(position, area, position.status.active):
                    moves[count] = pack_move(Sort.PLACE_DOWN, area, kind)
                    count += allows_face(position, area, False)
                    moves[count] = pack_move(Sort.PLACE_UP, area, kind)
                    count += allows_face(position, area, True)
        token = position.tokens[token].after
    return count


@kernel
def _first_in_hand(position: Position, kind: int) -> int:
    token = position.zones[FIRST_HAND + position.status.active].oldest
    while position.tokens[token].kind != kind:
        token = position.tokens[token].after
    return token


@kernel
def _list_answers(position: Position, moves: list[int]) -> int:
    question = position.machine.question
    count = 0
    for option in range(DECLINE if question.may_decline else 0, question.end - question.first):
        if option == DECLINE or question.thing != _ASKS_FOR_TOKEN or not _repeats_an_option(position, option):
            moves[count] = pack_move(Sort.ANSWER, 0, option + 1)
            count += 1
    return count


@kernel
def _repeats_an_option(position: Position, option: int) -> bool:
    """Outside the areas, tokens of one kind in one zone are all the same choice."""
    machine = position.machine
    piece = position.tokens[machine.stack[machine.question.first + option]]
    if not is_area(piece.zone):
        for earlier in range(machine.question.first, machine.question.first + option):
            other = position.tokens[machine.stack[earlier]]
            if other.kind == piece.kind and other.zone == piece.zone:
                return True
    return False


@implements(contract.apply_move)
def apply_move(position: Position, rules: Rules, move: int) -> None:
    begin_move(position, rules, move)
    play_on(position, rules)


@inlined
def begin_move(position: Position, rules: Rules, move: int) -> None:
    sort, area, subject = unpack(move)
    player = position.status.active
    position.mover, position.just_drawn = position.status.to_move, 0
    if sort == Sort.ANSWER:
        answer(position.machine, rules, subject - 1)
    else:
        position.step = TurnStep.WIND_UP
        position.passed = position.passed | 1 << player if sort == Sort.PASS else 0
        if sort == Sort.DRAW_TOKEN:
            draw_tokens(position, rules, player, 1)
        elif sort == Sort.DRAW_AREA:
            reveal_areas(position, rules, 1)
        elif sort != Sort.PASS:
            place_token(position, rules, _first_in_hand(position, subject), area, sort == Sort.PLACE_UP, player)


@kernel
def play_on(position: Position, rules: Rules) -> None:
    """Advance to the next decision. Whoever chooses among tokens in a hand or the deck gets to see them."""
    advance(position, rules, NO_PAUSE)
    question = position.machine.question
    if question.is_open and question.thing == _ASKS_FOR_TOKEN and position.status.ending == Ending.PLAYING:
        for option in range(question.first, question.end):
            token = position.machine.stack[option]
            if not is_area(position.tokens[token].zone):
                knowledge.learn(position, token, 1 << question.player)


@implements(contract.move_tags)
def move_tags(position: Position, rules: Rules, move: int) -> int:
    """A bluff is a facedown token that is not of the placer's own wizard, though rivals may take it for one."""
    sort, area, subject = unpack(move)
    is_bluff = sort == Sort.PLACE_DOWN and subject != position.players[position.status.active].wizard
    is_placing = sort == Sort.PLACE_DOWN or sort == Sort.PLACE_UP
    placed = rules.kinds[subject].tag | rules.tiles[area].tag if is_placing else 0
    return 1 << sort | int(is_bluff) << BLUFF_TAG | placed
