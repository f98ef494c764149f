"""Where each value of a YAML file starts and ends, and how it is written there."""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, Sequence, as_key
from workbench.inputs.problems import Place
from workbench.inputs.source import LINE_BREAK, Source
from workbench.inputs.yaml_reader import MERGE_KEY, PARSER

NOWHERE = Place("")
ALIAS, BLOCK, FLOW = "*", "block", "flow"
PAIR = "pair"  # a group without braces, as in `[most: coins]`
_ANCHOR = re.compile(r"(&[\w-]+(\s+#.*)*\s*)?")
_COLON = re.compile(r"(\s*:)?")


@dataclass(eq=False)
class Span:
    """Offsets count characters."""

    node: Node
    start: int
    content: int  # after any anchor
    end: int
    style: str  # one of the above, or a scalar's quote, `|` or `>`
    anchor: str = ""
    members: list["Member"] = field(default_factory=list)
    aliases: list["Span"] = field(default_factory=list)  # those that repeat it


@dataclass(eq=False)
class Member:
    """An entry of a group, or an item of a list."""

    start: int  # of its key or its dash
    key: Span | None
    value: Span

    @property
    def name(self) -> str:
        return as_key(self.key.node.text) if self.key and isinstance(self.key.node, Scalar) else ""

    @property
    def is_merge(self) -> bool:
        return self.key is not None and self.name == MERGE_KEY and not self.key.style


def read_spans(text: str) -> Span:
    """Of a text that `parse_yaml` accepts."""
    return _SpanReader(text).document()


class _SpanReader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = [len(text) - len(text.lstrip("\ufeff")), *(found.end() for found in LINE_BREAK.finditer(text))]
        self.events = yaml.parse(Source(text, "").text, Loader=PARSER)
        self.anchored: dict[str, Span] = {}

    def document(self) -> Span:
        return self._span(next(event for event in self.events if isinstance(event, yaml.CollectionStartEvent)))

    def _offset(self, mark: Any) -> int:
        return int(self.lines[mark.line] + mark.column) if mark.line < len(self.lines) else len(self.text)

    def _span(self, event: Any) -> Span:
        start, end = self._offset(event.start_mark), self._offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            original = self.anchored[str(event.anchor)]
            original.aliases.append(Span(original.node, start, start, end, ALIAS))
            return original.aliases[-1]
        content = _past(_ANCHOR, self.text, start) if event.anchor else start
        if isinstance(event, yaml.ScalarEvent):
            node = Scalar(NOWHERE, event.value, is_missing=not event.value and not event.style)
            end = start + len(self.text[start:end].rstrip("\n"))  # block text takes in the blank lines after it
            span = Span(node, start, min(content, end), end, event.style or "")
        else:
            span = self._collection(event, start, content)
        if event.anchor:
            span.anchor, self.anchored[event.anchor] = event.anchor, span
        return span

    def _collection(self, opening: Any, start: int, content: int) -> Span:
        is_group, members = isinstance(opening, yaml.MappingStartEvent), []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            first = self._span(event)
            if is_group:
                members.append(Member(first.start, first, self._value_after(first)))
            else:
                members.append(Member(first.start if opening.flow_style else self._dash_before(first), None, first))
        style = BLOCK if not opening.flow_style else FLOW if self.text[content] in "[{" else PAIR
        end = self._offset(event.end_mark) if style == FLOW else members[-1].value.end
        node = _group(members) if is_group else Sequence(NOWHERE, tuple(each.value.node for each in members))
        return Span(node, start, content, end, style, members=members)

    def _value_after(self, key: Span) -> Span:
        value = self._span(next(self.events))
        if value.start == value.end:
            value.start = value.content = value.end = _past(_COLON, self.text, key.end)
        return value

    def _dash_before(self, item: Span) -> int:
        return self.text.rfind("-", 0, item.start)


def _past(pattern: re.Pattern[str], text: str, start: int) -> int:
    return found.end() if (found := pattern.match(text, start)) else start


def _group(members: list[Member]) -> Mapping:
    entries: dict[str, Entry] = {}
    for member in members:
        if member.is_merge:
            for group in merged_groups(member):
                if isinstance(group.node, Mapping):
                    entries |= {key: entry for key, entry in group.node.entries.items() if key not in entries}
        elif member.key and isinstance(member.key.node, Scalar):
            entries[member.name] = Entry(member.key.node, member.value.node)
    return Mapping(NOWHERE, entries)


def merged_groups(merge: Member) -> list[Span]:
    return [each.value for each in merge.value.members] if isinstance(merge.value.node, Sequence) else [merge.value]
