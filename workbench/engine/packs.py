"""From a reference to a checked pack: `inputs` makes one tree of its files, and its game reads that."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import get_args, get_origin

from workbench.engine.contract import Design, Game
from workbench.engine.invariants import InvariantModel
from workbench.engine.registry import find_game, shorthand_key
from workbench.engine.schema import PackModel
from workbench.engine.targets import pointless_targets, targets_of
from workbench.inputs.drawn import LOOK_KEYS, Drawn
from workbench.inputs.fields import FieldKind
from workbench.inputs.nodes import Mapping, place_of
from workbench.inputs.packs.apply import apply_changes
from workbench.inputs.packs.changes import Change
from workbench.inputs.packs.lineage import Layer, read_lineage
from workbench.inputs.packs.locate import CONTENT, shipped_packs
from workbench.inputs.packs.resolve import game_name, resolve
from workbench.inputs.problems import InputError, Place, Problem, Problems, refusal
from workbench.inputs.schema import Model
from workbench.inputs.sheets.reading import account
from workbench.inputs.sheets.sections import Section


@dataclass(frozen=True, eq=False)
class Origin:
    """What a pack is an edit of: the last shipped pack that it extends, or else the first file of its lineage."""

    layers: tuple[Layer, ...]


@dataclass(frozen=True)
class Pack:
    name: str  # the reference as it was given
    tree: Mapping  # with `extends` and every change applied, so it can be written out as a pack of its own
    design: Design
    lineage: tuple[str, ...]  # the shipped names or paths that it was built from, base first
    notes: tuple[str, ...] = ()  # what was read from each spreadsheet, and what was not
    doubts: tuple[Problem, ...] = ()  # where its files may not mean what was read
    origin: Origin | None = dataclasses.field(default=None, compare=False)

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return *self.doubts, *self.design.warnings


def load_pack(
    reference: str, changes: Sequence[Change] = (), *, relative_to: Path | None = None, named_at: Place | None = None
) -> Pack:
    """Load a pack, or raise all of its faults together.

    When a file holds the reference, `relative_to` is that file's folder and `named_at` is the place in it.
    """
    problems = Problems()
    with problems.gathering():
        layers = read_lineage(reference, relative_to, named_at, shorthand_key, problems)
        return build_pack(reference, layers, changes, problems)
    raise InputError(*sorted(problems.found, key=_reading_order))


def build_pack(name: str, layers: list[Layer], changes: Sequence[Change], problems: Problems) -> Pack:
    """The pack that the layers make. Raises its faults together with any already in `problems`."""
    doubts = tuple(doubt for layer in layers for doubt in layer.doubts)
    with problems.gathering():
        game = find_game(game_name(layers, problems))
        check_takes_changes(game, changes)
        _refuse_rules_for_kernels(game, layers)
        tree, readings = resolve(layers, sheet_sections(layers), problems)
        notes, in_sheets = account(readings)
        doubts += in_sheets
        tree = apply_changes(tree, changes, game.implied_ids, problems)
        design = read_design(game, tree, problems)
        if not problems.found:
            return Pack(name, tree, design, tuple(layer.file.name for layer in layers), notes, doubts, _origin(layers))
    raise InputError(*sorted(with_causes(problems.found, doubts), key=_reading_order))


def sheet_sections(layers: Sequence[Layer]) -> dict[str, Section]:
    """A game's own sorts are among them. Sheets mean the same whether or not a game's rules are written out."""
    game, first = (find_game(game_name(list(each), Problems())) for each in (layers, layers[:1]))
    sections = sections_of(game)
    sorts = (key for layer in layers for key in getattr(layer.tree.get("sorts"), "entries", ()))
    own = {key: dataclasses.replace(sections["cards"], key=key) for key in sorts if "cards" in sections}
    return sections | own | sections_of(first)


def _refuse_rules_for_kernels(game: Game, layers: list[Layer]) -> None:
    written_out = f"{getattr(layers[0].tree.get('game'), 'text', '')}-rules"
    for layer in layers if "flow" not in game.model.model_fields else ():
        keys = [key for key in ("flow", "actions", "words", "counters", "zones") if key in layer.tree.entries]
        if keys and written_out in shipped_packs():
            parent = getattr(layer.tree.get("extends"), "text", "PACK")
            fix = f"Write `extends: [{parent}, {written_out}]`."
            raise refusal(
                layer.tree.entries[keys[0]].key.place, f"`{keys[0]}` needs the game's rules written out. {fix}"
            )


def _origin(layers: list[Layer]) -> Origin:
    shipped = [number for number, layer in enumerate(layers) if layer.file.path.is_relative_to(CONTENT)]
    return Origin(tuple(layers[: max(shipped, default=0) + 1]))


def with_causes(faults: Sequence[Problem], doubts: Sequence[Problem]) -> list[Problem]:
    """A doubt about the same line as a fault may well be its cause."""
    lines = {(fault.place.source, fault.place.line) for fault in faults if fault.place}
    return [*(doubt for doubt in doubts if doubt.place and (doubt.place.source, doubt.place.line) in lines), *faults]


def check_takes_changes(game: Game, changes: Sequence[Change]) -> None:
    if changes and game.why_no_changes:
        raise refusal(changes[0].place, game.why_no_changes)


def read_design(game: Game, tree: Mapping, problems: Problems) -> Design:
    """A cell that its sheet has already refused is not reported a second time."""
    refused = {problem.place for problem in problems.found if problem.place and problem.place.cell}
    try:
        design = game.read(tree)
    except InputError as error:
        raise InputError(*(problem for problem in error.problems if problem.place not in refused)) from None
    if "role_gap" in targets_of(tree) and not design.roles:
        message = "Players of this game do not pick roles, so there is no gap between them. Delete this target."
        problems.add(place_of(tree, "targets", "role_gap"), message)
    if targets_of(tree):
        problems.found += pointless_targets(tree, design.describe().contest, design.players)
    return design


def _reading_order(problem: Problem) -> tuple[bool, str, int, int]:
    """By file and line, and then the options in the order found."""
    place = problem.place
    if place is None or place.line is None:
        return True, "", 0, 0
    return False, place.source, place.line, place.column or 0


def sections_of(game: Game) -> dict[str, Section]:
    """Those that a sheet can fill."""
    hosts = game.vocabulary.hosts if game.vocabulary else ()
    triggers = {host.section: tuple(trigger.name for trigger in host.triggers) for host in hosts}
    sections = {}
    for key, field in game.model.model_fields.items():
        model = get_args(field.annotation)[1] if get_origin(field.annotation) is dict else None
        is_setting = key in PackModel.model_fields or model in (InvariantModel, Drawn)
        is_setting |= key not in getattr(game.model, "sheet_sections", (key,))
        if not is_setting and isinstance(model, type) and issubclass(model, Model):
            sections[key] = _section(game, key, model, triggers.get(key, ()))
    return sections


def _section(game: Game, key: str, model: type[Model], triggers: tuple[str, ...]) -> Section:
    fields = model.model_fields
    settings = {
        name: kind
        for name, field in fields.items()
        for kind in field.metadata
        if isinstance(kind, FieldKind) and field.annotation in (int, float, str, bool)
    }
    required = tuple(name for name in settings if fields[name].is_required())
    is_open = model.model_config.get("extra") == "allow"
    looks = LOOK_KEYS if issubclass(model, Drawn) else ()
    return Section(key, settings, required, triggers, lambda tree: game.implied_ids(tree, key), is_open, looks)
