"""Pydantic models filled from a tree of nodes.

The tree is walked here rather than by pydantic, so that each fault keeps its place and has plain wording.
Pydantic supplies the declarations, defaults, immutability, validators and JSON Schema.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ConfigDict, ValidationError

from workbench.inputs import scalars
from workbench.inputs.fields import FieldKind, Id, Number, OneOf, Raw, Text, Whole, YesNo
from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, as_key
from workbench.inputs.problems import InputError, Place, Problem, Problems, quoted, suggestion

__all__ = ["Id", "Model", "Number", "OneOf", "Raw", "Text", "Whole", "YesNo", "read_field", "validate"]


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


M = TypeVar("M", bound=Model)


def validate(model: type[M], node: Node, *, key: Scalar | None = None) -> M:
    """Fill the model, or raise every fault at once. Give the node's `key`, if it has one, for messages to name."""
    whole = _Setting(node.place)
    return _read_model(model, node, whole.under(key) if key else whole)


def read_field(model: type[Model], name: str, node: Node) -> object:
    return _read(model.model_fields[name].rebuild_annotation(), node, _Setting(node.place))


@dataclass(frozen=True)
class _Setting:
    """How messages refer to a node: its key's place, and its name followed by the names of its owners."""

    place: Place
    names: tuple[str, ...] = ()

    def under(self, key: Scalar) -> "_Setting":
        return _Setting(key.place, (quoted(key.text), *self.names))

    def item(self, position: int, node: Node) -> "_Setting":
        return _Setting(node.place, (f"item {position}", *self.names))

    @property
    def subject(self) -> str:
        return " of ".join(self.names[:2]) or scalars.UNNAMED


def _read(annotation: Any, node: Node, setting: _Setting) -> object:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        kind = next((note for note in reversed(arguments) if isinstance(note, FieldKind)), None)
        return kind.read(node, setting.subject) if kind else _read(arguments[0], node, setting)
    if origin in (Union, UnionType) and len(choices := set(arguments) - {NoneType}) == 1:
        return _read(choices.pop(), node, setting)
    if origin is list or (origin is tuple and arguments[1:] == (...,)):
        return origin(_read_items(arguments[0], node, setting))
    if origin is dict:
        return _read_entries(arguments[0], arguments[1], node, setting)
    if isinstance(annotation, type) and issubclass(annotation, Model):
        return _read_model(annotation, node, setting)
    raise TypeError(f"{annotation} cannot be read from YAML; use a field type from {__name__}")


def _read_items(annotation: Any, node: Node, setting: _Setting) -> list[object]:
    problems = Problems()
    values = []
    for position, item in enumerate(scalars.items(node, subject=setting.subject), start=1):
        with problems.gathering():
            values.append(_read(annotation, item, setting.item(position, item)))
    problems.raise_if_any()
    return values


def _read_entries(key_type: Any, value_type: Any, node: Node, setting: _Setting) -> dict[object, object]:
    problems = Problems()
    values: dict[object, object] = {}
    keys: dict[object, Scalar] = {}
    for entry in scalars.mapping(node, subject=setting.subject).entries.values():
        key = None
        with problems.gathering():
            key = _read(key_type, entry.key, _Setting(entry.key.place, ("a key", *setting.names)))
            if (first := keys.setdefault(key, entry.key)) is not entry.key:  # as `2` and `02` are
                problems.add(
                    entry.key.place,
                    f"{quoted(entry.key.text)} repeats {quoted(first.text)} at {first.place}. Keep one.",
                )
        with problems.gathering():
            values[key] = _read(value_type, entry.value, setting.under(entry.key))
    problems.raise_if_any()
    return values


def _read_model(model: type[M], node: Node, setting: _Setting) -> M:
    model.model_rebuild()  # resolves forward references, and does nothing once they are
    if model.model_config.get("extra") == "allow" and isinstance(node, Scalar) and node.is_missing:
        node = Mapping(node.place, {})  # a plain piece needs only its id
    group = scalars.mapping(node, subject=setting.subject)
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    names = {as_key(name): name for name in fields}
    problems = Problems()
    values = {}
    for key, entry in group.entries.items():
        if key not in names:
            if model.model_config.get("extra") != "allow":
                problems.add(entry.key.place, _unknown_key(entry, fields, setting))
            continue
        with problems.gathering():
            values[names[key]] = _read(fields[names[key]].rebuild_annotation(), entry.value, setting.under(entry.key))
    # A misspelt key is one mistake, so the key that it stands for is not reported as missing too.
    strangers = [key for key in group.entries if key not in names]
    for name, field in fields.items():
        is_missing = field.is_required() and group.get(name) is None
        if is_missing and not any(get_close_matches(key, names, n=1) == [as_key(name)] for key in strangers):
            subject = setting.subject[:1].upper() + setting.subject[1:]
            fix = (
                f"Fill it in, in a column headed `{name}`"
                if setting.place.cell
                else f"Add a line that starts `{name}:`"
            )
            problems.add(setting.place, f"{subject} needs `{name}`. {fix}.")
    problems.raise_if_any()
    return _build(model, values, group, setting)


def _unknown_key(entry: Entry, names: Iterable[str], setting: _Setting) -> str:
    owner = f"of {setting.names[0]}" if setting.names else "here"
    fix = "Put a space after the colon." if ":" in entry.key.text else suggestion(as_key(entry.key.text), names)
    return f"{quoted(entry.key.text)} is not a setting {owner}. {fix}"


def _build(model: type[M], values: dict[str, object], group: Mapping, setting: _Setting) -> M:
    """Run the model's own validators. One that raises ValueError speaks to the user in its own words."""
    try:
        return model.model_validate(values)
    except ValidationError as error:
        problems = []
        for fault in error.errors():
            entry = group.entries.get(as_key(str(fault["loc"][0]))) if fault["loc"] else None
            about = setting.under(entry.key) if entry else setting
            reason = fault.get("ctx", {}).get("error", f"The value of {about.subject} is not allowed. Change it.")
            problems.append(Problem(about.place, str(reason)))
        raise InputError(*problems) from None
