"""Reads a whole game, and finds every mistake in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from workbench.inputs import scalars
from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, as_key, place_of
from workbench.inputs.problems import Place, Problem, Problems, quoted, refusal, suggestion
from workbench.language.games import check_moments, check_verbs, limits, words
from workbench.language.games.boards import Area, entries_of, listed_in
from workbench.language.games.check_selectors import read_pick
from workbench.language.games.check_steps import opened, phase, read_steps
from workbench.language.games.check_values import built_in, read_value
from workbench.language.games.declarations import Declarations
from workbench.language.games.forms import (
    PIECE,
    SPACE,
    ZONE,
    Choice,
    Defined,
    Event,
    Form,
    MenuEntry,
    Moment,
    Steps,
    key_of,
)
from workbench.language.games.nouns import events_of, words_of
from workbench.language.games.pieces import SECTIONS, Component, is_trigger
from workbench.language.games.read_declarations import read_declarations
from workbench.language.games.scope import Checking, Phrase, Scope, TooLongError
from workbench.language.games.set_up import Placing, read_placings, spec_of
from workbench.language.syntax import Exists, Junction, Not, Value, Variable, walk
from workbench.language.words import CONDITION, NUMBER, PLAYER, Type

__all__ = ["Invariant", "Rating", "Rulebook", "Text", "check_moments", "read_rulebook", "spliced", "subject_of"]

_TRIGGER = re.compile(r"(on|before|after)_(your_|any_)?(.*)")


@dataclass(frozen=True, eq=False)
class Text:
    """What a component does under one key."""

    key: str
    place: Place
    body: Steps
    names: dict[str, Variable]  # you, this, actor and it, as far as it has them
    event: Event | None = None  # None under `always`
    is_before: bool = False
    hears: str = "any"  # "own" if the event must be about this component, or "your" if it must be its player's


@dataclass(frozen=True, eq=False)
class Rating:
    """A number about `you`: a part of the score, or a tie-break."""

    id: str
    place: Place
    you: Variable
    value: Value
    is_lowest: bool = False


@dataclass(frozen=True, eq=False)
class Invariant:
    id: str
    title: str
    place: Place
    holds: Value
    when: Event | None


@dataclass(eq=False)
class Rulebook:
    game: Declarations
    placings: list[Placing]
    events: dict[str, Event]
    flow: Steps = ()
    actions: dict[str, MenuEntry] = field(default_factory=dict)
    texts: dict[Component, list[Text]] = field(default_factory=dict)
    works_in: dict[Component, list[Area]] = field(default_factory=dict)
    refills: dict[Area, Area] = field(default_factory=dict)
    scoring: list[Rating] = field(default_factory=list)
    tie_breaks: list[Rating] = field(default_factory=list)
    won_if: Value | None = None
    estimate: Rating | None = None
    signatures: dict[Any, Any] = field(default_factory=dict)  # of the words with typed options that are used
    invariants: list[Invariant] = field(default_factory=list)
    difficulty: int = 0  # from 1, or 0 for any
    used: set[Any] = field(default_factory=set)
    reassigned: set[Any] = field(default_factory=set)
    warnings: list[Problem] = field(default_factory=list)

    @property
    def has_secrets(self) -> bool:
        sights = [each.spec.seen_by for each in self.game.areas.values()] + [
            each.seen_by for each in self.game.counters.values()
        ]
        return set(sights) - {"everyone"} != set() or any(map(_hides, self.parts()))

    def parts(self) -> Iterator[Any]:
        """Everything that the game can do or work out."""
        bodies = dict.fromkeys(text for texts in self.texts.values() for text in texts)
        return walk((self.flow, *(text.body for text in bodies), *(each.value for each in self.scoring), self.shared()))

    def shared(self) -> Steps:
        """The steps of the words with typed options, which `walk` does not go into."""
        found = (each for signature in self.signatures.values() for each in (signature.meaning, signature.setter))
        return tuple(each.body if isinstance(each.body, tuple) else each.before for each in found if each)


def read_rulebook(tree: Mapping, problems: Problems, decoration: tuple[Entry, ...] = ()) -> Rulebook:
    """Faults go into `problems`, and the rulebook is then incomplete."""
    game = read_declarations(tree, problems, decoration)
    book = Rulebook(game, read_placings(game, problems), events_of(game, problems))
    try:
        _Reader(book, problems).read()
    except TooLongError as error:
        problems.add(error.place, "The rules are too long here, once their own words are written out. Simplify them.")
    return book


class _Reader:
    def __init__(self, book: Rulebook, problems: Problems) -> None:
        self.book, self.game, self.tree, self.problems = book, book.game, book.game.tree, problems
        self.written_actions = entries_of(self.tree, "actions")
        own_words, ids = words_of(self.game, problems), tuple(self.written_actions)
        self.checking = Checking(self.game, own_words, book.events, read_value, read_steps, self.action, ids)
        book.used, book.reassigned, book.warnings = self.checking.used, self.checking.reassigned, self.checking.warnings
        book.signatures = self.checking.signatures
        self.scope = Scope(self.checking, own_words)
        self._reading: list[str] = []
        self._shared: dict[tuple[int, str], Text] = {}

    def read(self) -> None:
        book, gathering = self.book, self.problems.gathering
        for id_ in self.written_actions:
            book.events.setdefault(as_key(id_), _action_event(id_, None))
        if len(self.written_actions) > limits.MOST_ACTIONS:
            self.problems.add(place_of(self.tree, "actions"), f"A game can have {limits.MOST_ACTIONS} actions.")
        for id_, entry in self.written_actions.items():
            self._action(id_, entry.key.place)
        for each in (*self.game.rules, *self.game.roles, *self.game.kinds, *self.game.spaces.values()):
            self._read_texts(each)
        with gathering():
            book.flow = self._flow()
        for section in (self._refills, self._ending, self._invariants):
            with gathering():
                section()
        self._scoring()

    def action(self, named: Scalar) -> MenuEntry:
        self.book.used.update((f"action {named.text}", as_key(named.text)))
        return self._action(named.text, named.place)

    def _action(self, id_: str, place: Place) -> MenuEntry:
        if id_ in self._reading:
            raise refusal(place, f"The action {quoted(id_)} leads back to itself. Use `repeat` instead.")
        if id_ not in self.book.actions:
            entry, you, body = self.written_actions[id_], Variable(PLAYER, "you"), Steps()
            node, english = entry.value, ""
            if isinstance(node, Mapping) and node.entries.keys() - {"text"} == {"do"}:
                english = getattr(node.get("text"), "text", "")
                node = node.entries["do"].value
            self._reading.append(id_)
            with self.problems.gathering():
                body = replace(self.scope.as_player(you), expanding=(f"action {id_}",)).steps(node)
                body = opened(body, you)
            self._reading.pop()
            number = list(self.written_actions).index(id_) + 1
            self.book.actions[id_] = MenuEntry(id_, body, you, number, entry.key.place, english)
            if self.book.events[as_key(id_)] == _action_event(id_, None):
                self.book.events[as_key(id_)] = _action_event(id_, subject_of(body))
        return self.book.actions[id_]

    def _flow(self) -> Steps:
        node = self.tree.get("flow")
        if node is None or (isinstance(node, Scalar) and node.is_missing):
            return ()
        if not isinstance(node, Mapping) or node.entries.keys() & {"take_turns", "one_turn_each", "at_once", "do"}:
            return self.scope.steps(node)
        phases = []
        for id_, entry in entries_of(self.tree, "flow").items():
            with self.problems.gathering():
                phases.append(phase(id_, entry.value, self.scope))
        return tuple(phases)

    def _read_texts(self, component: Component) -> None:
        texts = []
        for key, entry in component.keys.items():
            with self.problems.gathering():
                if is_trigger(key):
                    shared = id(entry.value), key  # a family's members have the one text
                    texts.append(
                        self._shared.get(shared) or self._shared.setdefault(shared, self._text(component, key, entry))
                    )
                elif component.section == "rules" or not isinstance(entry.value, Scalar):
                    known = [
                        *type(component.spec).model_fields,
                        "always",
                        *self.game.moments,
                        *(f"on_{name}" for name in self.book.events),
                    ]
                    message = f"{quoted(entry.key.text)} is not a trigger or a setting of {quoted(component.name)}."
                    raise refusal(entry.key.place, f"{message} {suggestion(key, known)}")
        self.book.texts[component] = [text for text in texts if text.body]
        if component.section in SECTIONS:
            named, areas = listed_in(spec_of(component).works_in), self.game.areas
            self.book.works_in[component] = [area for area in areas.values() if area.spec.in_play]
            with self.problems.gathering():
                if named:
                    self.book.works_in[component] = [
                        areas[scalars.one_of(each, areas, "zone or board")] for each in named
                    ]

    def _text(self, component: Component, key: str, entry: Entry) -> Text:
        names, event, timing, hears = {"you": Variable(PLAYER, "you")}, None, "", "any"
        this: Type | None = SECTIONS.get(component.section, SPACE if component.section == "boards" else None)
        if this:
            this = self.game.noun_for(component, this)
            names["this"] = Variable(this, f"this {this.noun}")
        if moment := self.game.moments.get(key):
            return self._text_at(moment, component, entry, names)
        if found := _TRIGGER.fullmatch(key):
            timing, whose, name = found[1], found[2] or "", found[3]
            if timing == "after" or (self.game.moments and name.removeprefix(whose) not in self.book.events):
                advice = suggestion(key, self.game.moments or [f"on_{each}" for each in self.book.events])
                raise refusal(entry.key.place, f"There is no event for {quoted(key)}. {advice}")
            whose, name = ("", f"{whose}{name}") if f"{whose}{name}" in self.book.events else (whose, name)
            event = check_verbs.event_named(entry.key, name, self.scope, f"{timing}_{whose}")
            if timing == "before" and not event.can_be_cancelled:
                raise refusal(entry.key.place, f"Nothing can come before `{name}`. Write `on_{whose}{name}`.")
            is_about_it = bool(this and event.about and (this.accepts(event.about) or this == SPACE))
            hears = whose.rstrip("_") or (
                "own" if is_about_it else "any" if component.section in ("rules", "boards") else "your"
            )
            names["actor"] = Variable(PLAYER, "the player who did that")
            if event.about:
                names["it"] = Variable(event.about, f"that {event.about.noun}")
        bound: dict[str, Any] = dict(names)
        if this:
            bound["here"] = names["this"] if this == SPACE else built_in("location", names["this"])
        if event:
            bound["how_many"] = Form(words.HOW_MANY, ())
        order = ("this", "you", "it") if hears == "own" else ("it", "this", "you")
        subjects = tuple(names[name] for name in order if name in names)
        scope = replace(self.scope, names=bound, subjects=subjects, is_in_turn=True, can_cancel=timing == "before")
        scope = scope if event else replace(scope.testing("always"), is_standing=True)
        return Text(key, entry.key.place, scope.steps(entry.value), names, event, timing == "before", hears)

    def _text_at(self, moment: Moment, component: Component, entry: Entry, names: dict[str, Variable]) -> Text:
        if component.section not in moment.homes:
            known = [key for key, each in self.game.moments.items() if component.section in each.homes]
            raise refusal(
                entry.key.place, f"{quoted(component.name)} cannot have `{moment.key}`. {suggestion('', known)}"
            )
        for name, type_ in moment.knows.items():
            english = name.replace("_", " ").removeprefix("the ")
            names[name] = Variable(
                type_, f"this {type_.noun}" if name == "here" else "", name=english * (name != "here")
            )
        is_place = "this" in names and "here" in names and names["this"].type == names["here"].type
        subjects = tuple(each for name, each in names.items() if not (is_place and name == "this"))
        scope = replace(self.scope, names=dict(names), subjects=subjects, is_in_turn=True, moment=moment.key)
        if moment.key == "always":
            body = replace(scope.testing("always"), is_standing=True).steps(entry.value)
            return Text(moment.key, entry.key.place, body, names)
        return Text(moment.key, entry.key.place, scope.steps(entry.value), names, Event(moment.key, moment.english))

    def _refills(self) -> None:
        zones = {id_: area for id_, area in self.game.areas.items() if not area.shape}
        for area in self.game.areas.values():
            if (named := area.spec.refill_from) is not None:
                source = zones[scalars.one_of(named, zones, "zone")]
                if source is area or (source.is_each_players and not area.is_each_players):
                    raise refusal(named.place, f"{quoted(area.id)} cannot be refilled from there. Name a shared zone.")
                self.book.refills[area] = source

    def _rating(self, id_: str, node: Node, where: str, *, is_lowest: bool = False) -> Rating:
        you = Variable(PLAYER, "you")
        value = self.scope.as_player(you).testing(where).value(node, NUMBER)
        return Rating(id_, node.place, you, value, is_lowest)

    def _scoring(self) -> None:
        book = self.book
        for id_, entry in entries_of(self.tree, "scoring").items():
            with self.problems.gathering():
                book.scoring.append(part := self._rating(id_, entry.value, "scoring"))
                if any(isinstance(each, Form) and each.word.key == "score" for each in walk(part.value)):
                    raise refusal(entry.value.place, "The score cannot be a part of itself. Use `points` or a counter.")
        points = self.game.counters["points"]
        is_scored = any(
            getattr(getattr(each, "word", None), "meaning", None) is points
            for each in walk(tuple(part.value for part in book.scoring))
        )
        if points.owner == PLAYER and not is_scored and ("changes points" in book.used or points.start):
            you = Variable(PLAYER, "you")
            word = next(each for each in self.checking.words["points"] if each.key == "counter")
            book.scoring.insert(0, Rating("points gained in play", self.tree.place, you, Form(word, (you,))))
        if len(book.scoring) > limits.MOST_SCORING_PARTS:
            self.problems.add(book.scoring[-1].place, f"A score can have {limits.MOST_SCORING_PARTS} parts. Join some.")
        for node in self.game.spec.tie_breaks:
            with self.problems.gathering():
                keys = list(node.entries) if isinstance(node, Mapping) else []
                if keys not in (["most"], ["least"]) or not isinstance(node, Mapping):
                    raise refusal(node.place, "Write a tie-break as `{most: NUMBER}` or `{least: NUMBER}`.")
                book.tie_breaks.append(
                    self._rating("", node.entries[keys[0]].value, "tie_breaks", is_lowest=keys == ["least"])
                )

    def _ending(self) -> None:
        spec = self.game.spec
        if spec.estimate is not None:
            self.book.estimate = self._rating("estimate", spec.estimate, "estimate")
        if spec.won_if is not None:
            first = built_in("player_in_seat", self.scope.value(Scalar(spec.won_if.place, "1")))
            scope = (
                replace(self.scope, subjects=(first,)).naming("you", first) if 1 in self.game.players else self.scope
            )
            self.book.won_if = scope.testing("won_if").value(spec.won_if, CONDITION)
        if as_key(spec.difficulty) != "any" and (node := self.tree.get("difficulty")):
            self.book.difficulty = spec.difficulties.index(scalars.one_of(node, spec.difficulties, "difficulty")) + 1

    def _invariants(self) -> None:
        for number, (id_, entry) in enumerate(entries_of(self.tree, "invariants").items()):
            with self.problems.gathering():
                if number == limits.MOST_INVARIANTS:
                    raise refusal(entry.key.place, f"A game can have {limits.MOST_INVARIANTS} invariants. Join some.")
                self.book.invariants.append(self._invariant(id_, entry))

    def _invariant(self, id_: str, entry: Entry) -> Invariant:
        written, scope = scalars.mapping(entry.value, subject=quoted(id_)), self.scope.testing("invariants")
        for each in written.entries.values():
            scalars.one_of(each.key, ("text", "when", "each", "if", "always", "never"), "key of an invariant")
        claims = [key for key in ("always", "never") if key in written.entries]
        if len(claims) != 1:
            raise refusal(entry.key.place, f"{quoted(id_)} needs one condition to test, under `always:` or `never:`.")
        things = (
            node
            if (node := written.get("each")) is None
            else read_pick(Phrase(words.LIST, node.place, {}), "every", node, scope)
        )
        scope = scope.looking_at(things.item) if things else scope
        claim = scope.value(written.entries[claims[0]].value, CONDITION)
        guards = [scope.value(node, CONDITION)] if (node := written.get("if")) else []
        breach = (*guards, Not(claim) if claims == ["always"] else claim)
        broken = Exists(replace(things, where=(*things.where, *breach))) if things else Junction(True, breach)
        when = written.get("when")
        event = None
        if when:
            event = check_verbs.event_named(when, as_key(scalars.text(when)).removeprefix("on_"), scope, "on_")
        title = getattr(written.get("text"), "text", "").strip() or entry.key.text
        return Invariant(id_, " ".join(title.split()), entry.key.place, Not(broken), event)


def _hides(part: Any) -> bool:
    is_turned = isinstance(part, Form) and any(getattr(each, "type", None) == words.FACE for each in part.arguments)
    return is_turned or getattr(part, "is_secret", False) or key_of(part) == "sealed"


def spliced(steps: Steps) -> Steps:
    """With defined words written out in their place."""
    return tuple(each for step in steps for each in (spliced(step.body) if isinstance(step, Defined) else (step,)))


def subject_of(body: Steps) -> Variable | None:
    """An action is about the first piece or space that it chooses."""
    chosen = (step.variable for step in spliced(body) if isinstance(step, Choice) and not step.variable.many)
    return next((each for each in chosen if PIECE.accepts(each.type) or ZONE.accepts(each.type)), None)


def _action_event(id_: str, subject: Variable | None) -> Event:
    about = None if subject is None else PIECE if PIECE.accepts(subject.type) else ZONE
    with_what = "" if about is None else " with {piece}" if about == PIECE else " at {zone}"
    return Event(as_key(id_), f"{{player:take/takes}} the action “{id_.replace('-', ' ')}”{with_what}", about, True)
