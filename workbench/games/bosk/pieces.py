"""A checked pack's components, numbered as the kernels know them."""

from dataclasses import dataclass

from workbench.engine.pieces import Piece
from workbench.engine.schema import ComponentModel
from workbench.games.bosk.language.triggers import RULES, TERRAINS, TILES, TREES
from workbench.games.bosk.maps import Grid
from workbench.games.bosk.schema import Content, Rule, Terrain, Tile, Tree
from workbench.language.compiler import Scripted
from workbench.language.invariants import Invariant


@dataclass(frozen=True)
class Pieces:
    content: Content
    terrains: tuple[Piece[Terrain], ...]
    trees: tuple[Piece[Tree], ...]
    tiles: tuple[Piece[Tile], ...]
    rules: tuple[Piece[Rule], ...]
    invariants: tuple[Invariant, ...]
    grids: dict[int, Grid]  # by the number of players

    @property
    def components(self) -> tuple[Piece[ComponentModel], ...]:
        return (*self.terrains, *self.trees, *self.tiles, *self.rules)

    def scripted(self) -> list[Scripted]:
        hosted = ((TERRAINS, self.terrains), (TREES, self.trees), (TILES, self.tiles), (RULES, self.rules))
        return [Scripted(host, piece.effects) for host, pieces in hosted for piece in pieces]

    @property
    def own_trees(self) -> tuple[Piece[Tree], ...]:
        """One player's trees, with an item for each copy."""
        return tuple(tree for tree in self.trees for _ in range(tree.spec.count))

    @property
    def own_tiles(self) -> tuple[Piece[Tile], ...]:
        return tuple(tile for tile in self.tiles for _ in range(tile.spec.count))
