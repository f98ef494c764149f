"""A pack's file and the files that it extends."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from workbench.inputs import scalars
from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, Sequence
from workbench.inputs.packs.locate import PackFile, locate
from workbench.inputs.problems import InputError, Place, Problem, Problems, refusal
from workbench.inputs.yaml_reader import read_yaml

FORMAT = 1
LONGEST_LINEAGE = 20
HIGHEST_FORMAT_NUMBER = 9999


@dataclass(frozen=True)
class Layer:
    """What one file says."""

    file: PackFile
    tree: Mapping
    doubts: tuple[Problem, ...] = ()


Shorthands = Callable[[str], str]  # from a game's name to the key that `GAME:TEXT` sets, if any


def read_lineage(
    reference: str, relative_to: Path | None, named_at: Place | None, shorthands: Shorthands, problems: Problems
) -> list[Layer]:
    """The layers, base first. Faults that leave them usable go into `problems`; the rest are raised."""
    shorthand = _shorthand_layer(reference, named_at, shorthands)
    first = shorthand or _read_layer(locate(reference, relative_to, named_at), problems)
    layers: list[Layer] = []

    def add(*children: Layer) -> None:
        """What two parents both extend is laid down once."""
        extends = children[-1].tree.get("extends")
        for named in extends.items if isinstance(extends, Sequence) else (extends,) if extends else ():
            if isinstance(named, Scalar) and (short := _shorthand_layer(named.text, named.place, shorthands)):
                layers.append(short)
                continue
            parent = _parent(named, [layer.file for layer in children])
            if not any(parent.is_same(layer.file.path) for layer in layers):
                add(*children, _read_layer(parent, problems))
        layers.append(children[-1])

    add(first)
    return layers


def _shorthand_layer(reference: str, named_at: Place | None, shorthands: Shorthands) -> Layer | None:
    """The pack that `GAME:TEXT` stands for, if that game has such a shorthand. It has no file."""
    name, colon, text = reference.strip().partition(":")
    if not (colon and (shorthand_key := shorthands(name.casefold()))):
        return None
    place = named_at or Place(reference)
    settings = {"game": name.casefold(), shorthand_key: text}
    entries = {key: Entry(Scalar(place, key), Scalar(place, value)) for key, value in settings.items()}
    return Layer(PackFile(reference, Path()), Mapping(place, entries))


def _read_layer(file: PackFile, problems: Problems) -> Layer:
    doubts: list[Problem] = []
    tree = scalars.mapping(read_yaml(file.path, problems, doubts), subject="A pack")
    if (stated := tree.get("format")) is not None:
        version = FORMAT
        with problems.gathering():
            version = _format_number(stated)
        if version > FORMAT:  # reading on would report everything new in that format as a mistake
            raise refusal(
                stated.place,
                f"This pack is in format {version}, and this version of the workbench reads format {FORMAT}. "
                "Upgrade the workbench to use it.",
            )
    return Layer(file, tree, tuple(doubts))


def _format_number(stated: Node) -> int:
    try:
        return scalars.whole_number(stated, 1, HIGHEST_FORMAT_NUMBER)
    except InputError:
        raise refusal(stated.place, f"`format` must be {FORMAT}. Correct it, or delete the line.") from None


def _parent(extends: Node, children: list[PackFile]) -> PackFile:
    reference = scalars.text(extends, subject="`extends`")
    chain = " -> ".join(file.name for file in children)
    child = children[-1].path
    try:
        parent = locate(reference, child.parent, extends.place, extending=child)
    except InputError as error:
        raise InputError(
            *(Problem(fault.place, f"{fault.message} (Chain: {chain} -> {reference})") for fault in error.problems)
        ) from None
    if any(parent.is_same(file.path) for file in children):
        raise refusal(extends.place, f"`extends` goes in a circle: {chain} -> {parent.name}. Change one of them.")
    if len(children) >= LONGEST_LINEAGE:
        raise refusal(extends.place, f"A chain of `extends` may hold {LONGEST_LINEAGE} packs. Shorten this: {chain}.")
    return parent
