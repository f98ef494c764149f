"""What a pack writes under `sheets`, and which sheet of which file that means."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from workbench.inputs import scalars
from workbench.inputs.nodes import Node, Scalar, Sequence, as_key
from workbench.inputs.problems import Place, Problems, quoted, refusal, suggestion
from workbench.inputs.sheets.sections import COUNT, Section

ID = "id"
KEYS = {
    "file": "A CSV file or an .xlsx workbook, as a path from this pack's folder.",
    "sheet": "Which sheet of the workbook.",
    "columns": "The heading of each setting whose column is not found by itself.",
    "unused": "Headings of columns to leave unread.",
    "new": "Names that look like a misspelling of another component, but are not.",
}


@dataclass(frozen=True)
class Source:
    file: Scalar
    sheet: Scalar | None = None
    columns: dict[str, Scalar] = field(default_factory=dict)  # headings, by setting
    unused: tuple[Scalar, ...] = ()
    new: tuple[Scalar, ...] = ()

    def path(self, folder: Path) -> Path:
        """The file, by a path with no `..` in the middle. A pack written on Windows has to load elsewhere too."""
        written = self.file.text.strip().replace("\\", "/")
        if "\0" in written:
            raise refusal(self.file.place, "This is not the name of a file. Type it again.")
        path = folder / os.path.expanduser(written)
        if ".." not in path.parts:
            return path
        real = Path(os.path.realpath(path.parent), path.name)
        return real.relative_to(Path.cwd()) if real.is_relative_to(Path.cwd()) else real


NOTHING_STATED = Source(Scalar(Place(""), ""))


def column_roles(section: Section) -> list[str]:
    """What a column can be. Even a section with no `count` can have a column that switches rows off."""
    return list(dict.fromkeys((ID, *section.settings, COUNT)))


def read_sources(node: Node, section: Section) -> list[Source]:
    listed = node.items if isinstance(node, Sequence) and node.items else (node,)
    return [_read_source(item, section) for item in listed]


def _read_source(node: Node, section: Section) -> Source:
    if isinstance(node, Scalar):
        return Source(_text(node, f"`{section.key}` of `sheets`"))
    group = scalars.mapping(node, subject=f"`{section.key}` of `sheets`")
    problems = Problems()
    for key, entry in group.entries.items():
        if key not in KEYS:
            problems.add(
                entry.key.place, f"{quoted(entry.key.text)} is not a setting of a sheet. {suggestion(key, KEYS)}"
            )
    problems.raise_if_any()
    file, sheet = group.get("file"), group.get("sheet")
    if file is None:
        raise refusal(group.place, f"The sheet for `{section.key}` needs `file`. Add a line that starts `file:`.")
    return Source(
        _text(file, "`file`"),
        _text(sheet, "`sheet`") if sheet else None,
        _columns(group.get("columns"), section),
        _texts(group.get("unused"), "`unused`"),
        _texts(group.get("new"), "`new`"),
    )


def _columns(node: Node | None, section: Section) -> dict[str, Scalar]:
    columns: dict[str, Scalar] = {}
    for entry in scalars.mapping(node, subject="`columns`").entries.values() if node else ():
        role = entry.key.text
        if not section.is_open:
            role = scalars.one_of(entry.key, column_roles(section), "setting", subject=f"`{section.key}`")
        columns[as_key(role)] = _text(entry.value, f"`{role}` of `columns`")
    return columns


def _text(node: Node, subject: str) -> Scalar:
    return Scalar(node.place, scalars.text(node, subject=subject))


def _texts(node: Node | None, subject: str) -> tuple[Scalar, ...]:
    if node is None:
        return ()
    return tuple(_text(item, subject) for item in (node.items if isinstance(node, Sequence) else (node,)))
