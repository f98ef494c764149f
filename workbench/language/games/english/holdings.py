"""Which pieces can reach each zone, so that the rules can say "cards" where there can be nothing else."""

from collections.abc import Iterable
from typing import Any

from workbench.inputs.nodes import as_key
from workbench.language.games.boards import Area
from workbench.language.games.forms import DIE, PIECE, ZONE, Choice, Defined, Form, key_of
from workbench.language.games.nouns import BUILT_IN_EVENTS
from workbench.language.games.pieces import SECTIONS, Component
from workbench.language.games.rulebook import Rulebook, subject_of
from workbench.language.syntax import Each, Let, Literal, Select, Variable, walk
from workbench.language.words import Type

Kinds = set[Component]


def noun_of(kinds: Iterable[Component]) -> Type:
    sections = {kind.section for kind in kinds}
    return SECTIONS[sections.pop()] if len(sections) == 1 else PIECE


class Holdings:
    """It errs towards more kinds, and so towards the vaguer noun."""

    def __init__(self, book: Rulebook) -> None:
        self.book, self.game = book, book.game
        self._sources: dict[Variable, Any] = {}
        parts = [*book.parts(), *walk(tuple(each.body for each in book.actions.values()))]
        for part in parts:
            if isinstance(part, Choice | Let):
                self._sources[part.variable] = part.pick if isinstance(part, Choice) else part.value
            elif isinstance(part, Each):
                self._sources[part.item] = part.things
            elif isinstance(part, Select):
                self._sources.setdefault(part.item, part)
        actions = {as_key(id_): each for id_, each in book.actions.items()}
        built_in = [event.name for event in BUILT_IN_EVENTS]
        for text in (text for texts in book.texts.values() for text in texts if "it" in text.names):
            name = text.event.name if text.event else ""
            if name == "roll":
                self._sources[text.names["it"]] = Variable(DIE, "")
            elif name in actions and name not in built_in:
                self._sources[text.names["it"]] = subject_of(actions[name].body)
        self._held: dict[Area, Kinds] = {area: set() for area in self.game.areas.values()}
        for placing in book.placings:
            self._held[placing.area].add(placing.kind)
        steps = [part for part in parts if isinstance(part, Form)]
        self.personal = {each.meaning[1].name for each in steps if each.word.key == "modify" and each["for"]}
        size = -1
        while size < (size := sum(map(len, self._held.values()))):
            for area, source in book.refills.items():
                self._held[area] |= self._held[source]
            for step in steps:
                self._follow(step)

    def noun_for(self, things: Any) -> Type:
        """Of some pieces, or of those in some zones."""
        kinds = self._in(things) if ZONE.accepts(things.type) else self._kinds(things)
        return noun_of(kinds or self.game.kinds)

    def are_spaces(self, zones: Any) -> bool:
        return all(area.shape for area in self._areas(zones))

    def _follow(self, step: Form) -> None:
        match step.word.key:
            case "move" | "discard" | "play" if step["to"] is not None:
                self._add(self._kinds(step["pieces"]), step["to"])
            case "draw":
                self._add(self._in(step["from"]), step["to"])
            case "create":
                label = self.game.label_names[step["kind"].value] if isinstance(step["kind"], Literal) else None
                self._add({kind for kind in self.game.kinds if label in (None, kind.id)}, step["in"])
            case "swap":
                for one, other in (step.arguments, reversed(step.arguments)):
                    self._add(*((self._in(one), other) if ZONE.accepts(one.type) else (self._kinds(one), None)))
            case "pass_on":
                self._held[step.meaning[1]] |= self._held[step.meaning[0]]

    def _add(self, kinds: Kinds, zones: Any) -> None:
        for area in self._areas(zones):
            self._held[area] |= kinds

    def _in(self, zones: Any) -> Kinds:
        return set().union(*(self._held[area] for area in self._areas(zones)))

    def origin(self, value: Any) -> Any:
        """What a name or a defined word stands for."""
        if isinstance(value, Defined):
            return self.origin(value.body)
        is_traced = isinstance(value, Variable) and value not in self.book.reassigned and self._sources.get(value)
        return self.origin(self._sources[value]) if is_traced else value

    def _areas(self, zones: Any) -> set[Area]:
        zones, areas = self.origin(zones), set(self._held)
        if isinstance(zones, Select):
            return self._areas(zones.source)
        if key_of(zones) in ("zone", "board"):
            return {zones.word.meaning[0]}
        if key_of(zones) == "list":
            return set().union(*map(self._areas, zones["items"]))
        is_on_a_board = key_of(zones) in ("around", "line", "step", "space_at", "connected")
        is_listed = key_of(zones) == "fixed_list" and zones.type.noun == "space"
        return {area for area in areas if area.shape} if is_on_a_board or is_listed else areas

    def _kinds(self, pieces: Any) -> Kinds:
        pieces = self.origin(pieces)
        if key_of(pieces) == "list":
            return set().union(*map(self._kinds, pieces["items"]))
        kinds = set(self.game.kinds)
        if isinstance(pieces, Select):
            kinds = self._kinds(pieces.source)
            for test in pieces.where:
                if isinstance(test, Form) and test.word.key == "answers_to" and test["of"] is pieces.item:
                    kinds &= set(self.game.answering_to(*test.meaning))
        elif key_of(pieces) == "pieces_in":
            kinds = self._in(pieces["zones"])
        return {kind for kind in kinds if pieces.type not in SECTIONS.values() or pieces.type == SECTIONS[kind.section]}
