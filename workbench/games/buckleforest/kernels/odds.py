"""What a player can work out about unseen tokens by counting those in view. Odds are in percent."""

from workbench.engine.compiled.kernel import inlined, kernel
from workbench.games.buckleforest.kernels.knowledge import knows
from workbench.games.buckleforest.kernels.records import DECK, FIRST_HAND, Position


@inlined
def just_drawn(position: Position, viewer: int) -> int:
    """How many of their newest tokens count as still unseen, so that a bot can judge a draw in one world.

    None do if there is more to decide.
    """
    if viewer != position.mover or position.machine.question.is_open:
        return 0
    return min(position.just_drawn, position.zones[FIRST_HAND + viewer].count)


@kernel
def odds_of_own_draw(position: Position, viewer: int, drawn: int) -> int:
    """That a token which they just drew is their own wizard's."""
    if drawn == 0:
        return 0
    unseen = drawn
    for token in range(position.token_count):
        unseen += not knows(position, viewer, token)
    return 100 * _count_unseen(position, viewer, viewer, drawn)[0] // unseen


@kernel
def odds_of_backing(position: Position, viewer: int, rival: int, drawn: int) -> int:
    """That an unseen token which a rival holds or has placed is their own wizard's."""
    own, theirs = _count_unseen(position, viewer, rival, drawn)
    in_deck = position.players[rival].percent_of_deck * (position.zones[DECK].count + drawn)
    return min(max(100 * own - in_deck, 0) // max(theirs, 1), 100)


@inlined
def _count_unseen(position: Position, viewer: int, seat: int, drawn: int) -> tuple[int, int]:
    """Those of a seat's wizard, wherever they are; and those of any kind that the seat holds or has placed."""
    wizard, own, theirs = position.players[seat].wizard, 0, 0
    for token in range(position.token_count):
        piece, is_unseen = position.tokens[token], not knows(position, viewer, token)
        own += is_unseen & (piece.kind == wizard)
        theirs += is_unseen & ((piece.zone == FIRST_HAND + seat) | (piece.placer == seat))
    newest = position.zones[FIRST_HAND + viewer].newest
    for _ in range(drawn):
        own += position.tokens[newest].kind == wizard
        newest = position.tokens[newest].before
    return own, theirs
