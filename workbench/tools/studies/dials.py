"""Settings and the values to try for them, as given by `--vary PATH=VALUES`."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from workbench.engine.contrast import COMPONENT_LABELS, PACK_LABELS, inline
from workbench.engine.packs import Pack
from workbench.engine.variants import game_of, with_changes
from workbench.inputs import nodes
from workbench.inputs.nodes import Mapping, Node, as_key
from workbench.inputs.packs.changes import EXAMPLE_PATH, Change, parse_change
from workbench.inputs.packs.merge import ENTRY_DEPTH
from workbench.inputs.problems import InputError, Place, Problems, quoted, refusal
from workbench.inputs.schema import validate
from workbench.inputs.yaml_writer import to_one_line

MOST_VALUES = 1_000
_WHOLE = r"([+-]?[0-9]{1,9})"
_RANGE = re.compile(rf"{_WHOLE}\s*(?:\.\.\.?|-|\N{{EN DASH}})\s*{_WHOLE}(?:\s*:\s*{_WHOLE})?")
# A quote opens only at the start of a value, so that the one in `Ford's edge` does not.
_QUOTED_OR_LETTER = re.compile(r"""(?<![^\[{,:])\s*(?:"(?:\\.|[^"\\])*"|'(?:''|[^'])*')|.""", re.DOTALL)
_HOW = f"Write a range of whole numbers, as in `{EXAMPLE_PATH}=0..6`, or values with commas between."

Values = tuple[str, ...]  # one for each dial


@dataclass(frozen=True)
class Dial:
    path: str
    values: tuple[str, ...]  # in rising order, if they are numbers
    present: str | None  # the pack's own value, if it can be told
    place: Place

    @property
    def is_numeric(self) -> bool:
        return all(re.fullmatch(_WHOLE, value) for value in self.values)

    def change(self, value: str) -> Change:
        return parse_change(f"{self.path}={value}", self.place)

    def distance(self, value: str) -> float:
        """From the pack's own value: 0 for that, and 1 for the full span of the dial or for another word."""
        if value == self.present:
            return 0.0
        if not (self.is_numeric and self.present and re.fullmatch(_WHOLE, self.present)):
            return 1.0
        numbers = [int(each) for each in (*self.values, self.present)]
        return abs(int(value) - int(self.present)) / (max(numbers) - min(numbers))


def read_dials(typed: Sequence[str], pack: Pack, changes: Sequence[str]) -> list[Dial]:
    if not typed:
        raise refusal(Place("--vary"), f"Say what to vary, as in `--vary {EXAMPLE_PATH}=0..6`.")
    if reason := game_of(pack).why_no_changes:
        raise refusal(Place(f"--vary {typed[0]}"), reason)
    problems, dials = Problems(), []
    taken = {_keys(change.partition("=")[0]): f"--set {change}" for change in changes}
    for option in typed:
        with problems.gathering():
            dial = _read_dial(option, pack)
            if earlier := taken.get(_keys(dial.path)):
                raise refusal(dial.place, f"{quoted(dial.path)} is also given by `{earlier}`. Keep one.")
            taken[_keys(dial.path)] = str(dial.place)
            dials.append(dial)
    problems.raise_if_any()
    return dials


def turned(pack: Pack, dials: Sequence[Dial], values: Values) -> Pack:
    return with_changes(pack, [dial.change(value) for dial, value in zip(dials, values, strict=True)])


def as_changes(dials: Sequence[Dial], values: Values, *, if_new: bool = False) -> list[str]:
    pairs = zip(dials, values, strict=True)
    return [f"{dial.path}={value}" for dial, value in pairs if not (if_new and value == dial.present)]


def change_size(dials: Sequence[Dial], values: Values) -> float:
    """From 0 to 1. Touching one more setting costs as much as moving one across its whole range."""
    distances = [dial.distance(value) for dial, value in zip(dials, values, strict=True)]
    return sum((distance + (distance > 0)) / 2 for distance in distances) / len(dials)


def _keys(path: str) -> tuple[str, ...]:
    return tuple(map(as_key, path.split(".")))


def _read_dial(option: str, pack: Pack) -> Dial:
    place = Place(f"--vary {option}")
    path, equals, listed = (part.strip() for part in option.partition("="))
    if not equals or not listed:
        raise refusal(place, f"The values are missing. {_HOW}")
    keys = _keys(path)
    if keys[0] in PACK_LABELS or (len(keys) == ENTRY_DEPTH + 1 and keys[-1] in COMPONENT_LABELS):
        raise refusal(place, f"{quoted(path)} does not change how the game is played. Vary something that does.")
    written = (value for part in _split(listed) for value in _expanded(part.strip(), place))
    values = tuple(dict.fromkeys(_spelt(parse_change(f"{path}={value}", place).value) for value in written))
    if not 2 <= len(values) <= MOST_VALUES:
        raise refusal(place, f"Give from 2 to {MOST_VALUES:,} different values, not {len(values):,}. {_HOW}")
    if all(re.fullmatch(_WHOLE, value) for value in values):
        values = tuple(sorted(values, key=int))
    present = value_in(pack, keys)
    # The dial's spelling of a word stands for the pack's.
    return Dial(path, values, next((each for each in values if present and _alike(each, present)), present), place)


def _alike(one: str, other: str) -> bool:
    return one == other or (not re.fullmatch(_WHOLE, one) and as_key(one) == as_key(other))


def _spelt(node: Node) -> str:
    """In one spelling, with quotes only if it would be read as something else without them."""
    plain, exact = inline(node), to_one_line(_with_plain_numbers(node))
    with suppress(InputError):
        if to_one_line(parse_change(f"value={plain}").value) == exact:
            return plain
    return exact


def _with_plain_numbers(node: Node) -> Node:
    """A name or a text stays as it was typed, even if it is `007`."""
    if isinstance(node, nodes.Scalar):
        return replace(node, text=inline(node))
    if isinstance(node, nodes.Sequence):
        return replace(node, items=tuple(map(_with_plain_numbers, node.items)))
    entries = {
        key: entry if key in COMPONENT_LABELS else replace(entry, value=_with_plain_numbers(entry.value))
        for key, entry in node.entries.items()
    }
    return replace(node, entries=entries)


def _split(listed: str) -> list[str]:
    """At the commas that are not inside quotes, a list or a group."""
    parts, depth = [""], 0
    for piece in _QUOTED_OR_LETTER.findall(listed):
        depth += (piece in ("[", "{")) - (piece in ("]", "}"))
        if piece == "," and not depth:
            parts.append("")
        else:
            parts[-1] += piece
    return parts


def _expanded(part: str, place: Place) -> list[str]:
    if not (found := _RANGE.fullmatch(part)):
        if not part or (".." in part and not part.startswith(("[", "{", '"', "'"))):
            raise refusal(place, f"{quoted(part)} is not a range. {_HOW}" if part else f"A value is empty. {_HOW}")
        return [part]
    first, last, step = int(found[1]), int(found[2]), int(found[3] or 1)
    if first > last or step < 1:
        raise refusal(place, "Put the smaller number of a range first, and make any step at least 1.")
    if len(numbers := range(first, last + 1, step)) > MOST_VALUES:
        raise refusal(place, f"That is over {MOST_VALUES:,} values. Add a step, as in `0..5000:100`.")
    return list(map(str, numbers))


def value_in(pack: Pack, keys: Sequence[str]) -> str | None:
    """What is written there, or else the default, if it can be told."""
    node: Node | None = pack.tree
    for key in keys:
        if isinstance(node, nodes.Sequence):
            node = node.items[int(key) - 1] if key.isdecimal() and 1 <= int(key) <= len(node.items) else None
        else:
            node = node.get(key) if isinstance(node, Mapping) else None
    return _spelt(node) if node else default_in(as_read(pack), keys)


def as_read(pack: Pack) -> Any:
    """Its settings with their defaults filled in, or None if its game cannot say."""
    with suppress(InputError, KeyError, TypeError, ValueError):
        return validate(game_of(pack).model, pack.tree)
    return None


def default_in(settings: Any, keys: Sequence[str]) -> str | None:
    with suppress(KeyError, TypeError, ValueError):
        value = settings
        for key in keys:
            value = {as_key(str(name)): inner for name, inner in dict(value).items()}[key]
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, int | str):
            return str(value)
    return None
