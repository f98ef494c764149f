"""Changes to a YAML file that leave its comments and layout as they were.

The text is compared with the tree that is wanted, changed where they differ, and read again, until they agree.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher

from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, Sequence
from workbench.inputs.problems import InputError
from workbench.inputs.yaml_reader import MERGE_KEY, parse_yaml
from workbench.inputs.yaml_writer import to_yaml
from workbench.tools.authoring.spans import ALIAS, BLOCK, FLOW, PAIR, Member, Span, merged_groups, read_spans
from workbench.tools.authoring.spelling import block_text, entry_lines, spelt

MOST_PASSES = 30
USUAL_STEP = 2

_Splice = tuple[int, int, str]  # start, end, and what takes the place of the text between


def edited(text: str, new: Node) -> str | None:
    """`text`, whose lines end in LF, made to say `new`. None if its layout is too unusual."""
    found = _reading(text)
    for _ in range(MOST_PASSES):
        if found is None or found == plain(new):
            return None if found is None else text
        editor = _Editor(text, new)
        text = _spliced(editor.text, editor.splices)
        found = _reading(text)
        if editor.shared and found != plain(new):
            text = _spliced(editor.text, _handed_on(editor.text, editor.shared[0]))
            found = _reading(text)
    return None


def rewritten(text: str, new: Node) -> str:
    """As `edited`, but a layout too unusual to edit is written afresh."""
    return (edited(re.sub("\r\n?", "\n", text), new) or to_yaml(new)).rstrip("\n") + "\n"


def with_comment(text: str, key: str, comment: list[str]) -> str:
    """Adds comment lines under one of the file's top keys, after what it already holds."""
    text = text.rstrip("\n") + "\n"
    member = next((each for each in read_spans(text).members if each.name == key), None)
    at = _end_of(text, member) + 1 if member else len(text)
    return text[:at] + "\n".join([*([] if member else ["", f"{key}:"]), *comment, ""]) + text[at:]


def plain(node: Node | None) -> object:
    """What a node says, wherever it stands."""
    if isinstance(node, Mapping):
        return {key: plain(entry.value) for key, entry in node.entries.items()}
    if isinstance(node, Sequence):
        return list(map(plain, node.items))
    return node and node.text


def _reading(text: str) -> object:
    try:
        return plain(parse_yaml(text, ""))
    except InputError:
        return None


def _spliced(text: str, splices: list[_Splice]) -> str:
    """One that overlaps another waits for the next pass."""
    parts, done = [], 0
    for start, end, new in sorted(splices, key=lambda splice: splice[:2]):
        if start >= done:
            parts += [text[done:start], new]
            done = end
    return "".join(parts) + text[done:]


def _handed_on(text: str, span: Span) -> list[_Splice]:
    """Moves an anchor, with the value that it has now, to its first alias. The old place is then free to change."""
    heir, start, end = span.aliases[0], span.start, span.start + len(span.anchor) + 1
    start, end = (start - 1, end) if text[start - 1] == " " and text[end] == "\n" else (start, end + (text[end] == " "))
    return [(start, end, ""), (heir.start, heir.end, f"&{span.anchor} {spelt(span.node)}")]


def _line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def _end_of(text: str, member: Member) -> int:
    """Of its last line, counting comments that are indented under it."""
    indent = member.start - _line_start(text, member.start)
    rest = re.compile(rf"[^\n\x1a]*(\n {{{indent + 1},}}#.*)*").match(text, member.value.end)
    return rest.end() if rest else len(text)


def _within(span: Span) -> Iterator[Span]:
    yield span
    for member in span.members:
        yield from (each for part in (member.key, member.value) if part for each in _within(part))


class _Editor:
    """One pass over a text."""

    def __init__(self, text: str, new: Node) -> None:
        self.text, self.splices = text, list[_Splice]()
        self.shared: list[Span] = []  # values with aliases, which the splices would change too
        root = read_spans(text)
        self.step = next(self._steps(root), USUAL_STEP)
        self._change(Member(root.start, None, root), new, depth=0, in_flow=False)

    def _steps(self, root: Span) -> Iterator[int]:
        for member in root.members:
            if member.value.style == BLOCK and member.value.members[0].key:
                yield self._indent(member.value.members[0]) - self._indent(member)

    def _indent(self, member: Member) -> int:
        return member.start - _line_start(self.text, member.start)

    def _change(self, member: Member, new: Node, depth: int, *, in_flow: bool) -> None:
        span, old = member.value, member.value.node
        if plain(old) == plain(new):
            return
        self.shared += [span] if span.aliases else []
        if isinstance(old, Mapping) and isinstance(new, Mapping):
            if span.style == ALIAS and old.entries.keys() <= new.entries.keys():
                self.splices.append((span.start, span.end, f"{{{MERGE_KEY}: {self.text[span.start : span.end]}}}"))
                return
            is_kept = new.entries if span.style == BLOCK else span.style == FLOW and (old.entries or depth != 1)
            if is_kept or (span.style == PAIR and old.entries.keys() == new.entries.keys()):
                return self._change_group(span, old, new, depth)
        is_list = span.style in (FLOW, BLOCK) and isinstance(old, Sequence)
        if is_list and isinstance(new, Sequence) and new.items:
            return self._change_list(span, new, depth)
        self._replace(member, new, depth, in_flow=in_flow)

    def _replace(self, member: Member, new: Node, depth: int, *, in_flow: bool) -> None:
        span, text = member.value, self.text
        self.shared += [each for each in _within(span) if each.aliases]
        written = spelt(new, in_flow=in_flow, quote=span.style)
        is_empty = text[span.start : span.end] in ("", "{}")
        if is_empty and member.key and not in_flow and isinstance(new, Mapping) and new.entries:
            self.splices.append((len(text[: span.start].rstrip(" ")), span.end, ""))
            lines = (line for entry in new.entries.values() for line in entry_lines(entry, depth, self.step))
            at, indent = _end_of(text, member), "\n" + " " * (self._indent(member) + self.step)
            self.splices.append((at, at, "".join(indent + line for line in lines)))
        elif member.key and (span.start == span.end or span.style == BLOCK):
            first = span.members[0].start if span.members else span.end
            comments = "".join(re.findall(r"\s+#.*", text[member.key.end : first]))
            self.splices.append((member.key.end, span.end, f": {written}{comments}"))
        elif span.style in ("|", ">") and isinstance(span.node, Scalar):
            self.splices.append((span.content, span.end, block_text(text[span.content : span.end], span.node, new)))
        else:
            self.splices.append((span.content, span.end, " " * (span.start == span.end) + written))

    def _change_group(self, span: Span, old: Mapping, new: Mapping, depth: int) -> None:
        own = {member.name: member for member in span.members if not member.is_merge}
        merge = next((member for member in span.members if member.is_merge), None)
        gone = [member for name, member in own.items() if name not in new.entries]
        added: list[tuple[Member | None, Entry]] = []
        before = merge
        for name, entry in new.entries.items():
            if name in own:
                before = own[name]
                self._change(before, entry.value, depth + 1, in_flow=span.style != BLOCK)
            elif plain(old.get(name)) != plain(entry.value):
                added.append((before, entry))
        if len(gone) == len(added) == 1:
            key, renamed = gone[0].key, added[0][1]
            if key and plain(gone[0].value.node) == plain(renamed.value):
                self.splices.append((key.content, key.end, spelt(renamed.key, quote=key.style)))
                return
        for before, entry in added:
            self._add_entry(span, before, entry, depth)
        for member in () if added else gone:  # a group written in lines cannot be empty even for a moment
            self._remove(span, member)
        for group in merged_groups(merge) if merge else ():
            if isinstance(group.node, Mapping):
                kept = {name: entry for name, entry in group.node.entries.items() if name in new.entries}
                self._change(Member(group.start, None, group), replace(new, entries=kept), depth + 1, in_flow=True)

    def _change_list(self, span: Span, new: Sequence, depth: int) -> None:
        members, in_flow = span.members, span.style == FLOW
        sides = [repr(plain(member.value.node)) for member in members], [repr(plain(item)) for item in new.items]
        runs = [run[1:] for run in SequenceMatcher(None, *sides, autojunk=False).get_opcodes()]
        for start, end, first, last in [(0, len(members)) * 2] if len(members) == len(new.items) else runs:
            for member, item in zip(members[start:end], new.items[first:last], strict=False):
                self._change(member, item, depth + 1, in_flow=in_flow)
            for item in new.items[first + end - start : last]:
                written = spelt(item, in_flow=in_flow)
                self._add(span, members[end - 1] if end else None, [written if in_flow else f"- {written}"])
            for member in members[start + last - first : end]:
                self._remove(span, member)

    def _add_entry(self, span: Span, before: Member | None, entry: Entry, depth: int) -> None:
        if span.style == FLOW:
            self._add(span, before, [f"{spelt(entry.key)}: {spelt(entry.value)}"])
        else:
            prefers_flow = depth > 0 and (before or span.members[0]).value.style == FLOW
            self._add(span, before, entry_lines(entry, depth, self.step, prefers_flow=prefers_flow))

    def _add(self, span: Span, before: Member | None, lines: list[str]) -> None:
        """`before` is the member that the new one follows."""
        if not span.members:  # a second new member, which needs a comma, overlaps this one and so waits
            self.splices.append((span.content, span.content + 1, self.text[span.content] + lines[0]))
            return
        first = span.members[0]
        joint = ", " if span.style == FLOW else "\n" + " " * self._indent(first)
        if before is None:
            at, new = first.start, joint.join(lines) + joint
        elif span.style == FLOW:
            at, new = before.value.end, joint + lines[0]
        else:
            is_spaced = self.text[: _line_start(self.text, before.start)].endswith("\n\n")
            at, new = _end_of(self.text, before), "\n" * is_spaced + joint + joint.join(lines)
        self.splices.append((at, at, new))

    def _remove(self, span: Span, member: Member) -> None:
        text, start, end = self.text, member.start, member.value.end
        self.shared += [each for part in (member.key, member.value) if part for each in _within(part) if each.aliases]
        if span.style == FLOW:
            if comma := re.match(r"\s*, *", text[end:]):
                end += len(comma[0])
            elif (left := text[:start].rstrip(" ")).endswith(","):
                start = len(left) - 1
        elif (line := _line_start(text, start)) and not text[line:start].strip():
            start, end = line - 1, _end_of(text, member)
            start -= text[:start].endswith("\n") and text[end : end + 2] in ("", "\n", "\n\n")  # one gap, not two
        else:  # it opens the file, or follows a dash
            end = len(text) - len(text[_end_of(text, member) :].lstrip())
        self.splices.append((start, end, ""))
