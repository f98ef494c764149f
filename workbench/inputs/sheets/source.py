"""What a pack writes under `sheets`, and how to tell a designer to add to it."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from workbench.inputs import scalars
from workbench.inputs.nodes import Node, Scalar, Sequence, as_key
from workbench.inputs.problems import Place, Problems, quoted, refusal, suggestion
from workbench.inputs.sheets.sections import COUNT, TEXT, Section
from workbench.inputs.shell import shell_quoted
from workbench.inputs.yaml_writer import to_one_line

ID = "id"
LISTS = {
    "unused": "Headings of columns to leave unread.",
    "unused_rows": "Names of rows to leave unread.",
    "unused_sheets": "The workbook's other sheets that are meant to be left unread.",
    "new": "Names that are components, although they look like a misspelling, a heading or a total.",
}
KEYS = {
    "file": "A CSV file or a workbook, as a path from this pack's folder.",
    "sheet": "Which sheet of the workbook.",
    "columns": "The heading of each setting's column, or its letter.",
    **LISTS,
}
Names = tuple[Scalar, ...]


@dataclass(frozen=True)
class Source:
    file: Scalar
    sheet: Scalar | None = None
    columns: dict[str, Names] = field(default_factory=dict)  # headings, by setting
    unused: Names = ()
    unused_rows: Names = ()
    unused_sheets: Names = ()
    new: Names = ()
    is_bare: bool = False  # the pack gives the file's name alone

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

    @property
    def is_draft(self) -> bool:
        """Until `new` has written the pack, only its options can correct the reading."""
        return not os.path.isfile(self.file.place.source)

    @property
    def where(self) -> str:
        """Ends a sentence of advice."""
        pack = self.file.place.source
        if self.is_bare:
            return f" in {pack}, as in `{{file: {as_list([self.file.text])[1:-1]}, ...}}`"
        return "" if self.is_draft else f" below `file` in {pack}"

    def to_name(self, role: str, *headings: str) -> str:
        if self.is_draft:
            return "add `" + " ".join(f"--column {shell_quoted(f'{role}={each}')}" for each in headings) + "`"
        pair = f"{role}: {as_list(headings) if headings[1:] else as_list(headings)[1:-1]}"
        return f"put `{pair}` under `columns`" if self.columns else f"write `columns: {{{pair}}}`"

    def to_list(self, key: str, *names: str) -> str:
        if self.is_draft and key != "new":
            return "add `" + " ".join(f"--unused {shell_quoted(name)}" for name in names) + "`"
        return f"add `{as_list(names)[1:-1]}` to `{key}`" if getattr(self, key) else f"write `{key}: {as_list(names)}`"


def as_list(texts: Iterable[str]) -> str:
    """As YAML on one line."""
    nowhere = Place("")
    return to_one_line(Sequence(nowhere, tuple(Scalar(nowhere, text) for text in texts)))


def column_roles(section: Section) -> list[str]:
    """What a column can be. Even a section with no `count` can have a column that switches rows off."""
    return list(dict.fromkeys((ID, *section.settings, *section.looks, COUNT)))


def read_role(key: Scalar, section: Section) -> str:
    if section.is_open:
        return as_key(key.text)
    return scalars.one_of(key, column_roles(section), "setting", subject=f"`{section.key}`")


def read_sources(node: Node, section: Section) -> list[Source]:
    listed = node.items if isinstance(node, Sequence) and node.items else (node,)
    return [_read_source(item, section) for item in listed]


def _read_source(node: Node, section: Section) -> Source:
    if isinstance(node, Scalar):
        return Source(_text(node, f"`{section.key}` of `sheets`"), is_bare=True)
    group = scalars.mapping(node, subject=f"`{section.key}` of `sheets`")
    problems = Problems()
    for key in (entry.key for name, entry in group.entries.items() if name not in KEYS):
        problems.add(key.place, f"{quoted(key.text)} is not a setting of a sheet. {suggestion(key.text, KEYS)}")
    problems.raise_if_any()
    file, sheet, stated = group.get("file"), group.get("sheet"), group.get("columns")
    if file is None:
        raise refusal(group.place, f"The sheet for `{section.key}` needs `file`. Add a line that starts `file:`.")
    columns = {}
    for entry in scalars.mapping(stated, subject="`columns`").entries.values() if stated else ():
        role = read_role(entry.key, section)
        subject = f"`{role}` of `columns`"
        columns[role] = _texts(entry.value, subject) if role == TEXT else (_text(entry.value, subject),)
    unused, rows, sheets, new = (_texts(group.get(key), f"`{key}`") for key in LISTS)
    title = _text(sheet, "`sheet`") if sheet else None
    return Source(_text(file, "`file`"), title, columns, unused, rows, sheets, new)


def _text(node: Node, subject: str) -> Scalar:
    return Scalar(node.place, scalars.text(node, subject=subject))


def _texts(node: Node | None, subject: str) -> Names:
    return tuple(_text(item, subject) for item in (node.items if isinstance(node, Sequence) else (node,)) if item)
