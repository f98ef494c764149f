"""The edits that a table offers: setting a value, and adding, copying or removing a component."""

from dataclasses import replace
from pathlib import Path

from workbench.inputs import scalars
from workbench.inputs.files import read_bytes
from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, Sequence, as_id, as_key, place_of, value_at, with_value
from workbench.inputs.problems import Place, quoted, refusal
from workbench.inputs.sheets.body import id_text
from workbench.inputs.sheets.components import Component
from workbench.inputs.sheets.grid import MOST_ROWS, Cell
from workbench.inputs.sheets.sections import COUNT, NAME, TEXT
from workbench.inputs.sheets.words import ID_HEADINGS, plain_heading
from workbench.tools.authoring.draft import Draft, Edit
from workbench.tools.authoring.homes import Home, Homes, Keys, Sheet
from workbench.tools.authoring.rewriting import plain
from workbench.tools.authoring.spans import NOWHERE
from workbench.tools.authoring.spelling import Words


def set_value(homes: Homes, keys: Keys, value: Node | None) -> Edit:
    """None takes out what the designer wrote, which leaves the inherited value or the default."""
    home, draft = _writable(homes, homes.home_of(keys)), Draft(homes)
    place = home.cell or place_of(homes.tree, *keys)
    if home.sheet and home.component and keys[-1] == NAME and home.columns[0] == home.sheet.reading.layout.key:
        return _renamed(draft, keys[:-1], home.sheet, home.component, _as_cell(value, NAME, place) if value else None)
    if (value := _put(draft, keys, value)) is None:
        return draft.confirmed(homes.tree, place, apart_from=keys)
    return draft.confirmed(with_value(homes.tree, keys, value), place)


def set_values(homes: Homes, values: dict[Keys, Node]) -> Edit:
    """All at once, since the pack may have a mistake with only some of them."""
    draft, wanted = Draft(homes), homes.tree
    for keys, value in values.items():
        wanted = with_value(wanted, keys, _put(draft, keys, value))
    return draft.confirmed(wanted, homes.tree.place)


def _put(draft: Draft, keys: Keys, value: Node | None) -> Node | None:
    """Gives the value as it will be read."""
    home = _writable(draft.homes, draft.homes.home_of(keys))
    place = home.cell or place_of(draft.homes.tree, *keys)
    if home.sheet and home.component:
        value = cell = _as_cell(value, keys[-1], place) if value else None
        if keys[-1] == COUNT:
            copies = scalars.whole_number(value, 0, MOST_ROWS, subject="The count") if value else 1
            value = Scalar(place, str(copies))
            _recount(draft, home.sheet, home.component, copies)
        else:
            for row in home.component.rows:
                draft.text_of(home.sheet).put(row.number, home.columns[0], cell.text if cell else "")
    elif value is None and value_at(home.layer.tree, keys) is None:
        raise refusal(place, "This value is inherited, so it can be changed but not left blank. Type another.")
    else:
        draft.write(home.layer, keys, value)
    return value


def add_component(homes: Homes, group: Keys, name: str, settings: dict[str, Node], *, like: str = "") -> Edit:
    """A copy stays beside its original. Any other goes into the group's sheet, if the studio can write to that."""
    keys, draft = (*group, free_id(homes, group, name)), Draft(homes)
    original = value_at(homes.tree, (*group, like)) if like else None
    new = Mapping(NOWHERE, {})
    if group[0] not in homes.sections or NAME in homes.sections[group[0]].settings:
        new = with_value(new, [NAME], Words(NOWHERE, " ".join(name.split())))
    if isinstance(original, Mapping):
        credits = ("origin", "note") if original.get("origin") else ()  # they are not about the copy
        settings = {key: each.value for key, each in original.entries.items() if key not in (NAME, *credits)} | settings
    for key, value in settings.items():
        new = with_value(new, [key], value)

    home, rest = _home_for_new(homes, group, like), new
    if home.sheet:
        rest = _add_rows(draft, home.sheet, keys[-1], new, home.component)
    if rest.entries or not home.sheet:
        draft.write(home.layer, keys, rest)
    return draft.confirmed(with_value(homes.tree, keys, new), place_of(home.layer.tree, *group))


def remove_component(homes: Homes, keys: Keys) -> Edit:
    draft, is_inherited = Draft(homes), False
    for home in homes.mentions(keys):
        if is_inherited := not homes.is_own(home.layer.file.path):
            break
        _writable(homes, home)
        if home.sheet and home.component:
            draft.text_of(home.sheet).removed.update(row.number for row in home.component.rows)
            draft.list_as_new(home.sheet, but=home.component.id)
        else:
            draft.write(home.layer, keys, None)
    if is_inherited:
        draft.write(_writable(homes, Home(homes.layers[-1])).layer, keys, "remove")
    return draft.confirmed(with_value(homes.tree, keys, None), place_of(homes.tree, *keys))


def with_own_copy(homes: Homes, outside: Path) -> dict[Path, bytes]:
    """The files of a pack that reads a copy, in its own folder, of a sheet that lies elsewhere."""
    draft, copies = Draft(homes), {}
    for sheet in (each for each in homes.sheets if each.path == outside and homes.is_own(each.layer.file.path)):
        copy = sheet.layer.file.path.with_name(outside.name)
        if copy.exists():
            raise refusal(Place(str(copy)), "There is already a file of this name. Rename one of the two.")
        copies[copy] = read_bytes(outside)
        draft.restate(sheet, lambda group: with_value(group, ["file"], outside.name))
    return copies | draft.contents(Place(str(outside)))


def free_id(homes: Homes, group: Keys, name: str, *, but: str = "") -> str:
    if not (id_ := as_id(id_text(name))).strip("-?"):
        raise refusal(None, "Give it a name, with a letter or a digit in it.")
    if id_ != but and value_at(homes.tree, (*group, id_)) is not None:
        raise refusal(None, f"There is already one with the id {quoted(id_)}. Choose another name.")
    return id_


def _writable(homes: Homes, home: Home) -> Home:
    if reason := homes.why_fixed(home):
        raise refusal(home.cell or Place(str(home.path)), reason)
    return home


def _as_cell(value: Node, key: str, place: Place) -> Scalar | None:
    """As the sheet will be read."""
    if isinstance(value, Mapping):
        raise refusal(place, "A cell of a sheet holds one value. Type a number or some words.")
    text = ", ".join(map(scalars.text, value.items)) if isinstance(value, Sequence) else value.text
    text = Cell.of(" ".join(text.split()) if key == NAME else text).text
    return Scalar(place, text) if text else None


def _recount(draft: Draft, sheet: Sheet, component: Component, copies: int) -> None:
    """The rows of one component add up, so the last takes the difference if it can."""
    text, rows = draft.text_of(sheet), component.rows
    if (column := sheet.reading.layout.settings.get(COUNT)) is None:
        text.removed.update(row.number for row in rows[copies:])
        for _ in range(copies - len(rows)):
            text.add(rows[-1].number, {})
        return
    for row in rows:
        had = int(float(row[column].text.replace(",", ".") or 1))
        has = copies if row is rows[-1] else min(had, copies)
        copies -= has
        if has != had:
            text.put(row.number, column, str(has))


def _renamed(draft: Draft, keys: Keys, sheet: Sheet, component: Component, name: Scalar | None) -> Edit:
    """A row's name is its id too, so the entry that holds its effects is renamed with it."""
    homes, text = draft.homes, name.text if name else ""
    new_id = free_id(homes, keys[:-1], text, but=component.id)
    for row in component.rows:
        draft.text_of(sheet).put(row.number, sheet.reading.layout.key, text)
    for home in homes.mentions(keys) if new_id != component.id else ():
        if not homes.is_own(home.layer.file.path):
            raise refusal(component.key.place, "The name joins this row to an inherited component. Copy it instead.")
        if home.sheet:
            draft.list_as_new(sheet, but=component.id)
        else:
            draft.trees[home.path] = _with_id(draft.tree(home.layer), keys, new_id)
    wanted = _with_id(with_value(homes.tree, (*keys, NAME), text), keys, new_id)
    return draft.confirmed(wanted, component.key.place)


def _with_id(tree: Mapping, keys: Keys, new_id: str) -> Mapping:
    group = scalars.mapping(value_at(tree, keys[:-1]) or tree)
    renamed = Entry(Scalar(NOWHERE, new_id), group.entries[as_key(keys[-1])].value)
    entries = (renamed if key == as_key(keys[-1]) else entry for key, entry in group.entries.items())
    return with_value(tree, keys[:-1], replace(group, entries={as_key(each.key.text): each for each in entries}))


def _home_for_new(homes: Homes, group: Keys, like: str) -> Home:
    sheets = (Home(each.layer, each) for each in reversed(homes.sheets) if (each.reading.section.key,) == group)
    near = homes.mentions((*group, like)) if like else sheets
    usable = [each for each in near if homes.is_own(each.layer.file.path) and not homes.why_fixed(each)]
    top = next((each for each in usable if each.sheet), usable[0] if usable else Home(homes.layers[-1]))
    return _writable(homes, top)


def _add_rows(draft: Draft, sheet: Sheet, id_: str, new: Mapping, original: Component | None) -> Mapping:
    """Returns the settings that no column holds."""
    layout, rest, copies = sheet.reading.layout, new, 1
    last = max(each.rows[-1].number for each in ([original] if original else sheet.reading.components))
    cells = {at: "" for at, cell in layout.header.cells.items() if plain_heading(cell.text) in ID_HEADINGS}
    cells[layout.key] = id_
    for key, entry in new.entries.items():
        columns = sheet.columns(key, original) if isinstance(entry.value, Scalar) else []
        text = str(plain(entry.value))
        if key == COUNT and COUNT not in layout.settings and (columns or text == "1"):
            copies = scalars.whole_number(entry.value, 1, MOST_ROWS, subject="The count")
        elif not columns:
            continue
        elif not (original and plain(original.facts.get(key)) == text):
            cells |= dict.fromkeys(columns if key == TEXT else (), "") | {columns[0]: text}
        rest = with_value(rest, [key], None)
    for _ in range(copies):
        draft.text_of(sheet).add(last, cells, is_blank=original is None)
    return rest
