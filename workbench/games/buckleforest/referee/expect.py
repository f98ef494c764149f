"""Compares a position with what a worked example expects."""

from typing import Any

from workbench.engine.contract import Comparison
from workbench.engine.examples import Facts, Pair, compare_facts, endings
from workbench.engine.outcome import Ending
from workbench.games.buckleforest.kernels.records import DECK, DISCARD, FIRST_HAND, REMOVED, Rules
from workbench.games.buckleforest.kernels.set_up import is_ahead
from workbench.games.buckleforest.referee.facts import FactReader, Lying, without_placers
from workbench.games.buckleforest.referee.view import View
from workbench.inputs import scalars
from workbench.inputs.nodes import Mapping


def compare(view: View, rules: Rules, expected: Mapping) -> list[Comparison]:
    position, read = view.position, FactReader(view.pieces, view.seats)
    players = dict(zip(view.seats, position.players, strict=False))
    areas = {view.area(area): position.areas[area] for area in range(len(view.pieces.areas))}
    is_over = position.status.ending != Ending.PLAYING
    winners = [wizard for seat, wizard in enumerate(view.seats) if is_over and is_ahead(position, rules, seat)]
    area_deck = [view.area(area) for area in position.area_deck[: position.area_deck_length]][::-1]
    facts: Facts = {
        "active": lambda node: (
            read.wizard(node),
            read.wizard(node) if is_over else view.wizard(position.status.active),
        ),
        "table": lambda node: _tables(view, read.table(node)),
        "hands": lambda node: (
            {wizard: sorted(kinds) for wizard, kinds in read.hands(node).items()},
            {wizard: sorted(view.kinds(FIRST_HAND + seat)) for seat, wizard in enumerate(view.seats)},
        ),
        "deck": lambda node: (read.kinds(node), view.kinds(DECK)),
        "area_deck": lambda node: (read.areas(node), area_deck),
        "discard": lambda node: (sorted(read.kinds(node)), sorted(view.kinds(DISCARD))),
        "removed": lambda node: (sorted(read.kinds(node)), sorted(view.kinds(REMOVED))),
        "scores": lambda node: (read.scores(node), {wizard: player.points for wizard, player in players.items()}),
        "tiles": lambda node: (read.tiles(node), {wizard: player.tiles for wizard, player in players.items()}),
        "player_marks": lambda node: _marks(read.player_marks(node), players),
        "area_marks": lambda node: _marks(read.area_marks(node), areas),
        "knows": lambda node: _knowledge(view, read.knows(node)),
        "ending": lambda node: endings(node, position.status.ending),
        "winners": lambda node: ([read.wizard(item) for item in scalars.items(node)], winners),
    }
    return compare_facts(facts, expected)


def _tables(view: View, expected: dict[str, list[Lying]]) -> Pair:
    def lying(token: int) -> Lying:
        piece = view.position.tokens[token]
        return Lying(view.kind(token), bool(piece.faceup), view.wizard(piece.placer))

    return expected, {
        view.area(area): without_placers(map(lying, view.tokens(area)), expected.get(view.area(area), []))
        for area in view.row
    }


def _marks(expected: dict[str, int], holders: dict[str, Any]) -> Pair:
    """Whatever is not named has none."""
    found = {name: int(holder.marks) for name, holder in holders.items() if holder.marks or name in expected}
    return {name: expected[name] for name in holders if name in expected}, found


def _knowledge(view: View, expected: dict[str, list[str]]) -> Pair:
    """For each wizard named, the facedown tokens whose kind they have seen."""
    hidden = {
        f"{view.area(area)}:{number}": view.position.tokens[token].seen_by
        for area in view.row
        for number, token in enumerate(view.tokens(area), 1)
        if not view.position.tokens[token].faceup
    }
    return {wizard: sorted(spots) for wizard, spots in expected.items()}, {
        wizard: sorted(spot for spot, seen_by in hidden.items() if seen_by >> view.seats.index(wizard) & 1)
        for wizard in expected
    }
