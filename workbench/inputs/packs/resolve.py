"""A pack's files and sheets, laid over each other to make one tree."""

from difflib import get_close_matches

from workbench.inputs import scalars
from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, as_key, place_of
from workbench.inputs.packs.lineage import FORMAT, Layer
from workbench.inputs.packs.locate import shipped_packs
from workbench.inputs.packs.merge import merge
from workbench.inputs.problems import InputError, Problems, quoted, refusal, suggestion
from workbench.inputs.sheets.join import join_sheets
from workbench.inputs.sheets.reading import Reading
from workbench.inputs.sheets.sections import Section

OWN_GAME = "yaml"  # the `game` of a pack whose rules are its own


def game_name(layers: list[Layer], problems: Problems) -> Node:
    base = layers[0]
    named = base.tree.get("game")
    if named is None and base.tree.entries.keys() & {"flow", "actions"}:
        named = Scalar(base.tree.place, OWN_GAME)
    if named is None:
        raise _no_game(base.tree)
    game = scalars.text(named, subject="`game`")
    playing = named
    for layer in layers[1:]:
        if layer.tree.get("extends") is None:
            message = f"{quoted(layer.file.name)} and {quoted(base.file.name)} are separate games. Extend just one."
            raise refusal(place_of(layers[-1].tree, "extends"), message)
        if (restated := layer.tree.get("game")) is not None:
            with problems.gathering():
                other = as_key(scalars.text(restated, subject="`game`"))
                if other == OWN_GAME and "flow" in layer.tree.entries:  # it writes the game's rules out
                    playing = restated
                elif other not in (as_key(game), as_key(scalars.text(playing))):
                    raise refusal(
                        restated.place,
                        f"This pack extends one for {quoted(game)}, and cannot change `game`. "
                        "Delete this line, or extend a pack for the other game.",
                    )
    return playing


def _no_game(tree: Mapping) -> InputError:
    for key, entry in tree.entries.items():
        if meant := get_close_matches(key, ("extends", "game"), n=1, cutoff=0.8):
            return refusal(entry.key.place, f"{quoted(entry.key.text)} is not a setting. Did you mean `{meant[0]}`?")
    return refusal(
        tree.place,
        "This file does not say which game it is for. Add a first line with `extends:` and a pack to build on. "
        f"{suggestion('', shipped_packs())} A game of your own has a `flow:` instead.",
    )


def resolve(layers: list[Layer], sections: dict[str, Section], problems: Problems) -> tuple[Mapping, list[Reading]]:
    """With what was read from each sheet."""
    tree = Mapping(layers[0].tree.place, {})
    readings: list[Reading] = []
    for layer in layers:
        own, read = join_sheets(layer.tree, layer.file.path.parent, tree, sections, problems)
        readings += read
        if layer is layers[0]:
            tree = _without(own, "format")
        else:
            tree = merge(tree, _without(own, "format", "extends", "game"), problems)
    version = Entry(Scalar(tree.place, "format"), Scalar(tree.place, str(FORMAT)))
    is_own = not tree.get("game") or as_key(scalars.text(game_name(layers, Problems()))) == OWN_GAME
    tree = _without(tree, "game") if is_own else tree
    game = {"game": Entry(Scalar(tree.place, "game"), Scalar(tree.place, OWN_GAME))} if is_own else {}
    return Mapping(tree.place, {"format": version, **game, **tree.entries}), readings


def _without(tree: Mapping, *keys: str) -> Mapping:
    return Mapping(tree.place, {key: entry for key, entry in tree.entries.items() if key not in keys})
