"""From a mapping of Python values to changes, each spelt as `--set` would take it so that a run can record it."""

from collections import abc
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from numbers import Integral, Real

from workbench.api.arguments import wrong_argument
from workbench.api.errors import shown
from workbench.inputs.files import MOST_NESTING, MOST_NODES
from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, Sequence
from workbench.inputs.packs.apply import comparable_path, single_changes
from workbench.inputs.packs.changes import EXAMPLE_PATH, Change, parse_change
from workbench.inputs.problems import Place, Problems, refusal
from workbench.inputs.scalars import MAYBE_THOUSANDS
from workbench.inputs.yaml_writer import to_one_line


@dataclass(frozen=True)
class Spelt:
    typed: str  # PATH=VALUE
    change: Change


def read_changes(changes: object) -> list[Spelt]:
    if changes is None:
        return []
    if not isinstance(changes, abc.Mapping):
        raise wrong_argument("changes", changes, f"Give a dict from paths to values, as in `{{'{EXAMPLE_PATH}': 4}}`.")
    problems, found = Problems(), list[Spelt]()
    for path, value in changes.items():
        with problems.gathering():
            found += _read_change(path, value, Place(f"changes[{shown(path)}]"))
    problems.raise_if_any()
    return found


def still_in_force(earlier: tuple[Spelt, ...], later: list[Spelt]) -> list[Spelt]:
    """A command refuses to set one thing twice, so what a later change replaces is left out of the record."""
    replaced = [comparable_path(each.change) for each in later]
    return [each for each in earlier if not any(comparable_path(each.change)[: len(path)] == path for path in replaced)]


def _read_change(path: object, value: object, place: Place) -> Iterator[Spelt]:
    if not isinstance(path, str) or "=" in path:
        raise refusal(place, f"A key must be a path alone, such as `'{EXAMPLE_PATH}'`.")
    # Read back from its spelling, so that what is played is what is recorded.
    whole = parse_change(f"{path}={to_one_line(_Converter(place).node(value, 0))}", place)
    for change in single_changes(whole):
        yield Spelt(f"{'.'.join(change.path)}={to_one_line(change.value)}", change)


class _Converter:
    def __init__(self, place: Place) -> None:
        self._place, self._nodes = place, 0

    def node(self, value: object, depth: int) -> Node:
        self._nodes += 1
        if depth > MOST_NESTING or self._nodes > MOST_NODES:
            raise refusal(self._place, "This value is too large, or holds itself. Give a simpler one.")
        if isinstance(value, abc.Mapping):
            entries = (Entry(self._scalar(key), self.node(inner, depth + 1)) for key, inner in value.items())
            return Mapping(self._place, {str(number): entry for number, entry in enumerate(entries)})
        if isinstance(value, list | tuple):
            return Sequence(self._place, tuple(self.node(item, depth + 1) for item in value))
        return self._scalar(value)

    def _scalar(self, value: object) -> Scalar:
        if isinstance(value, str):
            return Scalar(self._place, value)
        if isinstance(value, bool):
            return Scalar(self._place, "yes" if value else "no")
        if isinstance(value, Integral):
            return Scalar(self._place, f"{Decimal(int(value)):f}")
        if isinstance(value, Real):
            digits = f"{Decimal(repr(float(value))).normalize():f}"
            return Scalar(self._place, f"{digits}0" if MAYBE_THOUSANDS.fullmatch(digits) else digits)
        removal = " To take a component out, give `'remove'`." if value is None else ""
        raise refusal(
            self._place, f"A pack cannot hold {shown(value)}. Give a number, str, bool, list or dict.{removal}"
        )
