"""The values that can be typed into a table or a form: how each is shown, and what typed text stands for."""

import re
from dataclasses import dataclass
from typing import Any, Literal, get_origin

from pydantic.fields import FieldInfo

from workbench.inputs.fields import FieldKind, Number, OneOf, Whole
from workbench.inputs.nodes import Mapping, Node, Scalar, Sequence, as_key
from workbench.inputs.problems import InputError, refusal
from workbench.inputs.scalars import TRUTHS
from workbench.inputs.yaml_reader import parse_yaml
from workbench.inputs.yaml_writer import to_one_line
from workbench.tools.authoring.spans import NOWHERE
from workbench.tools.authoring.spelling import Words

Kind = Literal["words", "number", "choice", "list", "attribute"]
YES_OR_NO = ("yes", "no")
_WHOLE = re.compile(r"[+-]?[0-9]{1,15}")


@dataclass(frozen=True)
class Field:
    key: str
    title: str
    kind: Kind
    options: tuple[str, ...] = ()
    default: str = ""
    help: str = ""
    is_required: bool = False

    def shown(self, node: Node | None) -> str:
        if isinstance(node, Sequence) and all(isinstance(each, Scalar) and "," not in each.text for each in node.items):
            return ", ".join(map(self.shown, node.items))
        if not isinstance(node, Scalar):
            return to_one_line(node) if node else ""
        word = as_key(node.text)
        word = YES_OR_NO[not TRUTHS[word]] if self.options == YES_OR_NO and word in TRUTHS else word
        return next((option for option in self.options if as_key(option) == word), node.text.rstrip("\n"))

    def read(self, typed: str, old: Node | None = None) -> Node | None:
        """None if it was left blank. Only a number or a list can be YAML, so that words always stay words."""
        if not (text := typed.strip()):
            return None
        if self.kind == "words":
            ending = old.text[len(old.text.rstrip("\n")) :] if isinstance(old, Scalar) else ""  # of text under `|`
            return Words(NOWHERE, text + ending)
        if self.kind in ("number", "list") and text.startswith(("[", "{")):
            try:
                return parse_yaml(text, "")
            except InputError as error:
                raise refusal(None, error.problems[0].message) from None
        if self.kind == "list" and not (isinstance(old, Scalar) and "," not in text):
            return Sequence(NOWHERE, tuple(Scalar(NOWHERE, part.strip()) for part in text.split(",") if part.strip()))
        return Scalar(NOWHERE, str(int(text)) if self.kind == "number" and _WHOLE.fullmatch(text) else text)


def declared(key: str, info: FieldInfo) -> Field:
    """From its place in a game's schema."""
    notes = [*info.metadata, *_notes_within(info.annotation)]
    reader = next((note for note in notes if isinstance(note, FieldKind)), None)
    options = reader.options if isinstance(reader, OneOf) else YES_OR_NO if info.annotation is bool else ()
    kind: Kind = "choice" if options else "words" if info.annotation is str else "list"
    if isinstance(reader, Whole | Number) and get_origin(info.annotation) not in (tuple, list):
        kind = "number"
    default = YES_OR_NO[not info.default] if isinstance(info.default, bool) else info.default
    shown = str(default) if isinstance(default, str | int | float) else ""
    return Field(key, title_of(key), kind, options, shown, info.description or "", info.is_required())


def _notes_within(annotation: Any) -> list[object]:
    """Pydantic leaves those of an optional value inside it."""
    return [note for each in getattr(annotation, "__args__", ()) for note in getattr(each, "__metadata__", ())]


def title_of(key: str) -> str:
    words = key.replace("_", " ").replace("-", " ")
    return words.upper() if len(words) == 2 else words[:1].upper() + words[1:]


def entries_in(node: Node | None) -> dict[str, Node]:
    return {key: entry.value for key, entry in node.entries.items()} if isinstance(node, Mapping) else {}
