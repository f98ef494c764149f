"""Moves as clicks on the table. The spots here are those that `table.js` marks."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from workbench.engine.narration import Offer
from workbench.engine.yaml_games import notation, scenes
from workbench.engine.yaml_games.describe import wording_of
from workbench.engine.yaml_games.view import TableView
from workbench.language.games.compile_choices import first_choice, opening
from workbench.language.games.compile_things import plain
from workbench.language.games.compiler import Site
from workbench.language.games.english import inline
from workbench.language.games.english.grammar import capital, spaced
from workbench.language.games.forms import PIECE, ZONE, Choice, Menu, Steps, key_of
from workbench.language.games.layout import Piece
from workbench.language.games.program import Program
from workbench.language.games.rulebook import Rulebook, spliced
from workbench.language.syntax import walk
from workbench.language.words import NUMBER, PLAYER, Type


def choice_of(site: Site) -> tuple[Steps, Choice | None, Steps]:
    """The choice that a move of this site answers, if any, with the steps before and after it in its action."""
    if isinstance(site.asks, Menu) and site.entry:
        return first_choice(site.asks, site.entry)
    return (), site.asks if site.type else None, ()


class Spots:
    """What can be clicked in a position, as the player to move sees it."""

    def __init__(self, book: Rulebook, program: Program, view: TableView) -> None:
        self.book, self.program, self.view = book, program, view
        self.zones = {zone: f"zone {key}" for key, _, zone in scenes.places(view)}

    @cached_property
    def heaps(self) -> dict[str, list[int]]:
        owners = self.view.shown_owners()
        return {
            f"piece {key} {number}": pieces
            for key, area, zone in scenes.places(self.view)
            for number, (_, pieces) in enumerate(scenes.gathered(self.view, area, zone, owners))
        }

    @cached_property
    def pieces(self) -> dict[int, str]:
        """Each has its heap's spot, and then which of the heap it is."""
        return {piece: f"{spot}/{at}" for spot, pieces in self.heaps.items() for at, piece in enumerate(pieces)}

    def thing_at(self, spot: str) -> tuple[Type, int] | None:
        if spot.startswith("seat "):
            return next(((PLAYER, each) for each in self.view.players if spot == f"seat {each - 1}"), None)
        found = [(ZONE, zone) for zone, each in self.zones.items() if each == spot]
        found += [(PIECE, piece) for piece, each in self.pieces.items() if each in (spot, f"{spot}/0")]
        return found[0] if found else None

    def spot_of(self, type_: Type, thing: int) -> str | None:
        if type_ == PLAYER:
            return f"seat {thing - 1}"
        return (
            self.pieces.get(thing) if PIECE.accepts(type_) else self.zones.get(thing) if ZONE.accepts(type_) else None
        )

    def verb_of(self, site: Site) -> str:
        """An option with no name is known by what it does."""
        is_nameless = site.name.startswith("option ") and site.entry
        return capital(
            inline(site.entry.body, wording_of(self.book)) if site.entry and is_nameless else spaced(site.name)
        )

    def lines_of(self, site: Site) -> dict[int, int]:
        """If the number that a site asks for is a column or a row of a board: each space's number, by its zone."""
        _, choice, after = choice_of(site)
        if choice is None or site.type != NUMBER:
            return {}
        player, names = int(self.view.position.status.to_move) + 1, (choice.variable, choice.pick.item)
        return {
            space.addresses[player]: getattr(space, axis)
            for part in walk((choice, after))
            if key_of(part) == "space_at"
            for axis in ("column", "row")
            if any(plain(part[axis]) is name for name in names)  # type: ignore[index]
            for space in plain(part["board"]).word.meaning[1]  # type: ignore[index]
        }

    def offers(self, options: dict[str, int]) -> dict[str, Offer]:
        answers = notation.options_of(self.view.position)
        asked = {name: (notation.site_of(self.program, move), answers[move]) for name, move in options.items()}
        sharing = Counter((id(site), self._heap_of(site, answer)) for site, answer in asked.values())
        offers = {}
        for name, (site, answer) in asked.items():
            is_alone = sharing[id(site), self._heap_of(site, answer)] == 1
            spots = tuple(self._spots_for(site, answer, is_alone))
            is_on_table = site.type is not None and (PIECE.accepts(site.type) or ZONE.accepts(site.type))
            about = inline(site.entry.body, wording_of(self.book)) if site.entry and site.name != "no" else ""
            offers[name] = Offer(
                self._words(site, answer, is_alone),
                (spots,) if spots else (),
                has_button=not is_on_table,
                verb=self.verb_of(site) if site.type else "",
                about=about and f"{capital(about)}.",
            )
        return offers

    def _heap_of(self, site: Site, answer: int) -> str:
        return self.pieces.get(answer, "").partition("/")[0] if site.type and PIECE.accepts(site.type) else ""

    def _spots_for(self, site: Site, answer: int, is_alone: bool) -> Iterator[str]:
        if site.type is None:
            zone = self._zone_acted_on(site)
            yield from [self.zones[zone]] if zone in self.zones else ()
        elif heap := self._heap_of(site, answer):
            yield heap if is_alone else self.pieces[answer]
        elif spot := self.spot_of(site.type, answer):
            yield spot
        else:
            yield from (self.zones[zone] for zone, line in self.lines_of(site).items() if line == answer)

    def _zone_acted_on(self, site: Site) -> int:
        """An action that begins by drawing from a deck, or by rolling a cup of dice, can be taken by clicking that."""
        steps = spliced(site.entry.body) if site.entry else ()
        deed = next(iter(steps[len(opening(steps)) :]), None)
        if key_of(deed) not in ("draw", "roll") or any(isinstance(step, Choice) for step in opening(steps)):
            return 0
        named: Any = deed["from"] if key_of(deed) == "draw" else deed["dice"]  # type: ignore[index]
        zones = [part for part in walk(named) if key_of(part) == "zone"]
        is_own = len(zones) == 1 and all(wording_of(self.book).say(each) == "you" for each in zones[0].arguments)  # type: ignore[union-attr]
        player = int(self.view.position.status.to_move) + 1
        return int(zones[0].word.meaning[1][0].addresses[player]) if is_own else 0  # type: ignore[union-attr]

    def _words(self, site: Site, answer: int, is_alone: bool) -> str:
        verb = self.verb_of(site)
        if site.type is None:
            return verb
        thing = self.view.name(site.type, answer)
        if PIECE.accepts(site.type):
            if self.view.knows(answer) and self.view.kind(answer) in self.book.game.faces:
                thing += f" showing {self.view.face_name(answer)}"
            if self.view.is_on_board(answer) or not self.view.knows(answer):
                thing += f" ({self.view.zone_name(self.view[answer + Piece.ZONE])})"
            thing += "" if is_alone else f", number {int(self.pieces.get(answer, '/0').partition('/')[2]) + 1}"
        return f"{verb}: {thing}" if verb else capital(thing)
