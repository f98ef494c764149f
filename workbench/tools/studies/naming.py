"""Settings and changes in the designer's words, where the pack has any."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from textwrap import shorten

from workbench.engine.contrast import Contrast
from workbench.engine.description import Component, ComponentGroup
from workbench.engine.packs import Pack
from workbench.engine.pieces import entries, name_of
from workbench.engine.variants import game_of, subjects_of, with_changes
from workbench.inputs.nodes import as_id, as_key
from workbench.inputs.packs.changes import parse_change
from workbench.inputs.packs.merge import ENTRY_DEPTH
from workbench.inputs.problems import InputError
from workbench.language.games.pieces import is_trigger
from workbench.tools.studies.dials import Dial, as_read, default_in, value_in

LONGEST_VALUE = 50
NO_EFFECT = "No effect."
PARTS = ("counters", "zones", "boards", "actions", "rules", "words", "numbers", "attributes")  # each holds named things
OF_COUNTERS = {"start": "the starting amount of", "min": "the lower limit on", "max": "the upper limit on"}


@dataclass(frozen=True)
class Alteration:
    """One setting in two packs. Where a pack is silent, it has the value that the pack is played with, if any."""

    path: str
    name: str
    before: str | None
    after: str | None

    @property
    def in_words(self) -> str:
        return _in_words(self.path) if self.name == self.path else self.name

    @property
    def told(self) -> str:
        """Such as "Hill's score goes from 10 to 4"."""
        name = self.in_words
        if self.after is None:
            return f"{name} is taken out"
        if self.before == self.after:
            return f"{name} is {self.after} either way"
        is_brief = self.name == self.path and self.before is not None and len(self.after) <= LONGEST_VALUE
        if not (is_plain(self.after) or is_brief):
            return f"{name} {'is added' if self.before is None else 'changes'}"
        before, after = (
            each and shorten(each, LONGEST_VALUE, placeholder=" ...") for each in (self.before, self.after)
        )
        return f"{name} becomes {after}" if before is None else f"{name} goes from {before} to {after}"

    @property
    def cells(self) -> tuple[str, str]:
        """Before and after, for a table that stands beside the English of whole components and effects."""

        def cell(value: str | None, stand_in: str) -> str:
            if value is None:
                return "(not written)"
            return value if is_plain(value) or self.name == self.path else stand_in

        return cell(self.before, "(as it was)"), cell(self.after, "(added)" if self.before is None else "(changed)")


@dataclass(frozen=True)
class Rereading:
    """A component in English, as `explain` reads it."""

    name: str
    numbers: str  # those that changed
    text: str  # its effect, if that changed
    before: str  # its effect in the first pack, if it had another

    @property
    def now(self) -> str:
        return f"{self.numbers} {self.text}".strip()


def as_words(key: str) -> str:
    return as_key(key).replace("_", " ")


def setting_name(path: str, *packs: Pack) -> str:
    """Such as "Hill's score"."""
    keys = [as_key(key) for key in path.split(".")]
    if keys[0] == "rulings" and len(keys) == ENTRY_DEPTH:
        return f"the ruling on {as_words(keys[1])}"
    return next(filter(None, (_in_component(pack, keys) or _label(pack, keys) for pack in packs)), path)


def _in_words(path: str) -> str:
    """For a setting with no name of its own. Two may come out alike."""
    if " " in (first := path.partition(".")[0]):
        return first
    section, *keys = (as_words(key) for key in path.split(".") if not key.isdecimal())
    if section == "targets" and keys:
        return f"the target for {keys[0]}"
    if section == "counters" and keys[1:] and keys[1] in OF_COUNTERS:
        return f"{OF_COUNTERS[keys[1]]} {keys[0]}"
    whole = f'"{section}"' if section.endswith("s") else f"the {section}"
    if keys and (section in PARTS or keys[1:]):
        whole = f'the {section.removesuffix("s")} "{keys.pop(0)}"' if section != "flow" else whole
    return f'"{keys[-1]}" in {whole}' if keys else whole


def name_in_sentence(path: str, pack: Pack) -> str:
    return name if (name := setting_name(path, pack)) != path else _in_words(path)


def dial_names(dials: Sequence[Dial], pack: Pack) -> list[str]:
    names = [name_in_sentence(dial.path, pack) for dial in dials]
    return [name if names.count(name) == 1 else dial.path for dial, name in zip(dials, names, strict=True)]


def _in_component(pack: Pack, keys: Sequence[str]) -> str:
    vocabulary = game_of(pack).vocabulary
    host = next((each for each in (vocabulary.hosts if vocabulary else ()) if each.section == keys[0]), None)
    names = {id_: name_of(entry) for id_, entry in entries(pack.tree, keys[0]).items()}
    is_listed = host or any(each.section == keys[0] != "boards" for each in pack.design.probes().subjects)
    if not (is_listed and keys[1:] and (name := names.get(as_id(keys[1])))):
        return ""
    if list(names.values()).count(name) > 1:
        name = f"{name} ({as_id(keys[1])})"
    if not (within := keys[ENTRY_DEPTH:]):
        return name
    *outer, last = [as_words(key) for key in within if not key.isdecimal()] or [""]
    if any(trigger.name == within[0] for trigger in host.triggers) if host else is_trigger(within[0]):
        return f'"{last}" in {name}\'s effect' if outer else f"{name}'s effect"
    if within[1:] or not last:
        return ""
    return f'{name}\'s "{last}"' if " " in last else f"{name}'s {last}"


def _label(pack: Pack, keys: Sequence[str]) -> str:
    """A game lists its other numbers by label and not by path. So nudge this one, and see which label follows."""
    if not (present := value_in(pack, keys) or "").isdecimal():
        return ""
    before = {label for label, value in pack.design.describe().settings if value.replace(",", "") == present}
    for nudged in (str(int(present) + 1), str(int(present) - 1)) if before else ():
        with suppress(InputError):
            after = with_changes(pack, [parse_change(f"{'.'.join(keys)}={nudged}")]).design.describe().settings
            labels = [label for label, value in after if label in before and value.replace(",", "") == nudged]
            return f'"{labels[0]}"' if len(labels) == 1 else ""
    return ""


def alterations(content: Sequence[Contrast], first: Pack, second: Pack) -> list[Alteration]:
    settings, found = [as_read(first), as_read(second)] if content else [], []
    for each in content:
        keys = [as_key(key) for key in each.path.split(".")]
        before, after = (
            default_in(own, keys) or None if value is None else value
            for own, value in zip(settings, (each.first, each.second), strict=True)
        )
        found.append(Alteration(each.path, setting_name(each.path, first, second), before, after))
    return found


def told(found: Sequence[Alteration]) -> list[str]:
    return list(dict.fromkeys(each.told for each in found))


def is_plain(value: str | None) -> bool:
    """Whether a sentence can hold it."""
    return value is not None and not value.startswith(("{", "["))


def new_effects(first: Pack, second: Pack) -> list[str]:
    names = {each.name for each in subjects_of(second)}  # a game also describes things that have no effects
    changed = (each for each in rereadings(first, second) if each.text and each.name in names)
    return [f"{each.name} then reads: {each.text}" for each in changed]


def rereadings(first: Pack, second: Pack) -> Iterator[Rereading]:
    before = {(group.title, each.name): each for group, each in _components(first)}
    unchanged = {(group.title, each) for group, each in _components(first)}  # names need not be unique
    for group, now in _components(second):
        if (group.title, now) in unchanged:
            continue
        if (old := before.get((group.title, now.name))) is None:
            numbers = (f"{column}: {number}." for column, number in zip(group.columns, now.numbers, strict=True))
            yield Rereading(now.name, " ".join(numbers), now.text, "")
        elif (old.numbers, old.text) != (now.numbers, now.text):
            pairs = zip(group.columns, old.numbers, now.numbers, strict=False)
            numbers = (f"{column}: {other}, from {one}." for column, one, other in pairs if one != other)
            texts = ("", "") if old.text == now.text else (now.text or NO_EFFECT, old.text or NO_EFFECT)
            yield Rereading(now.name, " ".join(numbers), *texts)


def _components(pack: Pack) -> list[tuple[ComponentGroup, Component]]:
    return [(group, each) for group in pack.design.describe().groups for each in group.components]
