"""A position as one viewer knows it, as data for `table.js` and for the terminal's picture."""

import re
from collections import Counter as Tally
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from workbench.engine.story import Scene
from workbench.engine.yaml_games import geometry
from workbench.engine.yaml_games.describe import effects_of, facts_of, own_tags
from workbench.engine.yaml_games.supply import created_kinds, is_coloured
from workbench.engine.yaml_games.view import TableView
from workbench.inputs.looks import Look, look_of
from workbench.language.games.boards import Area, Space
from workbench.language.games.decoration import back_for, look_for
from workbench.language.games.english.grammar import spaced
from workbench.language.games.forms import LABEL, PIECE, ZONE
from workbench.language.games.layout import Cell, Manner, Piece
from workbench.language.games.models import for_players
from workbench.language.games.pieces import Component
from workbench.language.games.rulebook import Rulebook
from workbench.language.words import NUMBER, PLAYER, Type

MOST_FACTS_SHOWN = 3


class Heap(NamedTuple):
    """Pieces that look alike."""

    kind: int | None  # from 0, or None if the viewer does not know it
    seat: int | None  # whose, if their place does not say
    is_facedown: int
    shows: str  # a die's face
    note: str  # their counters, and what they are a copy of
    size: int


def scenery(book: Rulebook, view: TableView) -> Scene:
    game = book.game
    letters, tones, made = initials(game.kinds), tones_of(book), created_kinds(book)
    return {
        "isScored": bool(book.scoring),
        "kinds": [
            _described(book, kind)
            | {
                "sort": kind.section,
                "letters": letters[kind],
                "tone": tones.get(kind),
                "tags": [spaced(tag) for tag in own_tags(kind)],
                "isOwn": is_coloured(book, kind, made),
            }
            for kind in game.kinds
        ],
        "roles": [_described(book, role) for player in view.players if (role := view.role(player))],
        "areas": [_area(book, area, len(view.players)) for area in game.areas.values()],
    }


def looks(book: Rulebook) -> dict[str, Look]:
    """An unseen piece has the back of its zone, as its own might say more than the rules let a player know."""
    game = book.game
    found = {f"kind {number}": look_for(game, kind) for number, kind in enumerate(game.kinds)}
    for number, area in enumerate(game.areas.values()):
        backs = {back_for(game, kind) for kind in _likely_in(book, area)}
        found[f"back {number}"] = backs.pop() if len(backs) == 1 else look_of(game.spec.backs.get("cards"))
        found[f"area {number}"] = look_of(area.spec)
        found |= {
            f"space {number} {at}": look_for(game, game.spaces[each])
            for at, each in enumerate(area.spaces)
            if area.shape
        }
    return {key: look for key, look in found.items() if look}


def _likely_in(book: Rulebook, area: Area) -> list[Component]:
    """The kinds that start in it, or else the cards, or else any."""
    kinds, own = book.game.kinds, [each.kind for each in book.placings if each.area is area]
    return own or [kind for kind in kinds if kind.section == "cards"] or list(kinds)


def _described(book: Rulebook, component: Component) -> Scene:
    facts = "; ".join(f"{name}: {value}" for name, value in facts_of(book, component).items())
    return {"name": component.name, "brief": brief(book, component), "facts": facts, "text": text_of(book, component)}


def text_of(book: Rulebook, component: Component) -> str:
    return component.spec.text.strip() or effects_of(book, component)


def brief(book: Rulebook, component: Component) -> list[str]:
    """The few attributes that a small picture has room for. The name of one of a family says its own."""
    facts = {} if component.family else facts_of(book, component)
    said = [f"{name.lower()} {value}" for name, value in facts.items() if name not in ("Tags", "Faces")]
    return said[:MOST_FACTS_SHOWN]


def initials(kinds: Sequence[Component]) -> dict[Component, str]:
    """One or two characters for each, and no two alike while there are any to spare."""
    found: dict[Component, str] = {}
    names = {kind: re.findall(r"\w+", kind.name) or [kind.name] for kind in kinds}
    firsts = Tally(words[0][:1].upper() for words in names.values())
    for kind, words in names.items():
        first, whole = words[0][:1].upper(), "".join(words)
        wanted = [whole] if len(whole) <= 2 else [first] if firsts[first] == 1 else []
        wanted += [first + rest for rest in (*(word[0] for word in words[1:]), *whole[1:], *"23456789")]
        found[kind] = next((each for each in wanted if each not in found.values()), wanted[0])
    return found


def tones_of(book: Rulebook) -> dict[Component, str]:
    """What sorts the pieces into suits: the first attribute that is a name, or else each one's first tag."""
    named = [each for each in book.game.attributes[PIECE].values() if each.type == LABEL and each.values]
    tags = {kind: kind.tags[1] for kind in book.game.kinds if kind.tags[1:]}
    tags |= {kind: kind.source.role for kind in book.game.kinds if kind.source and kind.source.role}
    return tags | {kind: str(value) for each in named[:1] for kind, value in each.values.items()}


def _is_spent(area: Area) -> bool:
    """Such a zone is drawn as a pile with its latest piece on top."""
    return area.id in ("discard", "discards", "trash", "graveyard") or "pile" in area.english.split()


def _area(book: Rulebook, area: Area, players: int) -> Scene:
    facts = {
        "name": area.english,
        "shape": area.shape,
        "isEachPlayers": area.is_each_players,
        "isPile": area.spec.seen_by == "nobody",
        "sort": "cards" if any(kind.section == "cards" for kind in _likely_in(book, area)) else "tokens",
        "isHand": area.spec.seen_by in ("owner", "team", "others") or area.id == "hand",
        "isSpent": _is_spent(area),
    }
    facts |= {} if area.spec.bots_see or area.spec.in_play else {"isAside": True}
    if not area.shape:
        size = area.size_of(area.spaces[0])
        return facts | {"size": size and for_players(size, players)}
    spaces = []
    for space, centre in geometry.centres(area).items():
        made = book.game.spaces[space]
        about = _described(book, made) if space.entry else {"name": made.name}
        touches = [book.game.spaces[each].name for each in space.adjacent] if area.shape == "map" else []
        label = str(space.column) if area.shape == "track" and not made.spec.name else made.name
        if space.painted:
            ground = space.painted[players]
            about |= (
                {"like": _look_key(book, ground), "facts": book.game.spaces[ground].name} if ground else {"isGap": True}
            )
        spaces.append(about | {"at": centre, "label": label} | ({"touches": touches} if touches else {}))
    return facts | {"spaces": spaces, "links": geometry.links(area)}


def _look_key(book: Rulebook, space: Space) -> str:
    areas = enumerate(book.game.areas.values())
    return next(f"space {number} {area.spaces.index(space)}" for number, area in areas if space in area.spaces)


def laid_out(view: TableView, area: Area) -> list[Space] | None:
    """Spaces that a sort makes with pieces are on the table only while those are in play, and go in their order."""
    spaces = {made.source: space for space in area.spaces if (made := view.game.spaces.get(space)) and made.source}
    if not any(kind.source in spaces for kind in view.game.kinds):
        return None
    in_play = (space.addresses[owner] for each, space, owner in view.zones() if each.spec.in_play and not each.shape)
    sources = (view.kind(piece).source for zone in in_play for piece in view.pieces(zone))
    return [spaces[source] for source in dict.fromkeys(sources) if source in spaces]


def places(view: TableView) -> Iterator[tuple[str, Area, int]]:
    """Each zone or space, keyed by its area, its space and its owner from 1."""
    for number, area in enumerate(view.game.areas.values()):
        for owner in view.players if area.is_each_players else (0,):
            for at, space in enumerate(area.spaces):
                yield f"{number} {at} {owner}", area, space.addresses[owner]


def scene(view: TableView) -> Scene:
    """A place is left out if there is nothing to show."""
    owners = view.shown_owners()
    held = {key: [heaps(view, area, zone, owners), counters(view, ZONE, zone)] for key, area, zone in places(view)}
    boards = ((number, area, laid_out(view, area)) for number, area in enumerate(view.game.areas.values()))
    laid = {str(number): list(map(area.spaces.index, spaces)) for number, area, spaces in boards if spaces is not None}
    return ({"laid": laid} if laid else {}) | {
        "counters": table_counters(view),
        "players": [player_counters(view, player) for player in view.players],
        "places": {key: each for key, each in held.items() if any(each)},
    }


def heaps(view: TableView, area: Area, zone: int, owners: dict[int, int]) -> list[Heap]:
    return [look._replace(size=len(pieces)) for look, pieces in gathered(view, area, zone, owners)]


def gathered(view: TableView, area: Area, zone: int, owners: dict[int, int]) -> list[tuple[Heap, list[int]]]:
    """Like pieces go together, unless their order counts. A hand is sorted, so its order tells nothing."""
    looks = {
        piece: _look(view, area, piece, owners[piece] if owners[piece] != view.zone_owner(zone) else 0)
        for piece in view.pieces(zone)
    }
    pieces = list(looks)
    if area.spec.seen_by in ("owner", "team") and not area.spec.ordered:
        pieces.sort(key=lambda piece: (looks[piece].kind is None, looks[piece].kind or 0))
    if area.spec.ordered or area.spec.seen_by == "nobody":
        return [(look, list(alike)) for look, alike in groupby(pieces, looks.__getitem__)]
    found: dict[Heap, list[int]] = {}
    for piece in pieces:
        found.setdefault(looks[piece], []).append(piece)
    latest = {looks[piece]: at for at, piece in enumerate(pieces)} if _is_spent(area) else {}
    return sorted(found.items(), key=lambda heap: latest.get(heap[0], 0))


def _look(view: TableView, area: Area, piece: int, owner: int) -> Heap:
    notes, kind, shows = counters(view, PIECE, piece), None, ""
    if view.knows(piece):
        kind, acts_as = view[piece + Piece.KIND] - 1, view[piece + Piece.ACTS_AS] - 1
        shows = view.face_name(piece) if view.kind(piece) in view.game.faces else ""
        notes = [f"copies {view.game.kinds[acts_as].name}", *notes] if acts_as not in (kind, -1) else notes
    # Who last had a discarded card is of no interest, but who played to a trick is.
    is_discarded = kind is not None and area.id == "discard" and not view.has_own_colour(piece)
    is_neutral = kind is not None and view.kind(piece) in view.neutral
    seat = owner - 1 if owner and not (is_discarded or is_neutral) else None
    return Heap(kind, seat, int(view[piece + Piece.FACING] == Manner.FACEDOWN), shows, ", ".join(notes), 1)


def counters(view: TableView, family: Type | None, owner: int) -> list[str]:
    """Those of pieces and zones are left out while they are nothing, as there are so many."""
    said = []
    for counter in view.counters(family):
        value = view[counter.address + owner]
        if not view.sees(counter, owner):
            said.append(f"{counter.english}: ?")
        elif value or (counter.type == NUMBER and family in (None, PLAYER)):
            said.append(f"{counter.english}: {view.name(counter.type, value)}")
    return said


def table_counters(view: TableView) -> list[str]:
    levels = view.game.spec.difficulties
    level = levels[view[Cell.DIFFICULTY] - 1].replace("-", " ") if levels and view[Cell.DIFFICULTY] else ""
    return [*([f"difficulty: {level}"] if level else []), *counters(view, None, 0)]


def player_counters(view: TableView, player: int) -> list[str]:
    teams = {view[Cell.TEAM + each] for each in view.players}
    team = [f"team: {view[Cell.TEAM + player]}"] if 1 < len(teams) < len(view.players) else []
    out = ["out of the game"] if view[Cell.ELIMINATED] >> player & 1 else []
    return [*out, *team, *counters(view, PLAYER, player)]
