"""How `impact` experiments on Buckleforest. The counters are written in `kernels/set_up.py`."""

import json
from collections.abc import Collection, Iterator, Sequence
from enum import IntEnum
from functools import partial
from typing import Any

import numpy as np

from workbench.engine.measures import ByGameAndRow
from workbench.engine.pieces import Piece, entries
from workbench.engine.probes import HeadStarts, Prices, Probes, Rate, Restriction
from workbench.games.buckleforest.pieces import Pieces
from workbench.inputs.nodes import Mapping, with_value
from workbench.inputs.yaml_reader import parse_yaml


class Decided(IntEnum):
    """How an area's battle went. The instigator is whoever filled it or called it."""

    NEVER = 0
    FILLED_AND_LOST = 1
    FILLED_AND_WON = 2
    CALLED = 3


RESTRICTIONS = (
    Restriction("place_down", "placing facedown", "may never place facedown"),
    Restriction("place_up", "placing faceup", "may never place faceup"),
    Restriction("draw_area", "drawing an area", "never draws an area by choice"),
    Restriction("bluff", "bluffing", "places only their own wizard's tokens facedown", is_subtle=True),
)


def went(*ways: Decided) -> ByGameAndRow:
    return lambda games: np.isin(games.counters["area_battles"], ways)


FILLED = (Decided.FILLED_AND_LOST, Decided.FILLED_AND_WON)
RATES = (
    Rate(
        "points_per_token",
        "Points for each token that its winner placed",
        lambda games: games.counters["area_points"],
        lambda games: games.counters["area_tokens"],
    ),
    Rate(
        "won_by_filler",
        "Won by whoever filled it",
        went(Decided.FILLED_AND_WON),
        went(*FILLED),
        is_share=True,
        summary="Whoever fills an area wins it {} of the time.",
    ),
    Rate(
        "decided_when_full",
        "Decided by filling, not by a call",
        went(*FILLED),
        went(*FILLED, Decided.CALLED),
        is_share=True,
        summary="Of the battles that were decided, {} began because the area was full.",
    ),
)


def probes(pieces: Pieces) -> Probes:
    kinds = {token.id: token.id for token in pieces.neutrals} | {
        id_: version.family for id_, version in pieces.versions.items()
    }
    in_deck = dict.fromkeys(kinds[token.id] for token in pieces.neutrals if token.spec.count)
    return Probes(
        HeadStarts("tokens", tuple(in_deck), partial(_hand_out, pieces)),
        RESTRICTIONS,
        Prices("areas", tuple(area.id for area in pieces.areas), RATES),
        tuple(("tokens", id_, version.family) for id_, version in pieces.versions.items()),
        denials=tuple(_denials(pieces, in_deck)),
    )


def _denials(pieces: Pieces, in_deck: Collection[str]) -> Iterator[Restriction]:
    def copies(token: Piece[Any], players: int) -> int:
        return int(token.spec.count * (players if token in pieces.families else 1))

    for token in (*pieces.neutrals, *pieces.families):
        if token.id in in_deck:
            about = (token.name, f"avoids placing {token.name}", "token", "tokens", (token.id,))
            yield Restriction(f"piece:{token.id}", *about, partial(copies, token))
    for area in pieces.areas:
        yield Restriction(f"area:{area.id}", area.name, f"stays out of {area.name}", "area", "areas", (area.id,))


def _hand_out(pieces: Pieces, tree: Mapping, players: int, seat: int, ids: Sequence[str | None]) -> Mapping:
    """A rule of the pack does it, so that these games can be replayed like any others."""
    taken = {id_ for section in ("wizards", "tokens", "areas", "rules") for id_ in entries(tree, section)}
    blank, rule = _unused("spare-blank", taken), _unused("head-start", taken)
    hands = [[id_ or blank for id_ in ids] if each == seat else [blank] * len(ids) for each in range(players)]
    takes = [
        # Not the first of its kind, which would leave the other copies late in the deck.
        {
            "take": {"first" if kind == blank else "random": "token", "in": "deck", "where": {"kind": kind}},
            "for": {"every": "player", "where": {"is": ["seat", each + 1]}},
        }
        for each, hand in enumerate(hands)
        for kind in hand
    ]
    tree = with_value(tree, ("tokens", blank, "count"), str(sum(hand.count(blank) for hand in hands)))
    own = parse_yaml(json.dumps({rule: {"on_game_start": takes}}, ensure_ascii=False), "the head start")
    assert isinstance(own, Mapping)
    others = tree.get("rules")  # which come after, so that none can draw these tokens first
    rules = Mapping(tree.place, own.entries | (others.entries if isinstance(others, Mapping) else {}))
    room = max(pieces.content.limits.hand, *(wizard.spec.in_hand + len(ids) for wizard in pieces.wizards))
    return with_value(with_value(tree, ("rules",), rules), ("limits", "hand"), str(room))


def _unused(id_: str, taken: set[str]) -> str:
    return _unused(f"{id_}-2", taken) if id_ in taken else id_
