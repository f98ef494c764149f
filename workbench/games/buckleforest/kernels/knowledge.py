"""Who knows what.

A token's `seen_by` says who knows its kind where it lies. That cannot follow a token through a hand: it would tell a
rival which token was placed facedown. So when anything leaves a hand, what rivals knew of it moves to their ledgers.

A ledger lists, in order, the tokens that came into one hand (of a known kind, or not) and the still unidentified
ones that left. Any of the tokens then in the hand could be the one that left. Ledgers hold only what is certain.
"""

from enum import IntEnum

from workbench.engine.compiled.kernel import inlined, kernel
from workbench.games.buckleforest.kernels.records import FIRST_HAND, LEDGER_SIZE, Ledger, Position, Rules
from workbench.language.records import NONE


class Line(IntEnum):
    KNOWN_IN = 0  # detail: its kind
    UNKNOWN_IN = 1  # detail: NONE
    OUT = 2  # detail: the token


@kernel
def knows(position: Position, viewer: int, token: int) -> bool:
    return position.tokens[token].seen_by & (1 << viewer) != 0


@inlined
def learn(position: Position, token: int, viewers: int) -> None:
    """Let the players whose bits are set in `viewers` see a token."""
    piece = position.tokens[token]
    newcomers = viewers & ~piece.seen_by
    piece.seen_by |= viewers
    if position.remembers:
        _note_sighting(position, token, newcomers)


@kernel
def _note_sighting(position: Position, token: int, newcomers: int) -> None:
    piece = position.tokens[token]
    holder = piece.zone - FIRST_HAND
    for viewer in range(position.status.players):
        if newcomers & (1 << viewer):
            if 0 <= holder < position.status.players:
                _write(position.memories[viewer].hands[holder], Line.OUT, token)
                _settle(position.memories[viewer].hands[holder], token, piece.kind)
            elif piece.came_from != NONE:
                _settle(position.memories[viewer].hands[piece.came_from], token, piece.kind)


@kernel
def note_leaving_hand(position: Position, token: int, holder: int) -> None:
    if position.remembers:
        for viewer in range(position.status.players):
            if viewer != holder:
                _commit_to_ledger(position, viewer, holder)
                _write(position.memories[viewer].hands[holder], Line.OUT, token)
                _pin_if_certain(position.memories[viewer].hands[holder])
        position.tokens[token].came_from = holder
    position.tokens[token].seen_by = 1 << holder


@kernel
def _commit_to_ledger(position: Position, viewer: int, holder: int) -> None:
    token = position.zones[FIRST_HAND + holder].oldest
    while token != NONE:
        piece = position.tokens[token]
        if knows(position, viewer, token):
            _write(position.memories[viewer].hands[holder], Line.KNOWN_IN, piece.kind)
            piece.seen_by &= ~(1 << viewer)
        token = piece.after


@kernel
def note_entering_hand(position: Position, token: int, holder: int) -> None:
    """Call while the token is in no zone."""
    learn(position, token, 1 << holder)
    if position.remembers:
        _lose_track(position, token)
        for viewer in range(position.status.players):
            if not knows(position, viewer, token):
                _write(position.memories[viewer].hands[holder], Line.UNKNOWN_IN, NONE)


@kernel
def note_leaving_deck(position: Position, token: int) -> None:
    if position.remembers:
        for viewer in range(position.status.players):
            if knows(position, viewer, token):
                position.memories[viewer].deck_ceiling[position.tokens[token].kind] -= 1


@kernel
def note_entering_deck(position: Position, rules: Rules, token: int) -> None:
    if not position.remembers:
        return
    _lose_track(position, token)
    for viewer in range(position.status.players):
        ceiling = position.memories[viewer].deck_ceiling
        if knows(position, viewer, token):
            ceiling[position.tokens[token].kind] += 1
        else:
            for kind in range(rules.kind_count):
                ceiling[kind] += 1


@kernel
def note_deck_ceiling(position: Position, rules: Rules, ceiling: int) -> None:
    if position.remembers:
        for viewer in range(position.status.players):
            for kind in range(rules.kind_count):
                position.memories[viewer].deck_ceiling[kind] = ceiling


@kernel
def _lose_track(position: Position, token: int) -> None:
    """The token joins others, so those who never saw it will never learn which one it was."""
    piece = position.tokens[token]
    if piece.came_from != NONE:
        for viewer in range(position.status.players):
            if not knows(position, viewer, token):
                _settle(position.memories[viewer].hands[piece.came_from], token, NONE)
        piece.came_from = NONE


@kernel
def _write(ledger: Ledger, what: int, detail: int) -> None:
    if ledger.length == LEDGER_SIZE:  # a hand is far smaller, so there is an exit to forget
        oldest_exit = 0
        while ledger.entries[oldest_exit].what != Line.OUT:
            oldest_exit += 1
        _settle(ledger, ledger.entries[oldest_exit].detail, NONE)
    ledger.entries[ledger.length].what = what
    ledger.entries[ledger.length].detail = detail
    ledger.length += 1


@kernel
def _pin_if_certain(ledger: Ledger) -> None:
    """If the last exit was from a hand of one known kind, set it apart with one arrival, safe from later doubts."""
    exit_line = ledger.length - 1
    first = _first_candidate(ledger, exit_line)
    kind, token = ledger.entries[first].detail, ledger.entries[exit_line].detail
    for line in range(first, exit_line):
        if ledger.entries[line].what != Line.KNOWN_IN or ledger.entries[line].detail != kind:
            return
    ledger.entries[exit_line] = ledger.entries[first]
    ledger.entries[first + 1].what = Line.OUT
    ledger.entries[first + 1].detail = token


@kernel
def _settle(ledger: Ledger, token: int, kind: int) -> None:
    """Strike out a token that left, with one arrival that it could have been. A kind of NONE means any."""
    exit_line = _latest(ledger, 0, ledger.length, Line.OUT, token)
    if exit_line == NONE:
        return
    first = _first_candidate(ledger, exit_line)
    if kind == NONE:
        _doubt_one_of_each_kind(ledger, first, exit_line)
    known = _latest(ledger, first, exit_line, Line.KNOWN_IN, kind)
    unknown = _latest(ledger, first, exit_line, Line.UNKNOWN_IN, NONE)
    arrival = known
    if not _surely_held(ledger, first, exit_line, kind):
        # If it could have been either, the one that stays is no longer certain, and may be the earlier arrival.
        if known != NONE and unknown != NONE:
            _doubt(ledger, min(known, unknown))
        arrival = max(known, unknown)
    _strike(ledger, exit_line)
    _strike(ledger, arrival)


@kernel
def _first_candidate(ledger: Ledger, exit_line: int) -> int:
    """The first arrival since the hand was last empty. No earlier one can be the token that left."""
    first, held = 0, 0
    for line in range(exit_line):
        if held == 0:
            first = line
        held += -1 if ledger.entries[line].what == Line.OUT else 1
    return first


@kernel
def _latest(ledger: Ledger, first: int, end: int, what: int, detail: int) -> int:
    for line in range(end - 1, first - 1, -1):
        if ledger.entries[line].what == what and ledger.entries[line].detail == detail:
            return line
    return NONE


@kernel
def _surely_held(ledger: Ledger, first: int, end: int, kind: int) -> bool:
    """Whether a known token of this kind was still in the hand, even if every exit took one."""
    held = 0
    for line in range(first, end):
        entry = ledger.entries[line]
        if entry.what == Line.OUT:
            held = max(0, held - 1)
        elif entry.what == Line.KNOWN_IN and entry.detail == kind:
            held += 1
    return held > 0


@kernel
def _doubt_one_of_each_kind(ledger: Ledger, first: int, end: int) -> None:
    for line in range(first, end):
        if _latest(ledger, line, end, Line.KNOWN_IN, ledger.entries[line].detail) == line:
            _doubt(ledger, line)


@kernel
def _doubt(ledger: Ledger, line: int) -> None:
    ledger.entries[line].what = Line.UNKNOWN_IN
    ledger.entries[line].detail = NONE


@kernel
def _strike(ledger: Ledger, line: int) -> None:
    ledger.length -= 1
    for gap in range(line, ledger.length):
        ledger.entries[gap] = ledger.entries[gap + 1]
