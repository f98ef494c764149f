"""A pack's components with their effects, read and described alike in every game."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePath
from typing import Generic, TypeVar

from workbench.engine.description import Component
from workbench.engine.schema import ComponentModel
from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, Sequence, as_id
from workbench.inputs.problems import Place, Problem, Problems, quoted
from workbench.language.check_actions import check_effects
from workbench.language.english import effects_in_english
from workbench.language.syntax import Effect, Value
from workbench.language.words import Vocabulary

C = TypeVar("C", bound=ComponentModel, covariant=True)

Effects = dict[tuple[str, str], tuple[Effect, ...]]  # by section and id


@dataclass(frozen=True)
class Piece(Generic[C]):
    id: str
    name: str
    place: Place
    spec: C
    effects: tuple[Effect, ...]
    is_changed: bool  # by some pack other than the one that says where it comes from


def entries(tree: Mapping, section: str) -> dict[str, Entry]:
    """A section's entries by id, or none if it is malformed, which the schema reports."""
    found = tree.get(section)
    return {as_id(key): entry for key, entry in found.entries.items()} if isinstance(found, Mapping) else {}


def name_of(entry: Entry) -> str:
    name = entry.value.get("name") if isinstance(entry.value, Mapping) else None
    if isinstance(name, Scalar) and name.text.strip():
        return name.text
    typed = entry.key.text
    return typed.replace("-", " ").replace("_", " ").title() if typed.islower() and typed.isascii() else typed


def by_id(meanings: Iterable[tuple[str, Value]]) -> dict[str, tuple[Value, ...]]:
    ids: dict[str, tuple[Value, ...]] = {}
    for id_, meaning in meanings:
        ids[id_] = (*ids.get(id_, ()), meaning)
    return ids


def read_effects(
    tree: Mapping, vocabulary: Vocabulary, meanings: Iterable[tuple[str, Value]], problems: Problems
) -> Effects:
    """`meanings` says what each component's id stands for in an effect. One id may have several."""
    ids, effects = by_id(meanings), {}
    for host in vocabulary.hosts:
        for piece_id, entry in entries(tree, host.section).items():
            if isinstance(entry.value, Mapping):
                with problems.gathering():
                    effects[host.section, piece_id] = check_effects(entry.value, host, vocabulary, ids)
    return effects


def pieces_in(tree: Mapping, section: str, specs: dict[str, C], effects: Effects) -> tuple[Piece[C], ...]:
    return tuple(
        Piece(
            piece_id, name_of(entry), entry.key.place, specs[piece_id], effects[section, piece_id], _is_changed(entry)
        )
        for piece_id, entry in entries(tree, section).items()
    )


def _is_changed(entry: Entry) -> bool:
    facts = entry.value.entries if isinstance(entry.value, Mapping) else {}
    if "origin" not in facts:
        return False
    home = PurePath(facts["origin"].value.place.source).parent
    return any(PurePath(source).parent != home for fact in facts.values() for source in _sources(fact.value))


def _sources(node: Node) -> Iterator[str]:
    yield node.place.source
    if isinstance(node, Mapping):
        yield from (source for entry in node.entries.values() for source in _sources(entry.value))
    elif isinstance(node, Sequence):
        yield from (source for item in node.items for source in _sources(item))


def described(piece: Piece[ComponentModel], *numbers: object) -> Component:
    origin = piece.spec.provenance + (" You have changed it." if piece.is_changed else "")
    return Component(piece.name, tuple(map(str, numbers)), effects_in_english(piece.effects), origin)


def distinct_names(pieces: Collection[Piece[ComponentModel]]) -> tuple[str, ...]:
    """Figures are listed by name, so a name that is shared gains the id."""
    uses = Counter(piece.name for piece in pieces)
    return tuple(f"{piece.name} ({piece.id})" if uses[piece.name] > 1 else piece.name for piece in pieces)


def unplayed_texts(pieces: Iterable[Piece[ComponentModel]]) -> tuple[Problem, ...]:
    return tuple(
        Problem(
            piece.place, f"{quoted(piece.name)} has `text` but no effect yet, so it is played as if it did nothing."
        )
        for piece in pieces
        if piece.spec.text and not piece.effects
    )


def doubtful_effects(pieces: Iterable[Piece[ComponentModel]]) -> tuple[Problem, ...]:
    return tuple(dict.fromkeys(doubt for piece in pieces for effect in piece.effects for doubt in effect.doubts))
