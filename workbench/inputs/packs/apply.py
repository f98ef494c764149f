"""Changes made to a resolved pack. A change adjusts what is there, and never invents a component."""

from collections.abc import Callable, Collection, Iterable, Iterator

from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, Sequence, as_id, as_key
from workbench.inputs.packs.changes import Change
from workbench.inputs.packs.merge import ENTRY_DEPTH, SECTION_DEPTH, component_ids, holds_rules, is_removal
from workbench.inputs.problems import InputError, Problems, quoted, refusal, suggestion

FIXED_KEYS = ("extends", "format", "game", "sheets")

ImpliedIds = Callable[[Mapping, str], Collection[str]]


def apply_changes(tree: Mapping, changes: Iterable[Change], implied_ids: ImpliedIds, problems: Problems) -> Mapping:
    """The tree with every sound change made, in order. The others go into `problems`."""
    made: dict[tuple[str, ...], Change] = {}  # by its path and by every start of its path
    for change in (single for given in changes for single in single_changes(given, tree)):
        with problems.gathering():
            _check_allowed(change, made, tree)
            tree = _Edit(tree, change, implied_ids).in_mapping(tree, depth=0)
            path = comparable_path(change)
            made.update({path[:length]: change for length in range(1, len(path) + 1)})
    return tree


def single_changes(change: Change, tree: Mapping | None = None) -> Iterator[Change]:
    """Spell out `tokens.ID={count: 3}`, so that it merges as it would in a file."""
    if _is_a_group(change, tree) and isinstance(change.value, Mapping) and change.value.entries:
        for entry in change.value.entries.values():
            yield from single_changes(Change((*change.path, entry.key.text), entry.value, entry.key.place), tree)
    else:
        yield change


def _is_a_group(change: Change, tree: Mapping | None) -> bool:
    return len(change.path) <= (SECTION_DEPTH if tree and holds_rules(tree, change.path[0]) else ENTRY_DEPTH)


def _check_allowed(change: Change, made: dict[tuple[str, ...], Change], tree: Mapping) -> None:
    path, shown = comparable_path(change), quoted(".".join(change.path))
    if path[0] in FIXED_KEYS:
        raise refusal(change.place, f"`{path[0]}` cannot be changed this way. Edit the pack's file.")
    if _is_a_group(change, tree) and isinstance(change.value, Mapping):
        raise refusal(change.place, f"Setting {shown} to an empty group changes nothing. Name a setting inside it.")
    if path[0] == "targets" and len(path) > ENTRY_DEPTH and not path[ENTRY_DEPTH].isdecimal():
        message = "A target has no settings inside. Write it as in `targets.turns=40..80` or `targets.stall_rate=1`."
        raise refusal(change.place, message)
    if earlier := made.get(path):
        if comparable_path(earlier) == path:
            raise refusal(change.place, f"{shown} is set twice, here and by {earlier.place}. Keep one.")
        raise refusal(change.place, f"Setting {shown} would undo {earlier.place}. Keep one.")


def comparable_path(change: Change) -> tuple[str, ...]:
    return tuple(part.lstrip("0") if part.isdecimal() else as_key(part) for part in change.path)


def _first_number_key(node: Node) -> str:
    entries = node.entries.items() if isinstance(node, Mapping) else ()
    return next(
        (key for key, entry in entries if isinstance(entry.value, Scalar) and entry.value.text.isdigit()), "name"
    )


class _Edit:
    """One change on its way down the tree. `depth` is how many parts of its path have been followed."""

    def __init__(self, tree: Mapping, change: Change, implied_ids: ImpliedIds) -> None:
        self.tree = tree
        self.change = change
        self.path = change.path
        self.implied_ids = implied_ids
        self._is_rule = holds_rules(tree, change.path[0])

    def in_mapping(self, node: Mapping, depth: int) -> Mapping:
        key = as_key(self.path[depth])
        entries = dict(node.entries)
        is_last = depth == len(self.path) - 1
        if key not in entries:
            self._check_may_add(node, depth)
            entries[key] = Entry(Scalar(self.change.place, self.path[depth]), Mapping(self.change.place, {}))
        entry = entries[key]
        if not is_last:
            entries[key] = Entry(entry.key, self._in_node(entry.value, depth + 1))
        elif depth == SECTION_DEPTH and self._is_rule and is_removal(self.change.value):
            del entries[key]
        elif depth == SECTION_DEPTH and as_id(key) in component_ids(node) and not self._is_rule:
            if not is_removal(self.change.value):
                example = ".".join((*self.path, _first_number_key(entry.value)))
                raise self._refusal(f"{self._followed(depth + 1)} is a group of settings. Name one, as in `{example}`.")
            del entries[key]
        else:
            entries[key] = Entry(Scalar(self.change.place, entry.key.text), self.change.value)
        return Mapping(node.place, entries)

    def _in_node(self, node: Node, depth: int) -> Node:
        if isinstance(node, Mapping):
            return self.in_mapping(node, depth)
        if isinstance(node, Sequence):
            return self._in_sequence(node, depth)
        raise self._refusal(
            f"{self._followed(depth)} is a single value, with no {quoted(self.path[depth])} inside. End the path there."
        )

    def _in_sequence(self, node: Sequence, depth: int) -> Sequence:
        items = list(node.items)
        positions = [str(position) for position in range(1, len(items) + 1)]
        if (position := self.path[depth].lstrip("0")) not in positions:
            fix = f"Give a position from 1 to {len(items)}." if items else "It is empty, so set the whole list."
            raise self._refusal(f"{self._followed(depth)} is a list with no item {quoted(self.path[depth])}. {fix}")
        index = positions.index(position)
        items[index] = self.change.value if depth == len(self.path) - 1 else self._in_node(items[index], depth + 1)
        return Sequence(node.place, tuple(items))

    def _check_may_add(self, node: Mapping, depth: int) -> None:
        """A last key may be new, since the game's schema judges it next."""
        part, is_last = self.path[depth], depth == len(self.path) - 1
        known = [entry.key.text for entry in node.entries.values()]
        if depth == 0:
            # A pack that keeps every default has no `rulings` to add to.
            if len(self.path) > ENTRY_DEPTH and as_id(self.path[1]) not in self._implied():
                raise self._refusal(f"The pack has no section {quoted(part)}. {self._elsewhere() or self._sections()}")
        elif depth == SECTION_DEPTH:
            holds_components = bool(known) and len(component_ids(node)) == len(known)
            if self._is_rule:  # a new action or part of the score changes the game, but a new number is a typo
                holds_components = as_key(self.path[0]) == "numbers" or is_removal(self.change.value)
            if is_last and not holds_components:
                return
            if is_last or as_id(part) not in self._implied():
                fix = self._elsewhere() or suggestion(as_id(part), [*map(as_id, known), *sorted(self._implied())])
                raise self._refusal(f"There is no {quoted(part)} in {self._followed(depth)}. {fix}")
        elif not is_last:
            raise self._refusal(f"There is no {quoted(part)} in {self._followed(depth)}. {suggestion(part, known)}")

    def _implied(self) -> Collection[str]:
        return () if len(self.path) <= ENTRY_DEPTH else self.implied_ids(self.tree, as_key(self.path[0]))

    def _elsewhere(self) -> str:
        """Advice for an id that belongs to another section."""
        for entry in self.tree.entries.values():
            if isinstance(entry.value, Mapping) and entry.value.get(self.path[1]) is not None:
                path = ".".join((entry.key.text, *self.path[1:]))
                return f"{quoted(self.path[1])} is in `{entry.key.text}`. Did you mean `{path}`?"
        return ""

    def _sections(self) -> str:
        sections = [entry.key.text for entry in self.tree.entries.values() if isinstance(entry.value, Mapping)]
        return suggestion(self.path[0], sections)

    def _followed(self, depth: int) -> str:
        return quoted(".".join(self.path[:depth]))

    def _refusal(self, message: str) -> InputError:
        return refusal(self.change.place, message)
