"""A pack that has been read, resolved and checked."""

from dataclasses import dataclass

from workbench.games.contract import Design
from workbench.reading.nodes import Mapping


@dataclass(frozen=True)
class Pack:
    name: str  # the reference as it was given
    tree: Mapping  # with `extends` and every change applied, so it can be written out as a pack of its own
    design: Design
    lineage: tuple[str, ...]  # the shipped names or paths that it was built from, base first
    notes: tuple[str, ...] = ()  # what was read from each spreadsheet, and what was not
