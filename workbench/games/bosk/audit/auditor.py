"""Bosk's side of `verify`."""

from collections.abc import Sequence
from dataclasses import replace

from workbench.engine.auditor import Auditor, Law
from workbench.engine.engine import Engine
from workbench.engine.invariants import watching_rule
from workbench.games.bosk.audit import secrets
from workbench.games.bosk.audit.laws import Bit, Worksheet
from workbench.games.bosk.engine import build_engine
from workbench.games.bosk.kernels.records import Happening, Position
from workbench.games.bosk.language.nouns import SQUARE, TERRAIN, TILE, TREE
from workbench.games.bosk.language.vocabulary import VOCABULARY
from workbench.games.bosk.limits import MOST_TILES, MOST_TREES
from workbench.games.bosk.maps import square_name
from workbench.games.bosk.pieces import Pieces
from workbench.games.bosk.schema import Rule
from workbench.language.compiler import compile_program
from workbench.language.invariants import Invariant
from workbench.language.probes import Probes
from workbench.language.records import allocate
from workbench.language.words import Type

__all__ = ["BoskAuditor", "secrets"]  # importing that registers its kernels

_LAWS = {
    Bit.LEAVES: Law("leaves-conserved", "Each player's leaves are all on the map, in hand or in their supply."),
    Bit.TREES: Law("trees-conserved", "Each tree is planted once on a free crossing, counts there, and sheds once."),
    Bit.TILES: Law("tiles-conserved", "Each player plays one tile in a round, and none twice."),
    Bit.TOPS: Law("squares-counted", "Each square counts for the player whose leaf or squirrel is on top."),
    Bit.SQUIRRELS: Law("squirrels-stay", "A squirrel comes with a tile, and is never moved or covered."),
}


class BoskAuditor(Auditor):
    laws = tuple(_LAWS[bit] for bit in Bit)
    awards = (Happening.POINTS, Happening.TRAIL_PAYS, Happening.TERRAIN_PAYS)

    def __init__(self, pieces: Pieces) -> None:
        self.pieces, self.invariants = pieces, pieces.invariants

    def watch(self, invariants: Sequence[Invariant], probes: Probes) -> Engine:
        pieces = replace(self.pieces, rules=(*self.pieces.rules, watching_rule(invariants, Rule())))
        return build_engine(pieces, compile_program(pieces.scripted(), VOCABULARY, probes))

    def worksheet(self) -> Worksheet:
        return allocate(Worksheet)

    def name_thing(self, position: Position, type_: Type, thing: int) -> str:
        if type_ == TERRAIN:
            return self.pieces.terrains[thing].id
        if type_ == SQUARE:
            return f"square {square_name(thing)}"
        if type_ == TREE:
            return f"seat {thing // MOST_TREES + 1}'s tree {self.pieces.own_trees[thing % MOST_TREES].id}"
        if type_ == TILE:
            return f"seat {thing // MOST_TILES + 1}'s tile {self.pieces.own_tiles[thing % MOST_TILES].id}"
        return f"seat {thing + 1}"
