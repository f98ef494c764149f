"""A tree of nodes as tidy YAML, which reads back as the same tree."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import yaml

from workbench.inputs.nodes import Mapping, Node, Scalar, Sequence
from workbench.inputs.yaml_reader import MERGE_KEY

LONGEST_INLINE = 70
# The reader alters these when it meets them raw, so they are written as escape codes.
NEEDS_ESCAPING = re.compile(r"[^\S \n]")


class _Emitter(yaml.emitter.Emitter):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """Indent a list under its key, as people do."""
        super().increase_indent(flow, False)

    def write_double_quoted(self, text: str, split: bool = True) -> None:
        self.allow_unicode = not NEEDS_ESCAPING.search(text)
        super().write_double_quoted(text, split)
        self.allow_unicode = True


def to_yaml(node: Node) -> str:
    return _emitted(_events(node, depth=0))


def to_one_line(node: Node) -> str:
    """As it could stand in an option, or between the commas of a list."""
    events = list(_events(node, depth=0))
    for event in events:
        if isinstance(event, yaml.ScalarEvent) and "\n" in event.value:
            event.style = '"'
    listed = _emitted([yaml.SequenceStartEvent(None, None, True, flow_style=True), *events, yaml.SequenceEndEvent()])
    return listed.strip()[1:-1]


def _emitted(body: Iterable[yaml.Event]) -> str:
    events = [yaml.StreamStartEvent(), yaml.DocumentStartEvent(), *body, yaml.DocumentEndEvent(), yaml.StreamEndEvent()]
    return str(yaml.emit(events, Dumper=_Emitter, allow_unicode=True, width=sys.maxsize))


def _events(node: Node, depth: int) -> Iterator[yaml.Event]:
    if isinstance(node, Scalar):
        yield yaml.ScalarEvent(None, None, (True, True), node.text, style=_style(node))
    elif isinstance(node, Sequence):
        yield yaml.SequenceStartEvent(None, None, True, flow_style=depth > 0 and _fits_inline(node))
        for item in node.items:
            yield from _events(item, depth + 1)
        yield yaml.SequenceEndEvent()
    else:
        yield yaml.MappingStartEvent(None, None, True, flow_style=False)
        yield from _entry_events(node, depth + 1)
        yield yaml.MappingEndEvent()


def _entry_events(node: Mapping, depth: int) -> Iterator[yaml.Event]:
    for entry in node.entries.values():
        yield from _events(entry.key, depth)
        yield from _events(entry.value, depth)


def _style(node: Scalar) -> str | None:
    if node.is_missing:
        return None
    if node.text in ("", MERGE_KEY) or NEEDS_ESCAPING.search(node.text):
        return '"'
    if "\n" in node.text:
        return '"' if node.text.isspace() else "|"
    return None


def _fits_inline(node: Sequence) -> bool:
    words = [item.text for item in node.items if isinstance(item, Scalar) and not item.is_missing]
    return len(words) == len(node.items) and len(", ".join(words)) <= LONGEST_INLINE


def written_from(folder: Path, path: Path | str) -> str:
    """For a file in `folder`. It starts with a dot, so that it cannot be taken for the name of a shipped pack."""
    real = os.path.normpath(os.path.join(os.path.realpath(Path(path).parent), Path(path).name))
    try:
        relative = Path(os.path.relpath(real, os.path.realpath(folder))).as_posix()
    except ValueError:  # on another Windows drive
        return Path(real).as_posix()
    return relative if relative.startswith("../") else f"./{relative}"
