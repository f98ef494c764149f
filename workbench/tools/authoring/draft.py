"""Changes to a pack's files, held back until the pack has been read with them and found to say what was meant."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from workbench.engine.packs import Pack, load_pack
from workbench.inputs.files import as_if_saved, read_bytes
from workbench.inputs.nodes import Mapping, Node, Scalar, Sequence, as_id, value_at, with_value
from workbench.inputs.packs.lineage import Layer
from workbench.inputs.problems import InputError, Place, Problem, refusal
from workbench.inputs.sheets.body import id_text
from workbench.inputs.sheets.join import SHEETS
from workbench.tools.authoring.homes import Homes, Keys, Sheet
from workbench.tools.authoring.rewriting import edited, plain
from workbench.tools.authoring.saved_text import SavedText
from workbench.tools.authoring.sheet_text import SheetText
from workbench.tools.authoring.spans import NOWHERE

TOO_UNUSUAL = "The studio cannot change just this, and nothing else, as the file is written. Change it in the text."


@dataclass(frozen=True)
class Edit:
    contents: dict[Path, bytes]  # of the files that change
    pack: Pack  # as it will then be


class Draft:
    def __init__(self, homes: Homes) -> None:
        self.homes = homes
        self.trees: dict[Path, Mapping] = {}
        self.sheets: dict[Path, SheetText] = {}

    def tree(self, layer: Layer) -> Mapping:
        return self.trees.get(layer.file.path, layer.tree)

    def write(self, layer: Layer, keys: Keys, value: Node | str | None) -> None:
        if value is not None or value_at(self.tree(layer), keys) is not None:
            self.trees[layer.file.path] = with_value(self.tree(layer), keys, value)

    def text_of(self, sheet: Sheet) -> SheetText:
        if sheet.path not in self.sheets:
            self.sheets[sheet.path] = SheetText(SavedText.of(read_bytes(sheet.path)).text)
        return self.sheets[sheet.path]

    def restate(self, sheet: Sheet, change: Callable[[Mapping], Mapping]) -> None:
        """Changes what the pack says about a sheet, under `sheets`."""

        def restated(node: Node) -> Node:
            if isinstance(node, Sequence):
                return replace(node, items=tuple(map(restated, node.items)))
            group = node if isinstance(node, Mapping) else with_value(Mapping(node.place, {}), ["file"], node)
            if group.get("file") is None or value_at(group, ["file"]) != sheet.reading.source.file:
                return node
            group = change(group)
            return group.entries["file"].value if isinstance(node, Scalar) and len(group.entries) == 1 else group

        keys = SHEETS, sheet.reading.section.key
        if stated := value_at(self.tree(sheet.layer), keys):
            self.write(sheet.layer, keys, restated(stated))

    def list_as_new(self, sheet: Sheet, ids: Iterable[str] = (), *, but: str = "") -> None:
        def relisted(group: Mapping) -> Mapping:
            old = group.get("new")
            names = [each for each in (old.items if isinstance(old, Sequence) else [old]) if isinstance(each, Scalar)]
            kept = [*(each for each in names if as_id(id_text(each.text)) != but), *(Scalar(NOWHERE, i) for i in ids)]
            return group if kept == names else with_value(group, ["new"], Sequence(NOWHERE, (*kept,)) if kept else None)

        self.restate(sheet, relisted)

    def confirmed(self, wanted: Mapping, place: Place, *, apart_from: Keys = ()) -> Edit:
        """Raises InputError if the pack would have a mistake, or would differ from `wanted`."""
        try:
            edit = self._tried(place)
        except InputError:
            if not self._settle_lookalikes(place):
                raise
            edit = self._tried(place)
        trees = [with_value(each, apart_from, None) if apart_from else each for each in (wanted, edit.pack.tree)]
        if plain(trees[0]) != plain(trees[1]):
            raise refusal(place, TOO_UNUSUAL)
        return edit

    def contents(self, place: Place) -> dict[Path, bytes]:
        contents = {}
        for path in (*self.sheets, *self.trees):
            saved = SavedText.of(old := read_bytes(path))
            text = self.sheets[path].text if path in self.sheets else edited(saved.text, self.trees[path])
            if text is None:
                raise refusal(place, TOO_UNUSUAL)
            if (new := saved.with_text(text)) != old:
                contents[path] = new
        return contents

    def _tried(self, place: Place) -> Edit:
        contents = self.contents(place)
        try:
            with as_if_saved(contents):
                return Edit(contents, load_pack(self.homes.reference))
        except InputError as error:
            raise InputError(*(_in_saved_file(problem, contents) for problem in error.problems)) from None

    def _settle_lookalikes(self, place: Place) -> bool:
        """A sheet refuses a name that is like another as a likely slip. After an edit made here, it is none."""
        with as_if_saved(self.contents(place)):
            after = Homes(self.homes.reference, self.homes.is_own).sheets
        alike = [(old, new.reading.lookalikes) for old, new in zip(self.homes.sheets, after, strict=True)]
        for sheet, ids in alike:
            self.list_as_new(sheet, ids)
        return any(ids for _, ids in alike)


def _in_saved_file(problem: Problem, contents: dict[Path, bytes]) -> Problem:
    """The designer never sees a refused draft, whose lines may have moved."""
    place = problem.place
    if place is None or place.cell or not (line := place.line) or Path(place.source) not in contents:
        return problem
    lines = SavedText.of(read_bytes(Path(place.source))).text.split("\n")
    same = (number for number, text in enumerate(lines, 1) if text == place.line_text)
    return replace(problem, place=replace(place, line=min(same, key=lambda number: abs(number - line), default=line)))
