"""Turns a token made `per_wizard` into one token for each wizard. It works on the tree before it is checked."""

from contextlib import suppress
from dataclasses import dataclass

from workbench.engine.pieces import entries
from workbench.inputs import scalars
from workbench.inputs.nodes import Entry, Mapping, Scalar, as_key
from workbench.inputs.problems import InputError


@dataclass(frozen=True)
class Version:
    family: str
    wizard: str


def versions(tree: Mapping) -> dict[str, Version]:
    families = [family for family, entry in entries(tree, "tokens").items() if _is_per_wizard(entry)]
    return {f"{family}-{wizard}": Version(family, wizard) for family in families for wizard in entries(tree, "wizards")}


def _is_per_wizard(entry: Entry) -> bool:
    with suppress(InputError):
        flag = entry.value.get("per_wizard") if isinstance(entry.value, Mapping) else None
        return flag is not None and scalars.yes_or_no(flag)
    return False


def expand(tree: Mapping) -> Mapping:
    """The tree with every version written out. What a pack says of one version overrides its family."""
    section, tokens = tree.entries.get("tokens"), entries(tree, "tokens")
    if section is None or not tokens:
        return tree
    for version_id, version in versions(tree).items():
        family = tokens[version.family]
        own = tokens.get(version_id, Entry(Scalar(family.key.place, version_id), Mapping(family.key.place, {})))
        if isinstance(family.value, Mapping) and isinstance(own.value, Mapping):
            shared = {key: entry for key, entry in family.value.entries.items() if key not in ("name", "per_wizard")}
            tokens[version_id] = Entry(own.key, Mapping(own.value.place, shared | own.value.entries))
    expanded = Mapping(section.value.place, {as_key(key): entry for key, entry in tokens.items()})
    return Mapping(tree.place, tree.entries | {"tokens": Entry(section.key, expanded)})
