"""Why a click is not a move: which actions it could have been meant for, and what stops each."""

from collections.abc import Iterator
from typing import Any

from workbench.engine.yaml_games import notation
from workbench.engine.yaml_games.describe import wording_of
from workbench.engine.yaml_games.inquiry import Inquiry
from workbench.engine.yaml_games.obstacles import Attempt
from workbench.engine.yaml_games.offers import Spots, choice_of
from workbench.language.games.compile_choices import opening
from workbench.language.games.compiler import Site
from workbench.language.games.english import listed
from workbench.language.games.english.grammar import capital
from workbench.language.games.forms import PIECE, ZONE, Choice, Menu, Pick, Steps
from workbench.language.games.layout import Piece
from workbench.language.games.rulebook import spliced
from workbench.language.words import NUMBER, PLAYER, Type

HIDDEN = "the rules do not allow it, for a reason that you cannot see"


class Refusals:
    """For the player to move, who must be the viewer. A site is known by its number."""

    def __init__(self, spots: Spots, rules: Any) -> None:
        self._spots, self._view = spots, spots.view
        sites, position = spots.program.sites, spots.view.position
        last = rules.instructions[position.machine.address].extra
        asks = sites[last - 1].asks
        first = last - (len(asks.entries) if isinstance(asks, Menu) else 1 + asks.variable.many)
        self._sites = {number + 1: sites[number] for number in range(first, last)}
        offered = [notation.site_of(spots.program, move) for move in notation.options_of(position)]
        self._offered = {number for number, site in self._sites.items() if any(site is each for each in offered)}
        self.attempt = Attempt(Inquiry(spots.book, position, rules, last), spots.view, wording_of(spots.book))

    def barred(self) -> dict[int, Site]:
        """The actions of this question that cannot be taken."""
        return {number: site for number, site in self._sites.items() if site.name and number not in self._offered}

    def of_action(self, number: int) -> str:
        site = self._sites[number]
        if site.entry is None:
            return f"Not yet: you must {self._whole(site.asks)}."
        return (
            f"{self._spots.verb_of(site)}: {self.attempt.of(site.entry).obstacle(spliced(site.entry.body)) or HIDDEN}."
        )

    def of_thing(self, type_: Type, thing: int) -> str:
        """A piece may have been clicked for the sake of its space."""
        for each in [(type_, thing), *([(ZONE, self._view[thing + Piece.ZONE])] if type_ == PIECE else [])]:
            if reasons := list(self._reasons(*each)):
                furthest = max(progress for progress, _ in reasons)
                return " ".join(dict.fromkeys(said for progress, said in reasons if progress == furthest))
        name = "that" if type_ == PIECE and not self._view.knows(thing) else self._view.name(type_, thing)
        wanted = dict.fromkeys(
            self.attempt.of(site.entry)
            .after(before)
            .wanted(Pick("choose", pick.source, pick.item, chooser=pick.chooser))
            for site in map(self._sites.__getitem__, sorted(self._offered))
            for before, choice, _ in [choice_of(site)]
            if choice and (pick := choice.pick).type.plural and pick.type != NUMBER
        )
        return f"You cannot choose {name} now." + (f" Choose {listed(list(wanted), 'or')}." if wanted else "")

    def _reasons(self, type_: Type, thing: int) -> Iterator[tuple[int, str]]:
        """For each action that could be about the thing: how near it came to being allowed, and what stopped it."""
        for number, site in self._sites.items():
            before, choice, after = choice_of(site)
            if choice is None and site.entry:  # any choice that it has is a question of its own
                later = ((before[:at], step) for at, step in enumerate(opening(before)) if isinstance(step, Choice))
                before, choice = next(later, ((), None))
            is_line = type_ == ZONE and site.type == NUMBER
            answer = self._spots.lines_of(site).get(thing) if is_line else thing
            if choice is None or answer is None or not (is_line or type_.accepts(choice.variable.type)):
                continue
            attempt, opener = self.attempt.of(site.entry), f"{self._spots.verb_of(site)}: " * bool(site.name)
            if not (ready := attempt.after(before)).is_among(choice.pick, answer):
                continue
            if reason := ready.unfit(choice.pick, answer, names_rule=not opener or type_ == PLAYER):
                yield 0, capital(f"{opener}{reason}.")
            elif site.type is None:
                yield (
                    1,
                    f"Press “{self._spots.verb_of(site)}” first."
                    if number in self._offered
                    else self.of_action(number),
                )
            elif choice.variable.many:
                yield (
                    2,
                    f"{capital(self._view.name(type_, thing))} cannot be one of them: you must {self._whole(choice)}.",
                )
            else:
                rest = after if site.entry else self._after(choice)
                reason = attempt.obstacle(before) or ready.calling(choice.variable, answer).obstacle(rest)
                yield 2, capital(f"{opener}{reason or HIDDEN}.")

    def _whole(self, choice: Choice) -> str:
        return f"choose {self.attempt.wanted_before(choice.pick, self._after(choice))}"

    def _after(self, choice: Choice) -> Steps:
        """When all choose at once, an action's choices are asked apart from the rest of it."""
        is_secret = any(site.is_secret for site in self._sites.values())
        menus = (part for part in self._spots.book.parts() if isinstance(part, Menu)) if is_secret else ()
        bodies = (spliced(entry.body) for menu in menus for entry in menu.entries)
        found = (body[body.index(choice) + 1 :] for body in bodies if choice in opening(body))
        return next(found, self.attempt.inquiry.rest)
