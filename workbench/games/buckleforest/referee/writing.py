"""A position in the words of a worked example: the reverse of `given.py` and `expect.py`."""

from collections.abc import Sequence
from typing import Any

from workbench.engine.outcome import Ending
from workbench.games.buckleforest.kernels.records import DECK, DISCARD, FIRST_HAND
from workbench.games.buckleforest.referee.facts import Lying
from workbench.games.buckleforest.referee.view import View


def write_given(view: View) -> dict[str, Any] | None:
    position = view.position
    players = position.players[: position.status.players]
    if position.passed or position.goes_again or any(player.skips_turn for player in players):
        return None
    return {
        "active": view.wizard(position.status.active),
        "turns": int(position.status.turns),
        **_shared(view),
        "deck": view.kinds(DECK),
        "area_deck": [view.area(area) for area in position.area_deck[: position.area_deck_length]][::-1],
        **({"knows": knows} if (knows := _knows(view)) else {}),
    }


def write_facts(view: View, winners: Sequence[int]) -> dict[str, Any]:
    status = view.position.status
    if status.ending == Ending.PLAYING:
        return {"active": view.wizard(status.active), **_shared(view)}
    return {**_shared(view), "ending": Ending(status.ending).name.lower(), "winners": list(map(view.wizard, winners))}


def _shared(view: View) -> dict[str, Any]:
    def lying(token: int) -> str:
        piece = view.position.tokens[token]
        return str(Lying(view.kind(token), bool(piece.faceup), view.wizard(piece.placer)))

    players = dict(zip(view.seats, view.position.players, strict=False))
    marks = {
        "player_marks": {wizard: int(player.marks) for wizard, player in players.items() if player.marks},
        "area_marks": {view.area(area): int(each.marks) for area, each in enumerate(view.position.areas) if each.marks},
    }
    return {
        "table": {view.area(area): list(map(lying, view.tokens(area))) for area in view.row},
        "hands": {wizard: view.kinds(FIRST_HAND + seat) for seat, wizard in enumerate(view.seats)},
        "scores": {wizard: int(player.points) for wizard, player in players.items()},
        "tiles": {wizard: int(player.tiles) for wizard, player in players.items()},
        "discard": view.kinds(DISCARD),
        **{key: held for key, held in marks.items() if held},
    }


def _knows(view: View) -> dict[str, list[str]]:
    """A placer knows without being told."""
    knows: dict[str, list[str]] = {}
    for area in view.row:
        for number, token in enumerate(view.tokens(area), 1):
            piece = view.position.tokens[token]
            for seat, wizard in enumerate(view.seats):
                if not piece.faceup and seat != piece.placer and piece.seen_by >> seat & 1:
                    knows.setdefault(wizard, []).append(f"{view.area(area)}:{number}")
    return knows
