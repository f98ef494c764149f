"""The `invariants` of a pack, read and described alike in every game that has effects."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from pydantic import Field

from workbench.engine.description import Component, ComponentGroup
from workbench.engine.pieces import Piece, by_id, entries
from workbench.engine.schema import ComponentModel
from workbench.inputs.nodes import Entry, Mapping, Scalar
from workbench.inputs.problems import Place, Problems
from workbench.inputs.schema import Model, Raw, Text
from workbench.language.invariants import Invariant, as_effects, check_invariant
from workbench.language.syntax import Value
from workbench.language.words import Host, Vocabulary

SECTION = "invariants"

C = TypeVar("C", bound=ComponentModel)


class InvariantModel(Model):
    text: Text = Field(default="", description="What it says, in your own words.")
    when: Raw | None = Field(None, description="A moment at which to test it, instead of after every decision.")
    each: Raw | None = Field(None, description="Test it for each of these things.")
    guard: Raw | None = Field(None, alias="if", description="Test it only when this holds.")
    always: Raw | None = Field(None, description="A condition that must hold.")
    never: Raw | None = Field(None, description="A condition that must not hold.")


def read_invariants(
    tree: Mapping, vocabulary: Vocabulary, rules: Host, meanings: Iterable[tuple[str, Value]], problems: Problems
) -> tuple[Invariant, ...]:
    """One whose keys are wrong or empty is left to the schema to report."""
    ids, invariants = by_id(meanings), []
    for id_, entry in entries(tree, SECTION).items():
        if _is_well_formed(entry):
            with problems.gathering():
                invariants.append(check_invariant(id_, _title(entry), entry, rules, vocabulary, ids))
    return tuple(invariants)


def _is_well_formed(entry: Entry) -> bool:
    keys = {field.alias or name for name, field in InvariantModel.model_fields.items()}
    return isinstance(entry.value, Mapping) and all(
        key in keys and not (isinstance(each.value, Scalar) and each.value.is_missing)
        for key, each in entry.value.entries.items()
    )


def _title(entry: Entry) -> str:
    text = entry.value.get("text") if isinstance(entry.value, Mapping) else None
    return " ".join(text.text.split()) if isinstance(text, Scalar) and text.text.strip() else entry.key.text


def described_invariants(invariants: Sequence[Invariant]) -> ComponentGroup:
    origin = "Tested by `workbench verify`. It does not change play."
    return ComponentGroup(
        "Invariants", (), tuple(Component(each.title, (), each.english, origin) for each in invariants)
    )


def watching_rule(invariants: Sequence[Invariant], blank: C) -> Piece[C]:
    """A rule whose text tests the invariants. Put it after the pack's own, so that it runs last at each moment."""
    place = invariants[0].place if invariants else Place(SECTION)
    return Piece(SECTION, SECTION, place, blank, as_effects(invariants), is_changed=False)
