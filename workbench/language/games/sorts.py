"""A game's own sections, written out as the sections that every game has.

`sorts` says what each entry of a section such as `wizards` makes. `settings` names sections of plain values, and a rule
stands one in by its path, as in `limits.hand`.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

from workbench.inputs import scalars
from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, Sequence, as_id, as_key, value_at, with_value
from workbench.inputs.problems import Problems, quoted, refusal, suggestion
from workbench.language.games.boards import entries_of, listed_in
from workbench.language.games.models import DieModel, GameModel, MomentModel, RoleModel, SortModel, as_far_as_sound
from workbench.language.games.pieces import SECTIONS, is_trigger

HOMES = {"card": "cards", "token": "tokens", "die": "dice", "space": "boards", "role": "roles", "rule": "rules"}
_PIECE_KEYS = DieModel.model_fields.keys() - RoleModel.model_fields.keys()
_ORIGINS = ("sketch", "published", "ours", "yours")


@dataclass(frozen=True)
class Source:
    """The entry that a component was made from."""

    section: str
    id: str
    noun: str
    role: str = ""  # without which it stays in the box


@dataclass
class Sorted:
    tree: Mapping
    sources: dict[tuple[str, str], Source] = field(default_factory=dict)  # by the section and id that each now has


def sorts_of(tree: Mapping) -> dict[str, SortModel]:
    return {as_key(id_): as_far_as_sound(SortModel, each.value) for id_, each in entries_of(tree, "sorts").items()}


def settings_of(tree: Mapping) -> list[str]:
    return [as_key(getattr(each, "text", "")) for each in listed_in(tree.get("settings"))]


def sorted_out(written: Mapping, problems: Problems) -> Sorted:
    tree = _with_settings(written, problems)
    sorts = sorts_of(tree)
    result = Sorted(Mapping(tree.place, {key: each for key, each in tree.entries.items() if key not in sorts}))
    for section, sort in sorts.items():
        with problems.gathering():
            _write_out(result, tree, section, sort, problems)
    for section in (*SECTIONS, "roles", "rules"):
        for entry in entries_of(result.tree, section).values():
            if isinstance(entry.value, Mapping) and _has_origin(entry.value):
                result.tree = with_value(result.tree, (section, entry.key.text, "origin"), None)
    return result


def _has_origin(entry: Mapping) -> bool:
    """As other packs have it: whose idea this is. With any other value it is an attribute."""
    return getattr(entry.get("origin"), "text", "").strip().casefold() in _ORIGINS


def versions(tree: Mapping, section: str) -> dict[str, tuple[str, str]]:
    """An entry with `per_wizard: yes` has a version for each wizard. Gives the family and the role of each, by id."""
    found: dict[str, tuple[str, str]] = {}
    for roles, sort in sorts_of(tree).items():
        for id_, entry in entries_of(tree, section).items() if "role" in made_by(sort) else ():
            flag = value_at(entry.value, (f"per_{sort.one}",))
            if flag is not None and scalars.yes_or_no(flag, subject=f"`per_{sort.one}`"):
                found |= {f"{id_}-{role}": (id_, role) for role in entries_of(tree, roles)}
    return found


def made_by(sort: SortModel) -> list[str]:
    return [scalars.one_of(each, HOMES, "thing to make") for each in listed_in(sort.makes)] or ["card"]


def _entries(tree: Mapping, section: str, sort: SortModel) -> Iterator[tuple[Entry, list[str], str]]:
    """Each with all its keys, its further tags, and the role that brings it."""
    written, made = entries_of(tree, section), versions(tree, section)
    if (whole := tree.get(section)) is not None:
        scalars.mapping(whole, subject=quoted(section))
    flags = {as_key(f"per_{each.one}") for each in sorts_of(tree).values()}
    usual = scalars.mapping(sort.each, subject="`each`").entries if sort.each else {}

    def keys(id_: str) -> dict[str, Entry]:
        own = scalars.mapping(written[id_].value, subject=quoted(id_)) if id_ in written else Mapping(tree.place, {})
        left_out = flags | ({"origin"} if _has_origin(own) else set())
        return {key: each for key, each in own.entries.items() if key not in left_out}

    for id_, entry in written.items():
        own = {version: role for version, (family, role) in made.items() if family == id_}
        for version, role in own.items():
            shared = {key: each for key, each in keys(id_).items() if key != "name"}
            named = written[version].key if version in written else Scalar(entry.key.place, version)
            yield Entry(named, Mapping(entry.value.place, usual | shared | keys(version))), [id_], role
        if not own and id_ not in made:
            yield Entry(entry.key, Mapping(entry.value.place, usual | keys(id_))), [], id_ * ("role" in made_by(sort))


def _write_out(result: Sorted, tree: Mapping, section: str, sort: SortModel, problems: Problems) -> None:
    makes = made_by(sort)
    if "space" in makes and not sort.board:
        raise refusal(tree.entries["sorts"].key.place, f"Say under `board:` where the {section} lie, as spaces.")
    moments = {
        as_key(id_): as_far_as_sound(MomentModel, each.value) for id_, each in entries_of(tree, "moments").items()
    }

    def carrier(key: str) -> str:
        """Of the things that an entry makes, the first that can have this text."""
        allowed = [as_key(getattr(each, "text", "")) for each in listed_in(moments[key].of)] if key in moments else []
        return next((each for each in makes if each in allowed), makes[0])

    for entry, tags, role in _entries(tree, section, sort):
        assert isinstance(entry.value, Mapping)
        place, id_ = entry.key.place, as_id(entry.key.text)
        for needed in listed_in(sort.needs):
            if (name := as_key(scalars.text(needed))) not in entry.value.entries:
                meant = get_close_matches(name, entry.value.entries, 1)
                fix = f"Is that what `{meant[0]}` should be?" if meant else "Add it."
                problems.add(place, f"{quoted(entry.key.text)} needs `{name}`. {fix}")
        for made in makes:
            home, key = HOMES[made], entry.key
            own = {
                name: each
                for name, each in entry.value.entries.items()
                if (carrier(name) == made if is_trigger(name) else home in SECTIONS or name not in _PIECE_KEYS)
            }
            is_taken = any(id_ in entries_of(result.tree, each) for each in SECTIONS)
            if home in SECTIONS and (id_.isdecimal() or is_taken):
                key = Scalar(place, f"{sort.one}-{id_}")
                own.setdefault("name", Entry(Scalar(place, "name"), Scalar(place, entry.key.text.title())))
            names = [*tags, *[section] * (section not in SECTIONS), *[id_] * (key is not entry.key)]
            all_tags = (*listed_in(entry.value.get("tags")), *(Scalar(place, each) for each in names))
            own["tags"] = Entry(Scalar(place, "tags"), Sequence(place, all_tags))
            path = (home, sort.board, "spaces") if made == "space" else (home,)
            group = value_at(result.tree, path)
            entries = {**getattr(group, "entries", {}), as_key(key.text): Entry(key, Mapping(entry.value.place, own))}
            result.tree = with_value(result.tree, path, Mapping(place, entries))
            result.sources[home, as_id(key.text)] = Source(section, id_, sort.one, role)


def _with_settings(tree: Mapping, problems: Problems) -> Mapping:
    sections = settings_of(tree)
    if not sections:
        return tree
    used: set[tuple[str, ...]] = set()

    def filled(node: Node, key: str = "") -> Node:
        """Only where a whole section can be meant is a bare name taken for one."""
        if isinstance(node, Mapping):
            entries = {key: replace(each, value=filled(each.value, key)) for key, each in node.entries.items()}
            return Mapping(node.place, entries)
        if isinstance(node, Sequence):
            return Sequence(node.place, tuple(map(filled, node.items)))
        path = tuple(map(as_key, node.text.split(".")))
        if path[0] not in sections or not (path[1:] or key in ("players", "drawn")):
            return node
        used.add(path)
        if (value := value_at(tree, path)) is None:
            raise refusal(node.place, f"There is no setting {quoted(node.text)}. Add it, or name another.")
        return value

    rules = {key: each for key, each in tree.entries.items() if key not in sections}
    result = filled(Mapping(tree.place, rules))
    for section in sections:
        if section in GameModel.model_fields:
            problems.add(tree.entries["settings"].key.place, f"`{section}` is a key of every game. Pick another name.")
        elif section in tree.entries:
            _refuse_unused(tree.entries[section], (section,), used, problems)
    assert isinstance(result, Mapping)
    return result


def _refuse_unused(entry: Entry, path: tuple[str, ...], used: set[tuple[str, ...]], problems: Problems) -> None:
    if path in used:
        return
    if isinstance(entry.value, Mapping) and any(each[: len(path)] == path for each in used):
        for key, inner in entry.value.entries.items():
            _refuse_unused(inner, (*path, key), used, problems)
        return
    beside = sorted(
        each[len(path) - 1] for each in used if each[: len(path) - 1] == path[:-1] and each[len(path) - 1 :]
    )
    problems.add(entry.key.place, f"No rule reads {quoted('.'.join(path))}. {suggestion(path[-1], beside)}")
