"""Changes to a YAML file that leave its comments and layout as they were."""

from contextlib import suppress
from dataclasses import replace

from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, Sequence
from workbench.inputs.problems import InputError
from workbench.inputs.source import Source
from workbench.inputs.yaml_reader import parse_yaml
from workbench.inputs.yaml_writer import to_one_line, to_yaml

_Lines = dict[int, str | None]  # what stands in place of each changed line, counted from 0


def rewritten(text: str, old: Node, new: Node) -> str:
    """`new` as YAML, where `old` was read from `text`. A layout too unusual to edit is written afresh."""
    lines, changed = Source(text, "").lines, _Lines()
    if _edit(old, new, lines, changed):
        kept = (changed.get(number, line) for number, line in enumerate(lines))
        edited = "\n".join(line for line in kept if line is not None).rstrip("\n") + "\n"
        with suppress(InputError):
            if _plain(parse_yaml(edited, "")) == _plain(new):
                return edited
    return to_yaml(new)


def _plain(node: Node) -> object:
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Sequence):
        return list(map(_plain, node.items))
    return {key: _plain(entry.value) for key, entry in node.entries.items()}


def _edit(old: Node, new: Node, lines: list[str], changed: _Lines) -> bool:
    """False if `old` cannot be changed part by part."""
    if _plain(old) == _plain(new):
        return True
    row, column = _start(old)
    if isinstance(old, Scalar) and isinstance(new, Scalar):
        line = changed.get(row, lines[row]) or ""
        if is_bare := bool(old.text) and line.startswith(old.text, column):
            changed[row] = line[:column] + to_one_line(new) + line[column + len(old.text) :]
        return is_bare
    if isinstance(old, Sequence) and isinstance(new, Sequence) and len(old.items) == len(new.items):
        return all(_edit(*pair, lines, changed) for pair in zip(old.items, new.items, strict=True))
    if not (isinstance(old, Mapping) and isinstance(new, Mapping) and old.entries):
        return False
    added = [entry for key, entry in new.entries.items() if key not in old.entries]
    for key, entry in old.entries.items():
        wanted = new.entries.get(key)
        if wanted and _edit(entry.value, wanted.value, lines, changed):
            continue
        if not (span := _span(entry, lines)):
            return False
        changed |= dict.fromkeys(span)
        changed[span[0]] = _written([wanted], _start(entry.key)[1]) if wanted else None
    if added:
        last = list(old.entries.values())[-1]
        if not (span := _span(last, lines)):
            return False
        end = changed.get(span[-1], lines[span[-1]])
        changed[span[-1]] = "\n".join(filter(None, (end, _written(added, _start(last.key)[1]))))
    return True


def _start(node: Node) -> tuple[int, int]:
    return (node.place.line or 1) - 1, (node.place.column or 1) - 1


def _span(entry: Entry, lines: list[str]) -> range:
    """Its lines, or none if it shares the first with something else."""
    first, indent = _start(entry.key)
    if lines[first][:indent].strip():
        return range(0)
    last = first
    for number in range(first + 1, len(lines)):
        words = lines[number].lstrip()
        depth = len(lines[number]) - len(words)
        if words and (depth > indent or (depth == indent and words.startswith("- "))):
            last = number
        elif words and not words.startswith("#"):
            break
    return range(first, last + 1)


def _written(entries: list[Entry], indent: int) -> str:
    group = Mapping(entries[0].key.place, {})
    text = to_yaml(replace(group, entries={entry.key.text: entry for entry in entries}))
    return "\n".join(" " * indent + line for line in text.splitlines())


def with_comment(text: str, key: str, comment: list[str]) -> str:
    """Adds comment lines under one of the file's top keys, after what it already holds."""
    lines, tree = text.rstrip("\n").split("\n"), parse_yaml(text, "")
    entry = tree.entries.get(key) if isinstance(tree, Mapping) else None
    span = _span(entry, lines) if entry else None
    at = span.stop if span else len(lines)
    heading = [] if entry else ["", f"{key}:"]
    return "\n".join([*lines[:at], *heading, *comment, *lines[at:]]) + "\n"
