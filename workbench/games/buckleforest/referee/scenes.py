"""The table as one viewer knows it: as data for `table.js`, and as text for a terminal."""

from collections import Counter
from collections.abc import Collection
from typing import Any

from workbench.engine.pieces import Piece
from workbench.engine.story import Scene, Span, counted
from workbench.games.buckleforest.kernels.records import DECK, DISCARD, REMOVED
from workbench.games.buckleforest.referee.sight import Sight
from workbench.language.english import effects_in_english
from workbench.language.records import NONE


def scenery(sight: Sight) -> Scene:
    def described(piece: Piece[Any]) -> Scene:
        return {"name": piece.name, "text": effects_in_english(piece.effects) if piece.effects else ""}

    return {
        "kinds": [described(kind) | {"seat": _owner(sight, number)} for number, kind in enumerate(sight.pieces.kinds)],
        "areas": [described(area) for area in sight.pieces.areas],
    }


def _owner(sight: Sight, kind: int | None) -> int | None:
    seats = range(sight.position.status.players)
    return next((seat for seat in seats if sight.position.players[seat].wizard == kind), None)


def scene(sight: Sight, touched: Collection[int]) -> Scene:
    position = sight.position

    def lying(token: int) -> list[Any]:
        piece = position.tokens[token]
        flags = "u" * piece.faceup + "s" * piece.silenced + "t" * (token in touched)
        return [sight.known_kind(token), piece.placer, flags]

    def area(number: int) -> list[Any]:
        tile = position.areas[number]
        return [
            number,
            tile.capacity,
            tile.score,
            [lying(token) for token in sight.tokens(number)],
            sight.remarks(number),
        ]

    seats = range(position.status.players)
    return {
        "areas": [area(number) for number in sight.row],
        "hands": [[sight.hand(seat), _about_player(sight, seat)] for seat in seats],
        "piles": [position.zones[DECK].count, position.zones[DISCARD].count, position.area_deck_length],
    }


def as_data(sight: Sight) -> dict[str, Any]:
    position = sight.position

    def id_of(kind: int | None) -> str | None:
        return None if kind is None else sight.pieces.kinds[kind].id

    def lying(token: int) -> dict[str, Any]:
        piece = position.tokens[token]
        owner = piece.placer + 1 if piece.placer != NONE else None
        return {"id": id_of(sight.known_kind(token)), "owner": owner, "faceup": bool(piece.faceup)}

    def of_area(area: int) -> dict[str, int]:
        tile = position.areas[area]
        return {"capacity": tile.capacity, "score": tile.score, "marks": tile.marks}

    def of_player(seat: int) -> dict[str, Any]:
        player = position.players[seat]
        return {
            "counters": {"points": player.points, "tiles": player.tiles, "marks": player.marks},
            "zones": {"hand": list(map(id_of, sight.hand(seat)))},
            "role": sight.wizard(seat),
        }

    zones = {sight.zone(zone): sight.tokens(zone) for zone in (*sight.row, DECK, DISCARD, REMOVED)}
    return {
        "counters": {"areas_left": position.area_deck_length},
        "zones": {name: [id_of(sight.known_kind(token)) for token in tokens] for name, tokens in zones.items()},
        "pieces": {sight.area(area): list(map(lying, sight.tokens(area))) for area in sight.row},
        "zone_counters": {sight.area(area): of_area(area) for area in sight.row},
        "players": [of_player(seat) for seat in range(position.status.players)],
    }


def _about_player(sight: Sight, seat: int) -> str:
    player = sight.position.players[seat]
    remarks = [f"{counted(player.tiles, 'area')} won"]
    remarks += [counted(player.marks, "mark")] if player.marks else []
    remarks += ["misses a turn"] if player.skips_turn else []
    return ", ".join(remarks)


def picture(sight: Sight) -> list[list[Span]]:
    position, lines = sight.position, []
    for area in sight.row:
        tile, tokens = position.areas[area], sight.tokens(area)
        facts = ", ".join([f"{len(tokens)} of {tile.capacity}", f"worth {tile.score}", *sight.remarks(area)])
        line = [Span(sight.zone_name(area), is_strong=True), Span(f" ({facts})")]
        for number, token in enumerate(tokens, 1):
            line += [Span(f"  {number}:"), Span(token_in_words(sight, token), _owner(sight, sight.known_kind(token)))]
        lines.append(line)
    lines += [[]] if lines else [[Span("There is no area on the table.")], []]
    for seat in range(position.status.players):
        name = sight.player_name(seat) + (" (you)" if seat == sight.viewer else "")
        facts = f"{counted(position.players[seat].points, 'point')}, {_about_player(sight, seat)}"
        lines.append([Span(name, seat, is_strong=True), Span(f": {facts}. Hand: {_tally(sight, sight.hand(seat))}")])
    decks = f"Deck: {position.zones[DECK].count}. Areas to draw: {position.area_deck_length}."
    for title, zone in (("Discard pile", DISCARD), ("Out of the game", REMOVED)):
        if kinds := sorted(position.tokens[token].kind for token in sight.tokens(zone)):
            decks += f" {title}: {_tally(sight, kinds)}."
    return [*lines, [Span(decks)]]


def token_in_words(sight: Sight, token: int) -> str:
    """One that lies in an area. Brackets mean facedown."""
    piece, name = sight.position.tokens[token], sight.token_name(token)
    placer = sight.player_name(piece.placer)
    text = name if name == placer and piece.faceup else f"{name or '?'} by {placer}"
    return text if piece.faceup else f"[{text}]"


def _tally(sight: Sight, kinds: Collection[int | None]) -> str:
    return (
        ", ".join(f"{count} {sight.kind_name(kind) or 'unknown'}" for kind, count in Counter(kinds).items()) or "empty"
    )
