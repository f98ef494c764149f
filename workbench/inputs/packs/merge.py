"""A pack laid over the one that it extends.

Three levels merge: the pack, its sections (`tokens`) and their entries (`tokens.ID`).
Anything deeper, and any list or single value, is replaced whole. In a game with a `flow`, so is each entry that is a
rule rather than some settings, and a board's `spaces` merge as a section does.
"""

from dataclasses import replace
from difflib import get_close_matches

from workbench.inputs.files import check_section_size
from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, as_id, as_key
from workbench.inputs.problems import Problems, quoted, refusal, suggestion

# How many keys lead to a mapping of each kind.
SECTION_DEPTH = 1
ENTRY_DEPTH = 2
_RULE_SECTIONS = ("actions", "flow", "numbers", "scoring")


def holds_rules(pack: Mapping, section: str) -> bool:
    return "flow" in pack.entries and as_key(section) in _RULE_SECTIONS


def _replace_rules(base: Mapping, child: Mapping, problems: Problems) -> Mapping:
    entries = dict(base.entries)
    for key, entry in child.entries.items():
        if not is_removal(entry.value):
            entries[key] = entry
        elif not entries.pop(key, None):
            fix = suggestion(key, base.entries)
            problems.add(entry.key.place, f"There is no inherited {quoted(entry.key.text)} to remove. {fix}")
    return Mapping(child.place, entries)


def merge(base: Mapping, child: Mapping, problems: Problems, depth: int = 0, *, is_board: bool = False) -> Mapping:
    if depth == SECTION_DEPTH:
        check_section_size((base.entries | child.entries).values())
    entries = dict(base.entries)
    for key, entry in child.entries.items():
        inherited = base.entries.get(key)
        if inherited is None:
            with problems.gathering():
                if depth == SECTION_DEPTH and not entry.key.place.cell:  # a sheet has checked its own names
                    _check_new_entry(entry, base)
                entries[key] = entry
        elif depth == SECTION_DEPTH and is_removal(entry.value) and isinstance(inherited.value, Mapping):
            del entries[key]
        else:
            value = entry.value
            if isinstance(inherited.value, Mapping) and isinstance(value, Mapping):
                if depth == 0 and holds_rules(base, key):
                    value = _replace_rules(inherited.value, value, problems)
                elif depth < ENTRY_DEPTH:
                    are_boards = is_board or (depth == 0 and key == "boards" and "flow" in base.entries)
                    value = merge(inherited.value, value, problems, depth + 1, is_board=are_boards)
                elif is_board and key == "spaces":
                    value = merge(inherited.value, value, problems, SECTION_DEPTH)
            # The first spelling, but the latest place: that is the file which the user is editing.
            entries[key] = Entry(replace(entry.key, text=inherited.key.text), value)
    return Mapping(child.place, entries)


def is_removal(node: Node) -> bool:
    return isinstance(node, Scalar) and as_key(node.text) == "remove"


def component_ids(section: Mapping) -> list[str]:
    """The ids of the entries that have settings of their own. A section of rulings has none."""
    return [as_id(key) for key, entry in section.entries.items() if isinstance(entry.value, Mapping)]


def _check_new_entry(entry: Entry, section: Mapping) -> None:
    inherited = component_ids(section)
    new_id, shown = as_id(entry.key.text), quoted(entry.key.text)
    if inherited and is_removal(entry.value):
        raise refusal(entry.key.place, f"There is no inherited {shown} to remove. {suggestion(new_id, inherited)}")
    if not _looks_like_an_adjustment(entry.value) or any(new_id.startswith(f"{known}-") for known in inherited):
        return
    if nearest := get_close_matches(new_id, inherited, n=1):
        raise refusal(
            entry.key.place,
            f"{shown} is not in the pack that this one extends. Did you mean `{nearest[0]}`? "
            "To make it a new one, give it a `name:`.",
        )


def _looks_like_an_adjustment(node: Node) -> bool:
    return (
        isinstance(node, Mapping)
        and not node.entries.keys() & {"name", "text"}
        and all(isinstance(entry.value, Scalar) for entry in node.entries.values())
    )
