"""What must hold at every decision and at the end, whatever effects a pack has."""

from collections import Counter

from tests.buckleforest.playing import area_deck_of, field_of, is_playing, moves_of, row_of, zones_of
from workbench.games.buckleforest.kernels.knowledge import Line
from workbench.games.buckleforest.kernels.records import DECK, DISCARD, EVERYONE, FIRST_HAND, REMOVED
from workbench.games.buckleforest.limits import LARGEST_HAND
from workbench.games.outcome import Ending
from workbench.kernels.records import NONE


class InvariantError(AssertionError):
    pass


def check_position(design, position, *, dealt=True, viewers=None):
    """Pass `dealt=False` for a game that began from a `given` position, which need not hold the pack's tokens.

    `viewers` are the seats whose memories are checked, by default all.
    """
    _require(position.status.ending != Ending.BROKEN, "an effect ran away")
    zones = zones_of(position)
    _check_zones(position, zones)
    if dealt:
        _check_token_counts(design, position)
    _check_tiles(design, position, zones)
    _check_limits(design, position, zones)
    _check_sight(position, zones)
    if position.remembers:
        _check_memories(position, zones, viewers or range(position.status.players))
    if is_playing(position):
        _check_decision(design, position)


def _require(holds, complaint):
    if not holds:
        raise InvariantError(complaint)


def _check_zones(position, zones):
    listed = sorted(token for tokens in zones for token in tokens)
    _require(listed == list(range(position.token_count)), "a token is in no zone, or in two")
    homes, before = field_of(position, "zone"), field_of(position, "before")
    counts, newest = position.zones["count"].tolist(), position.zones["newest"].tolist()
    for zone, tokens in enumerate(zones):
        _require(counts[zone] == len(tokens), "a zone is miscounted")
        _require(all(homes[token] == zone for token in tokens), "a token names the wrong zone")
        backwards = [*(before[token] for token in tokens), newest[zone]]
        _require(backwards == [NONE, *tokens], "a zone reads differently backwards")


def _check_token_counts(design, position):
    pieces = design.pieces
    seated = {design.roles[wizard] for wizard in position.players["wizard"][: position.status.players]}
    owners = {role: role for role in design.roles} | {kind: made.wizard for kind, made in pieces.versions.items()}
    absent = {kind for kind, owner in owners.items() if owner not in seated}
    expected = Counter({number: kind.spec.count for number, kind in enumerate(pieces.kinds) if kind.id not in absent})
    _require(Counter(field_of(position, "kind")) == expected, "the tokens are not those of the pack")


def _check_tiles(design, position, zones):
    row, tiles = row_of(position), len(design.pieces.areas)
    left = row + area_deck_of(position)
    _require(len(set(left)) == len(left) and set(left) <= set(range(tiles)), "a tile is in two places, or is no tile")
    won = position.players["tiles"][: position.status.players].sum()
    won_but_not_cleared = position.battle.winner != NONE
    _require(won - won_but_not_cleared + len(left) <= tiles, "too many tiles are won")
    columns = [row.index(area) if area in row else NONE for area in range(tiles)]
    _require(position.areas["column"][:tiles].tolist() == columns, "a tile names the wrong column")
    _require(not any(zones[area] for area in range(FIRST_HAND) if area not in row), "a token lies off the table")


def _check_limits(design, position, zones):
    # A modifier may lower a limit beneath what is already held.
    limits_vary = design.engine().rules.has_standing_modifiers
    hand_limit = LARGEST_HAND if limits_vary else design.pieces.content.limits.hand
    _require(all(len(hand) <= hand_limit for hand in zones[FIRST_HAND:DECK]), "a hand is over the limit")
    between_turns = not position.machine.question.is_open and is_playing(position)
    capacities, called = position.areas["capacity"].tolist(), position.areas["called"].tolist()
    for area in row_of(position):
        room = capacities[area] - len(zones[area])
        _require(room >= 0 or limits_vary, "an area is over its capacity")
        _require(not between_turns or (room > 0 and not called[area]), "a battle was left unfought")
    _require(position.status.turns + is_playing(position) <= design.pieces.content.limits.turns, "the game runs on")


def _check_sight(position, zones):
    seen_by, faceup = field_of(position, "seen_by"), field_of(position, "faceup")
    public = [*zones[DISCARD], *zones[REMOVED], *(token for token, is_up in enumerate(faceup) if is_up)]
    _require(all(seen_by[token] == EVERYONE for token in public), "someone cannot see a public token")
    for seat in range(position.status.players):
        _require(
            all(seen_by[token] >> seat & 1 for token in zones[FIRST_HAND + seat]), "a hand is hidden from its owner"
        )


def _check_memories(position, zones, viewers):
    """Nobody believes anything false, so the truth is always among the worlds that a bot may imagine."""
    kinds, seen_by, seats = field_of(position, "kind"), field_of(position, "seen_by"), range(position.status.players)
    in_deck = Counter(kinds[token] for token in zones[DECK])
    ledgers = position["memories"]["hands"]
    lengths, entries = ledgers["length"].tolist(), ledgers["entries"]
    for viewer in viewers:
        ceiling = position["memories"]["deck_ceiling"][viewer].tolist()
        _require(all(count <= ceiling[kind] for kind, count in in_deck.items()), "the deck holds more than is believed")
        for holder in seats:
            lines = entries[viewer, holder, : lengths[viewer][holder]].tolist()
            lines += [(Line.OUT, token) for token in zones[FIRST_HAND + holder] if not seen_by[token] >> viewer & 1]
            left = [token for what, token in lines if what == Line.OUT]
            _require(not any(seen_by[token] >> viewer & 1 for token in left), "a ledger wonders about a known token")
            _require(_ledger_allows(lines, kinds), "a ledger rules out the truth")


def _ledger_allows(lines, kinds):
    """Match each exit to an earlier arrival. An unknown arrival fits anything, so it is the last resort."""
    held = []
    for what, detail in lines:
        if what != Line.OUT:
            held.append(detail if what == Line.KNOWN_IN else None)
        elif kinds[detail] in held:
            held.remove(kinds[detail])
        elif None in held:
            held.remove(None)
        else:
            return False
    return not held


def _check_decision(design, position):
    _require(0 <= position.status.to_move < position.status.players, "nobody is to move")
    moves = moves_of(design, position)
    _require(moves and len(set(moves)) == len(moves), "there is no move, or one is listed twice")
