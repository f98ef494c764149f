"""What an edit changed."""

import re
from dataclasses import dataclass

from workbench.engine.contrast import COMPONENT_LABELS, PACK_LABELS, Contrast, contrasts, inline
from workbench.engine.packs import Pack
from workbench.engine.variants import game_of
from workbench.inputs.nodes import Mapping, Node
from workbench.tools.compare.page import MOST_NAMED
from workbench.tools.studies.naming import Alteration, Rereading, alterations, rereadings, told
from workbench.tools.studies.showing import some

Keys = tuple[str, ...]


@dataclass(frozen=True)
class Changes:
    played: list[Contrast]
    components: list[Rereading]
    settings: list[Alteration]  # labels too


def changes_between(first: Pack, second: Pack) -> Changes:
    played = contrasts(first, second)
    settings = alterations([*played, *_label_contrasts(first, second)], first, second)
    return Changes(played, list(rereadings(first, second)) if played else [], settings)


def in_brief(first: Pack, second: Pack) -> str:
    if game_of(first) is not game_of(second):
        return "The pack is now for another game."
    found = told(alterations([*contrasts(first, second), *_label_contrasts(first, second)], first, second))
    return re.sub("^the ", "The ", f"{some(found, MOST_NAMED)}.") if found else "No setting changed."


def _label_contrasts(first: Pack, second: Pack) -> list[Contrast]:
    """Names, notes and targets, which change no game."""
    one, other = _labels(first.tree), _labels(second.tree)
    shared = (keys for keys in one | other if keys[0] == "targets" or (keys in one and keys in other))
    found = (Contrast(".".join(keys), one.get(keys), other.get(keys)) for keys in shared)
    return [each for each in found if each.first != each.second]


def _labels(tree: Mapping) -> dict[Keys, str | None]:
    """Every label that the pack and its components could have."""
    nodes: dict[Keys, Node | None] = {(label,): tree.get(label) for label in PACK_LABELS if label != "targets"}
    for key, section in tree.entries.items():
        if key == "targets" and isinstance(section.value, Mapping):
            nodes |= {(key, figure): entry.value for figure, entry in section.value.entries.items()}
        elif key not in PACK_LABELS and isinstance(section.value, Mapping):
            for id_, entry in section.value.entries.items():
                if isinstance(entry.value, Mapping):
                    nodes |= {(key, id_, label): entry.value.get(label) for label in COMPONENT_LABELS}
    return {keys: None if node is None else inline(node) for keys, node in nodes.items()}
