"""Packs as the printer sees them."""

from functools import cache
from pathlib import Path

from workbench.engine.packs import load_pack
from workbench.inputs.packs.changes import parse_change
from workbench.tools.printing.edition import Edition
from workbench.tools.printing.layout import Grid, lay_out
from workbench.tools.printing.maps import MapPart

HOSTILE = str(Path(__file__).parent / "hostile.yaml")


@cache
def pack_of(name, *changes):
    return load_pack(name, [parse_change(change) for change in changes])


@cache
def edition_of(name, *changes):
    return Edition.of(pack_of(name, *changes))


def blocks_of(edition, kind):
    placed = [each for sheet in lay_out(edition.printables) for each in sheet.blocks]
    return [each.block for each in placed if isinstance(each.block, kind)]


def faces_of(edition, *nouns):
    """One for each copy that is laid on a sheet."""
    return [face for grid in blocks_of(edition, Grid) for each, face in grid.copies if each.noun in nouns]


def squares_of(edition):
    """The region on each square of each part of the map."""
    return [
        (row, column, part.map.grid[row][column])
        for part in blocks_of(edition, MapPart)
        for row in part.down.squares
        for column in part.across.squares
    ]


def rules_of(edition):
    parts = [part for chapter in edition.printables.rules for part in chapter.parts]
    return "\n".join(
        "\n".join(map(" ".join, part.rows)) if hasattr(part, "rows") else f"{part.lead} {part.text}" for part in parts
    )
