"""A new value as YAML, written in the manner of what stands round it."""

import json
import re
import textwrap

from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, Sequence
from workbench.inputs.yaml_writer import NEEDS_ESCAPING, to_one_line, to_yaml
from workbench.tools.authoring.spans import NOWHERE

LONGEST_LINE = 100
_RETYPED = re.compile(r"[-+.]?\d\S*|\.inf|\.nan|[~=yn]|yes|no|true|false|on|off|null", re.IGNORECASE)


class Words(Scalar):
    """Text such as a name. It is quoted where other programs would take it for a number or an answer."""


def spelt(node: Node, *, in_flow: bool = True, quote: str = "") -> str:
    """On one line. `quote` is the mark that the old value had."""
    written = to_one_line(node)
    if not isinstance(node, Scalar) or written.startswith('"'):
        return written
    if quote == '"':
        return json.dumps(node.text, ensure_ascii=False)
    if quote == "'" or (isinstance(node, Words) and _RETYPED.fullmatch(node.text)):
        return "'" + node.text.replace("'", "''") + "'"
    if in_flow:
        return written
    return to_yaml(Mapping(NOWHERE, {"": Entry(Scalar(NOWHERE, "key"), node)})).removeprefix("key:").strip(" \n")


def block_text(written: str, old: Scalar, new: Node) -> str:
    """In place of text that was `written` under `|` or `>`."""
    header, _, body = written.partition("\n")
    words = new.text.rstrip("\n") if isinstance(new, Scalar) else ""
    ends_alike = isinstance(new, Scalar) and new.text[len(words) :] == old.text[len(old.text.rstrip("\n")) :]
    if not (ends_alike and words and body.strip()) or NEEDS_ESCAPING.search(words) or re.search("(?m)^ | $", words):
        return spelt(new, in_flow=False) + header.lstrip("|>+-0123456789")
    lines = words.split("\n")
    first = next(line for line in body.split("\n") if line.strip())
    indent = " " * (len(first) - len(first.lstrip(" ")))
    if header.startswith(">"):
        lines = [part for line in lines for part in ([*_folded(line), ""] if line else [""])][:-1]
    return "\n".join([header, *(line and indent + line for line in lines)])


def _folded(line: str) -> list[str]:
    parts = textwrap.wrap(line, LONGEST_LINE, break_long_words=False, break_on_hyphens=False)
    return parts if " ".join(parts) == line else [line]


def entry_lines(entry: Entry, depth: int, step: int, *, prefers_flow: bool = False) -> list[str]:
    """`depth` is how many keys lead to its group, and `step` is how far the file indents."""
    key, value = spelt(entry.key), entry.value
    one_line = f"{key}: {spelt(value, in_flow=False)}".rstrip(" ")
    inner = [each.value for each in value.entries.values()] if isinstance(value, Mapping) else []
    inner = list(value.items) if isinstance(value, Sequence) else inner
    if not inner or (len(one_line) <= LONGEST_LINE and (prefers_flow or depth > 1)):
        return [one_line]
    if isinstance(value, Mapping):
        lines = [
            line
            for each in value.entries.values()
            for line in entry_lines(each, depth + 1, step, prefers_flow=_is_one_setting(each.value))
        ]
    else:
        lines = [f"- {spelt(item, in_flow=False)}" for item in inner]
    return [f"{key}:", *(" " * step + line for line in lines)]


def _is_one_setting(node: Node) -> bool:
    return isinstance(node, Mapping) and [isinstance(each.value, Scalar) for each in node.entries.values()] == [True]
