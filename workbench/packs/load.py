"""From a reference to a checked pack: read the files, merge them, make the changes, and ask the game."""

from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path

from workbench.games.contract import Design, Game
from workbench.games.registry import find_game
from workbench.games.targets import targets_of
from workbench.packs.apply import apply_changes
from workbench.packs.changes import Change
from workbench.packs.lineage import FORMAT, Layer, read_lineage
from workbench.packs.locate import shipped_packs
from workbench.packs.merge import merge
from workbench.packs.pack import Pack
from workbench.reading import scalars
from workbench.reading.nodes import Entry, Mapping, Node, Scalar, as_key, place_of
from workbench.reading.problems import InputError, Place, Problem, Problems, quoted, refusal, suggestion
from workbench.sheets.join import join_sheets


def load_pack(
    reference: str, changes: Sequence[Change] = (), *, relative_to: Path | None = None, named_at: Place | None = None
) -> Pack:
    """Load a pack, or raise all of its faults together.

    When a file holds the reference, `relative_to` is that file's folder and `named_at` is the place in it.
    """
    problems = Problems()
    with problems.gathering():
        layers = read_lineage(reference, relative_to, named_at, problems)
        return build_pack(reference, layers, changes, problems)
    raise InputError(*sorted(problems.found, key=_reading_order))


def build_pack(name: str, layers: list[Layer], changes: Sequence[Change], problems: Problems) -> Pack:
    """The pack that the layers make. Raises its faults together with any already in `problems`."""
    with problems.gathering():
        game = find_game(_game_name(layers, problems))
        check_takes_changes(game, changes)
        tree, notes = _resolve(layers, game, problems)
        tree = apply_changes(tree, changes, game.implied_ids, problems)
        design = read_design(game, tree, problems)
        if not problems.found:
            return Pack(name, tree, design, tuple(layer.file.name for layer in layers), notes)
    raise InputError(*sorted(problems.found, key=_reading_order))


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
    return design


def _game_name(layers: list[Layer], problems: Problems) -> Node:
    base = layers[0]
    named = base.tree.get("game")
    if named is None:
        raise _no_game(base.tree)
    game = scalars.text(named, subject="`game`")
    for layer in layers[1:]:
        if (restated := layer.tree.get("game")) is not None:
            with problems.gathering():
                if as_key(scalars.text(restated, subject="`game`")) != as_key(game):
                    raise refusal(
                        restated.place,
                        f"This pack extends one for {quoted(game)}, and cannot change `game`. "
                        "Delete this line, or extend a pack for the other game.",
                    )
    return named


def _no_game(tree: Mapping) -> InputError:
    for key, entry in tree.entries.items():
        if meant := get_close_matches(key, ("extends", "game"), n=1, cutoff=0.8):
            return refusal(entry.key.place, f"{quoted(entry.key.text)} is not a setting. Did you mean `{meant[0]}`?")
    return refusal(
        tree.place,
        "This file does not say which game it is for. Add a first line with `extends:` and a pack to build on. "
        f"{suggestion('', shipped_packs())} A pack that stands alone has a `game:` line instead.",
    )


def _resolve(layers: list[Layer], game: Game, problems: Problems) -> tuple[Mapping, tuple[str, ...]]:
    tree = Mapping(layers[0].tree.place, {})
    notes: list[str] = []
    for layer in layers:
        own, read = join_sheets(layer.tree, layer.file.path.parent, tree, game, problems)
        notes += read
        if layer is layers[0]:
            tree = _without(own, "format")
        else:
            tree = merge(tree, _without(own, "format", "extends", "game"), problems)
    version = Entry(Scalar(tree.place, "format"), Scalar(tree.place, str(FORMAT)))
    return Mapping(tree.place, {"format": version, **tree.entries}), tuple(notes)


def _without(tree: Mapping, *keys: str) -> Mapping:
    return Mapping(tree.place, {key: entry for key, entry in tree.entries.items() if key not in keys})


def _reading_order(problem: Problem) -> tuple[bool, str, int, int]:
    """By file and line, and then the options in the order found."""
    place = problem.place
    if place is None or place.line is None:
        return True, "", 0, 0
    return False, place.source, place.line, place.column or 0
