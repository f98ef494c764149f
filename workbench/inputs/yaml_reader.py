"""YAML into a tree of nodes. PyYAML only parses: it never builds objects, so nothing is retyped or run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import yaml

from workbench.inputs.files import MOST_BYTES, MOST_CHARACTERS, MOST_NESTING, MOST_NODES, read_text, too_large
from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, Sequence, as_key
from workbench.inputs.problems import InputError, Place, Problem, Problems, quoted, refusal
from workbench.inputs.scalars import DECIMAL
from workbench.inputs.source import Source
from workbench.inputs.syntax_errors import BACKSLASH, SWALLOWED_ITEM, TOO_DEEP, explain, special_start

PARSER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
MERGE_KEY = "<<"
# What follows a value, and looks more like the rest of it than like a comment.
NUMBER_SIGN = re.compile(r"\s+#[0-9].*")
NUMBER_SIGN_IN_WORDS = re.compile(r"\s+#[0-9].*| #(\w| [0-9]| of ).*")
WORDS_KEY = re.compile(r"\b(name|title|text|note|credit|file|sheet):\s", re.IGNORECASE)
NUMBERED_KEY = re.compile(r"( +)(#[0-9]+):( .*)?")


def read_yaml(path: Path, problems: Problems | None = None, doubts: list[Problem] | None = None) -> Node:
    """Read a file; see `parse_yaml`."""
    return parse_yaml(read_text(path, [] if doubts is None else doubts), str(path), problems, doubts)


def parse_yaml(text: str, source: str, problems: Problems | None = None, doubts: list[Problem] | None = None) -> Node:
    """Read one document. Faults that allow reading on go into `problems` if it is given; all others are raised."""
    if len(text) > MOST_BYTES:
        raise too_large(source)
    builder = _TreeBuilder(Source(text, source), problems or Problems())
    if problems is None:
        with builder.problems.gathering():
            tree = builder.document()
        builder.problems.raise_if_any()
    else:
        tree = builder.document()
    if doubts is not None:
        doubts += builder.doubts
    return tree


@dataclass(frozen=True)
class _Anchored:
    """A node marked with `&name`, and how much each use of it adds to the tree."""

    node: Node
    nodes: int
    characters: int
    nesting: int


class _TreeBuilder:
    def __init__(self, source: Source, problems: Problems) -> None:
        self.source = source
        self.problems = problems
        self.doubts: list[Problem] = []
        self.in_text: set[int] = set()  # the lines of values that run over several
        self.events: Iterator[yaml.Event] = yaml.parse(source.text, Loader=PARSER)
        self.anchors: dict[str, _Anchored | None] = {}  # None while the node is still being read
        self.nodes = 0
        self.characters = 0
        self.deepest = 0  # within the node being read

    def document(self) -> Node:
        self._next()  # the start of the stream
        documents: list[Node] = []
        while isinstance(start := self._next(), yaml.DocumentStartEvent):
            node = self._node(self._next(), depth=0)
            self._next()  # the end of the document
            if isinstance(node, Scalar) and node.is_missing:  # as after a closing `---`
                continue
            if documents:
                raise refusal(self._place(start), "A second document starts here. Delete the `---`, or use two files.")
            documents.append(node)
        if not documents:
            raise refusal(Place(self.source.name), "This file is empty. Write some settings in it, and save it.")
        for number, line in enumerate(self.source.lines):
            if (key := NUMBERED_KEY.fullmatch(line)) and number not in self.in_text:
                message = f'`#` starts a comment, so this line is not read. If it is an id, write `"{key[2]}":`.'
                self.doubts.append(Problem(self.source.place(number, len(key[1])), message))
        return documents[0]

    def _next(self) -> yaml.Event:
        try:
            return next(self.events)
        except yaml.MarkedYAMLError as error:
            raise InputError(explain(error, self.source)) from None
        except (ValueError, OverflowError):  # a code such as "\UFFFFFFFF", which is no character
            raise refusal(Place(self.source.name), BACKSLASH) from None

    def _place(self, event: yaml.Event) -> Place:
        assert event.start_mark is not None
        return self.source.place(event.start_mark.line, event.start_mark.column)

    def _node(self, event: yaml.Event, depth: int) -> Node:
        assert isinstance(event, yaml.NodeEvent)
        place = self._place(event)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), place, depth)
        if getattr(event, "tag", None):
            self.problems.add(
                place, "Tags (words that start with `!`) are not used here. Delete it, or quote the text."
            )
        if event.anchor is None:
            return self._content(event, place, depth)

        self.anchors[event.anchor] = None
        nodes, characters, deepest = self.nodes, self.characters, self.deepest
        self.deepest = depth
        node = self._content(event, place, depth)
        self.anchors[event.anchor] = _Anchored(
            node, self.nodes - nodes, self.characters - characters, self.deepest - depth
        )
        self.deepest = max(self.deepest, deepest)
        return node

    def _content(self, event: yaml.Event, place: Place, depth: int) -> Node:
        if isinstance(event, yaml.ScalarEvent):
            self._count(place, 1, len(event.value), depth)
            if not event.style:
                self._check_no_item_swallowed(event)
                self._check_no_end_lost(event)
            elif event.start_mark and event.end_mark:
                self.in_text.update(range(event.start_mark.line, event.end_mark.line + bool(event.end_mark.column)))
            return Scalar(place, event.value, is_missing=not event.value and not event.style)
        self._count(place, 1, 0, depth)
        if isinstance(event, yaml.MappingStartEvent):
            return self._mapping(place, depth + 1)
        items = []
        while not isinstance(item := self._next(), yaml.SequenceEndEvent):
            items.append(self._node(item, depth + 1))
        return Sequence(place, tuple(items))

    def _check_no_item_swallowed(self, event: yaml.ScalarEvent) -> None:
        """YAML takes a list item that is indented too far for more of the text above it."""
        assert event.start_mark is not None
        assert event.end_mark is not None
        for number in range(event.start_mark.line + 1, min(event.end_mark.line + 1, len(self.source.lines))):
            line = self.source.lines[number]
            if line.lstrip().startswith("- "):
                self.problems.add(self.source.place(number, line.index("-")), SWALLOWED_ITEM)
                return

    def _check_no_end_lost(self, event: yaml.ScalarEvent) -> None:
        assert event.end_mark is not None
        end = self.source.place(event.end_mark.line, event.end_mark.column)
        if not event.value or not (lost := NUMBER_SIGN_IN_WORDS.match(end.line_text, event.end_mark.column)):
            return
        is_words = WORDS_KEY.search(end.line_text, 0, lost.start()) or len(event.value.split()) > 4
        if is_words or (NUMBER_SIGN.match(lost[0]) and not DECIMAL.fullmatch(event.value)):
            message = (
                f"`#` starts a comment, so this is read as {quoted(event.value)}, without {quoted(lost[0])}. "
                "Put quotes round it all. If it is a comment, put two spaces before the `#` and one after."
            )
            self.doubts.append(Problem(end, message))

    def _alias(self, name: str, place: Place, depth: int) -> Node:
        alias, anchor = quoted(f"*{name}"), quoted(f"&{name}")
        if name not in self.anchors:
            raise refusal(place, f"{alias} repeats a value marked {anchor}, but none is above it. {special_start('*')}")
        anchored = self.anchors[name]
        if anchored is None:
            raise refusal(place, f"{alias} is inside the value that it repeats, which would never end. Write it out.")
        self._count(place, anchored.nodes, anchored.characters, depth + anchored.nesting)
        return anchored.node

    def _count(self, place: Place, nodes: int, characters: int, depth: int) -> None:
        self.nodes += nodes
        self.characters += characters
        self.deepest = max(self.deepest, depth)
        if depth > MOST_NESTING:
            raise refusal(place, TOO_DEEP)
        if self.nodes > MOST_NODES or self.characters > MOST_CHARACTERS:
            limit = f"{MOST_NODES:,} keys and values" if self.nodes > MOST_NODES else f"{MOST_CHARACTERS:,} characters"
            raise refusal(place, f"Here the file passes the limit of {limit}, counting every `*alias`. Shorten it.")

    def _mapping(self, place: Place, depth: int) -> Mapping:
        entries: dict[str, Entry] = {}
        written: dict[str, Scalar] = {}
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            key = self._node(event, depth)
            value = self._node(self._next(), depth)
            if not isinstance(key, Scalar):
                self.problems.add(key.place, "A key must be a word, not a list or a group in brackets. Quote it.")
                continue
            name = as_key(key.text)
            if not name:
                self.problems.add(key.place, "The key is missing before this colon. Write one, as in `count: 6`.")
            elif name in written:
                self.problems.add(self._place(event), _repeated(written[name], key))
            else:
                written[name] = key
                if key.text == MERGE_KEY and not getattr(event, "style", None):
                    self._merge_into(entries, value)
                elif isinstance(value, Scalar) and value.is_missing:
                    entries[name] = Entry(key, replace(value, place=key.place))
                else:
                    entries[name] = Entry(key, value)
        return Mapping(place, entries)

    def _merge_into(self, entries: dict[str, Entry], value: Node) -> None:
        """As YAML defines `<<`: a key written out wins, and then the earliest group."""
        for group in value.items if isinstance(value, Sequence) else (value,):
            if isinstance(group, Mapping):
                for name, entry in group.entries.items():
                    entries.setdefault(name, entry)
            else:
                self.problems.add(group.place, "`<<` copies a group of settings. Name one, as in `<<: *common`.")


def _repeated(first: Scalar, second: Scalar) -> str:
    earlier, later = first.place.line, second.place.line
    if first.text != second.text:
        return (
            f"{quoted(second.text)} on line {later} is the same key as {quoted(first.text)} on line {earlier}: "
            "capitals, spaces, `-` and `_` make no difference. Keep one, or rename one."
        )
    where = f"on line {later}" if earlier == later else f"on line {earlier} and on line {later}"
    return f"{quoted(second.text)} is written twice, {where}. Keep one, or join the two."
