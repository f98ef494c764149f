"""What every worked example that the workbench writes has in common: how it names its pack, and its layout."""

import os
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from workbench.packs.changes import as_example_set
from workbench.reading.paths import written_from


def naming(pack_name: str, changes: Sequence[str], folder: Path | None) -> dict[str, Any]:
    """The `pack` and `set` of an example in that folder. They name the designer's own pack, so it follows their edits.

    A path is relative, so that the two can be moved or shared together, unless the example has no folder.
    """
    if os.path.exists(pack_name):
        pack_name = written_from(folder, pack_name) if folder else os.path.abspath(pack_name)
    return {"pack": pack_name, **({"set": as_example_set(changes)} if changes else {})}


def save_unless_taken(folder: Path, name: str, text: str) -> Path | None:
    """Under that name or, if another text has it, with a number before it. None if it cannot be written."""
    content = text.encode(errors="backslashreplace")
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        for number in count(1):
            file = folder / (name if number == 1 else f"{number}-{name}")
            if file.is_file() and file.read_bytes() == content:
                return file
            with suppress(FileExistsError), file.open("xb") as new:
                new.write(content)
                return file
    return None


def as_yaml(value: Any) -> str:
    return yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)


class _Dumper(yaml.SafeDumper):
    """Moves go one to a line, as do rows of a grid. Other lists of words stay on one."""

    def represent_mapping(self, tag: str, mapping: Any, flow_style: bool | None = None) -> yaml.MappingNode:
        node = super().represent_mapping(tag, mapping, flow_style)
        for key, value in node.value:
            if isinstance(value, yaml.SequenceNode) and (key.value == "moves" or _is_grid(mapping.get(key.value))):
                value.flow_style = False
        return node

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _is_grid(rows: Any) -> bool:
    are_marks = isinstance(rows, list) and all(isinstance(row, str) and row == row.upper() for row in rows)
    return are_marks and len(set(map(len, rows))) == 1
