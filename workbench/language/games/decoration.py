"""Colours and pictures. On a piece, role or space they are attributes like any other, if a rule speaks of them."""

from collections.abc import Iterator

from workbench.inputs.drawn import COLOUR_KEYS, LOOK_KEYS, PICTURE_KEYS
from workbench.inputs.looks import PLAIN, Look, is_meant_as_look, look_in, look_of
from workbench.inputs.nodes import Entry, Mapping
from workbench.inputs.problems import Problems, quoted, suggestion
from workbench.language.games.boards import entries_of
from workbench.language.games.declarations import Declarations
from workbench.language.games.forms import PIECE
from workbench.language.games.pieces import SECTIONS, Component
from workbench.language.games.rulebook import Rulebook, read_rulebook

_GROUNDS = (
    "#cfe3a8",
    "#c9c2ba",
    "#8fc49a",
    "#a9cfe8",
    "#d9b8dc",
    "#e8b092",
    "#aab78a",
    "#f3e3a6",
    "#f2b8c0",
    "#b9bdea",
)


def read_game(tree: Mapping, problems: Problems) -> Rulebook:
    """With the looks that no rule needs kept out of the attributes, so that changing one changes no compiled rule."""
    book = read_rulebook(tree, problems)
    _check_backs(book.game, problems)
    if problems.found or not (idle := tuple(dict.fromkeys(_idle_looks(book)))):
        return book
    bare = read_rulebook(tree, needs := Problems(), idle)
    is_set_up_alike = [each.kind.id for each in bare.placings] == [each.kind.id for each in book.placings]
    return bare if is_set_up_alike and not needs.found else book


def _idle_looks(book: Rulebook) -> Iterator[Entry]:
    for family, attributes in book.game.attributes.items():
        groups = [each.keys for each in book.game.components(family)]
        groups += [entries_of(book.game.tree, "attributes")] if family == PIECE else []
        for keys in (COLOUR_KEYS, PICTURE_KEYS):
            named = [attributes[key] for key in keys if key in attributes]
            written = [group[key] for group in groups for key in keys if key in group]
            is_spoken_of = any(each in book.used or (each.default and each.default in book.used) for each in named)
            if not is_spoken_of and any(map(is_meant_as_look, written)):
                yield from written


def _check_backs(game: Declarations, problems: Problems) -> None:
    known = ["cards", "tokens", *(tag for kind in game.kinds for tag in kind.tags)]
    for id_, entry in entries_of(game.tree, "backs").items():
        if id_ not in known:
            problems.add(entry.key.place, f"No piece has the id or tag {quoted(id_)}. {suggestion(id_, known)}")


def look_for(game: Declarations, component: Component) -> Look:
    """What it does not say for itself, a piece takes from the game's `attributes`."""
    defaults = entries_of(game.tree, "attributes") if component.section in SECTIONS else {}
    own, usual = (
        look_in({key: group[key].value for key in LOOK_KEYS if key in group}) for group in (component.keys, defaults)
    )
    return Look(own.colour or usual.colour or _legend_colour(game, component), own.picture or usual.picture)


def _legend_colour(game: Declarations, component: Component) -> str:
    """So that a drawn board can be read, though its designer has picked no colours."""
    for area in game.areas.values():
        legend = game.areas.get(getattr(area.spec, "legend", ""))
        if legend and component in (made := [game.spaces[each] for each in legend.spaces]):
            return _GROUNDS[made.index(component) % len(_GROUNDS)]
    return ""


def back_for(game: Declarations, kind: Component) -> Look:
    """Its own, or else that of its first tag that has one, or else its section's."""
    backs = game.spec.backs
    return next((look_of(backs[name]) for name in (*kind.tags, kind.section) if name in backs), PLAIN)
