"""Catches a row that was meant for a component of the pack, and would otherwise become a blank beside it."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from workbench.inputs.nodes import Mapping, Scalar, as_id
from workbench.inputs.sheets.components import Component
from workbench.inputs.sheets.sections import NAME, Section
from workbench.inputs.sheets.words import plain

ALIKE = 0.75
ALIKE_IF_SHORT = 0.66  # one wrong letter in three
SHORT = 3
LONGEST_COMPARED = 40


def spellings(components: Mapping, section: Section) -> Iterator[tuple[str, str]]:
    """Each way to write a component, with its id."""
    for key, entry in components.entries.items():
        yield _core(key, section), as_id(key)
        if isinstance(entry.value, Mapping) and isinstance(name := entry.value.get(NAME), Scalar):
            yield _core(name.text, section), as_id(key)


def lookalike(component: Component, known: dict[str, str], section: Section) -> str | None:
    """The id that a new component may have been meant to have. `known` holds ids by spelling."""
    for written in (component.key, component.facts.get(NAME, component.key)):
        if not (core := _core(written.text, section)):
            continue
        # `Trap 1` and `Trap 2` are a series, not a slip.
        series = _without_digits(core)
        others = [other for other in known if other == core or _without_digits(other) != series]
        if nearest := get_close_matches(core, others, 1, ALIKE_IF_SHORT if len(core) <= SHORT else ALIKE):
            return known[nearest[0]]
        if series in known:  # `Trap 2` beside a plain `Trap` may well be meant as a copy of it
            return known[series]
    return None


def _core(name: str, section: Section) -> str:
    """`The Pit` and `Pit area` are both `pit`."""
    return " ".join(word for word in plain(name).split() if word not in ("the", *section.nouns))[:LONGEST_COMPARED]


def _without_digits(core: str) -> str:
    return re.sub(r"\d+", "", core).strip()
