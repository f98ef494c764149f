"""What must hold at every decision and at the end, whatever effects a pack has."""

from enum import IntEnum
from typing import Annotated

from workbench.engine.compiled.kernel import implements, kernel
from workbench.engine.kernels import audit
from workbench.engine.outcome import Ending
from workbench.games.buckleforest.kernels.battle import player_of
from workbench.games.buckleforest.kernels.knowledge import Line, knows
from workbench.games.buckleforest.kernels.records import (
    DECK,
    DISCARD,
    EVERYONE,
    FIRST_HAND,
    ZONES,
    Ledger,
    Memory,
    Position,
    Rules,
    TurnStep,
)
from workbench.games.buckleforest.kernels.zones import is_hand
from workbench.games.buckleforest.limits import LARGEST_HAND, MOST_AREAS, MOST_KINDS, MOST_TOKENS
from workbench.language.records import NONE, Flag, Int16, Length, Record


class Bit(IntEnum):
    TOKENS = 0
    AREAS = 1
    LIMITS = 2
    SIGHT = 3
    MEMORIES = 4


class Worksheet(Record):
    hand_limit_varies: Flag  # a modifier may lower either of these beneath what is already held
    capacity_varies: Flag
    counts: Annotated[list[Int16], Length(MOST_KINDS)]  # by kind, and all 0 between uses


@implements(audit.broken_laws)
def broken_laws(position: Position, before: Position, rules: Rules, sheet: Worksheet) -> int:
    if not (_zones_are_whole(position, rules) and has_the_packs_tokens(position, rules, sheet)):
        return 1 << Bit.TOKENS
    if not _areas_are_whole(position, before, rules):
        return 1 << Bit.AREAS
    broken = 0 if _limits_are_kept(position, rules, sheet) else 1 << Bit.LIMITS
    broken |= 0 if _sight_is_right(position) else 1 << Bit.SIGHT
    for viewer in range(position.status.players if position.remembers else 0):
        if not agrees_with_memory(position, position.memories[viewer], viewer, rules, sheet):
            broken |= 1 << Bit.MEMORIES
    return broken


@kernel
def _zones_are_whole(position: Position, rules: Rules) -> bool:
    """Each token is in just one list, which reads the same both ways. A list that ran in a circle would not."""
    if not 0 <= position.token_count <= MOST_TOKENS:
        return False
    listed = 0
    for zone in range(ZONES):
        home = position.zones[zone]
        count, previous, token = 0, NONE, home.oldest
        while token != NONE:
            if not 0 <= token < position.token_count:
                return False
            piece = position.tokens[token]
            if piece.zone != zone or piece.before != previous or not 0 <= piece.kind < rules.kind_count:
                return False
            count, previous, token = count + 1, token, piece.after
        if count != home.count or previous != home.newest:
            return False
        listed += count
    return listed == position.token_count


@kernel
def has_the_packs_tokens(position: Position, rules: Rules, sheet: Worksheet) -> bool:
    for token in range(position.token_count):
        sheet.counts[position.tokens[token].kind] += 1
    is_right = True
    for kind in range(rules.kind_count):
        spec = rules.kinds[kind]
        is_in_play = spec.wizard == NONE or player_of(position, spec.wizard) != NONE
        is_right &= sheet.counts[kind] == (spec.count if is_in_play else 0)
        sheet.counts[kind] = 0
    return is_right


@kernel
def _areas_are_whole(position: Position, before: Position, rules: Rules) -> bool:
    left = position.row_length + position.area_deck_length
    won = -int(position.battle.winner != NONE)  # that tile is counted, but not yet cleared
    for seat in range(position.status.players):
        won += position.players[seat].tiles
    if won + left > rules.area_count or left > before.row_length + before.area_deck_length:
        return False
    in_row = seen = 0  # a bit for each tile
    for index in range(left):
        is_in_row = index < position.row_length
        area = position.row[index] if is_in_row else position.area_deck[index - position.row_length]
        if not 0 <= area < rules.area_count or seen >> area & 1:
            return False
        if is_in_row and position.areas[area].column != index:
            return False
        seen |= 1 << area
        in_row = seen if is_in_row else in_row
    for area in range(MOST_AREAS):
        has_column = area < rules.area_count and position.areas[area].column != NONE
        if not in_row >> area & 1 and (has_column or position.zones[area].count > 0):
            return False
    return True


@kernel
def _limits_are_kept(position: Position, rules: Rules, sheet: Worksheet) -> bool:
    is_on = position.status.ending == Ending.PLAYING
    is_in_a_turn = is_on and position.step != TurnStep.CLOSE_GAME  # texts may still ask things after the last
    is_kept = position.status.turns + int(is_in_a_turn) <= rules.turn_limit
    for seat in range(position.status.players):
        limit = LARGEST_HAND if sheet.hand_limit_varies else rules.hand_limit
        is_kept &= position.zones[FIRST_HAND + seat].count <= limit
    for column in range(position.row_length):
        area = position.areas[position.row[column]]
        room = area.capacity - position.zones[position.row[column]].count
        is_kept &= room >= 0 or sheet.capacity_varies
        if is_on and not position.machine.question.is_open:  # so every battle that was due has been fought
            is_kept &= room > 0 and not area.called
    return is_kept


@kernel
def _sight_is_right(position: Position) -> bool:
    for token in range(position.token_count):
        piece = position.tokens[token]
        if (piece.faceup or piece.zone >= DISCARD) and piece.seen_by != EVERYONE:
            return False
        if is_hand(piece.zone) and not knows(position, piece.zone - FIRST_HAND, token):
            return False
    return True


@kernel
def agrees_with_memory(position: Position, memory: Memory, viewer: int, rules: Rules, sheet: Worksheet) -> bool:
    """Nobody may believe anything false, or the truth would not be among the worlds that a bot imagines."""
    token = position.zones[DECK].oldest
    while token != NONE:
        sheet.counts[position.tokens[token].kind] += 1
        token = position.tokens[token].after
    agrees = True
    for kind in range(rules.kind_count):
        agrees &= sheet.counts[kind] <= memory.deck_ceiling[kind]
        sheet.counts[kind] = 0
    for holder in range(position.status.players):
        if not _ledger_allows(position, memory.hands[holder], holder, viewer, sheet):
            agrees = False
            for kind in range(rules.kind_count):
                sheet.counts[kind] = 0
    return agrees


@kernel
def _ledger_allows(position: Position, ledger: Ledger, holder: int, viewer: int, sheet: Worksheet) -> bool:
    """Match each exit, then each token still hidden in the hand, to an arrival. An unknown one is the last resort."""
    known = unknown = line = 0
    in_hand = position.zones[FIRST_HAND + holder].oldest
    while line < ledger.length or in_hand != NONE:
        token = NONE
        if line < ledger.length:
            entry = ledger.entries[line]
            line += 1
            if entry.what == Line.KNOWN_IN:
                sheet.counts[entry.detail] += 1
                known += 1
            elif entry.what == Line.UNKNOWN_IN:
                unknown += 1
            elif knows(position, viewer, entry.detail):
                return False
            else:
                token = entry.detail
        else:
            token = NONE if knows(position, viewer, in_hand) else in_hand
            in_hand = position.tokens[in_hand].after
        if token != NONE and sheet.counts[position.tokens[token].kind] > 0:
            sheet.counts[position.tokens[token].kind] -= 1
            known -= 1
        elif token != NONE:
            unknown -= 1
        if unknown < 0:
            return False
    return known == 0 and unknown == 0
