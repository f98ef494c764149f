"""What the parts of the compiler share. Each part registers a handler for the words that it knows."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from workbench.inputs.problems import Place, refusal
from workbench.language.games.assembler import OPPOSITES, Assembler, Label, Operand, Slot
from workbench.language.games.boards import Area, Space
from workbench.language.games.forms import Choice, Defined, Form, MenuEntry, Step, Steps, key_of
from workbench.language.games.layout import Cell, Exit, Op, Told, Zone
from workbench.language.games.limits import MOST_QUESTIONS, MOST_SEALED
from workbench.language.games.pieces import Component
from workbench.language.games.rulebook import Rulebook, Text, spliced
from workbench.language.syntax import Junction, Literal, Not, Value, Variable, uses_chance, walk
from workbench.language.words import Type

# Entering it begins a loop over some things, and gives the thing and a label that skips to the next.
Stream = Callable[[], AbstractContextManager[tuple[Operand, Label]]]
H = TypeVar("H", bound=Callable[..., Any])

VALUES: dict[str, Callable[["Compiler", Any], Operand]] = {}
TRUTHS: dict[str, Callable[["Compiler", Any], Operand | None]] = {}  # a number that is 0 for no, if that is quicker
BRANCHES: dict[str, Callable[["Compiler", Any, bool, Label], None]] = {}
CONSTANTS: dict[str, Callable[["Compiler", Any], bool]] = {}  # conditions that follow from the pack alone
STREAMS: dict[str, Callable[["Compiler", Any], Stream]] = {}
STEPS: dict[str, Callable[["Compiler", Any], None]] = {}
RELATIONS = {"equal": "==", "unequal": "!=", "at_least": ">=", "at_most": "<=", "more_than": ">", "less_than": "<"}


def handles(table: dict[str, Any], *keys: str) -> Callable[[H], H]:
    def register(handler: H) -> H:
        table.update(dict.fromkeys(keys, handler))
        return handler

    return register


@dataclass(frozen=True)
class Span:
    """A list on the stack."""

    start: Operand
    end: Operand


@dataclass(frozen=True)
class Sealed:
    """A list within the frame, after its length."""

    length: Slot


@dataclass(frozen=True)
class Site:
    """A question, or one entry of a menu."""

    place: Place
    name: str = ""  # what its moves begin with
    type: Type | None = None  # of its answer, if it has one
    action: int = 0
    asks: Any = None  # the `Choice` or `Menu`, for its English
    entry: MenuEntry | None = None
    is_secret: bool = False


@dataclass(frozen=True)
class Script:
    component: Component | None = None
    texts: tuple[Text, ...] = ()


@dataclass(eq=False)
class Compiler:
    book: Rulebook
    code: Assembler
    is_watched: bool  # by `verify`
    free_cell: int
    bound: dict[Variable, Operand | Span | Sealed] = field(default_factory=dict)
    hidden_from: dict[Variable, Slot] = field(default_factory=dict)
    answered: dict[Choice, tuple[Operand, Any]] = field(default_factory=dict)  # beforehand: whether, and with what
    chosen: set[Variable] = field(default_factory=set)  # those being tried, which cannot be nothing
    sites: list[Site] = field(default_factory=list)  # from 1
    scripts: list[Script] = field(default_factory=lambda: [Script()])
    sentences: list[str] = field(default_factory=list)
    probes: dict[int, list[Label]] = field(default_factory=dict)  # by the id of a step
    restarts: dict[Label, Label] = field(default_factory=dict)  # from each question to where its options are found
    abandon: Label = field(default_factory=Label)  # the end of the list of steps being compiled
    rest: Steps = ()  # of that list
    seal: Label = field(default_factory=Label)  # where the latest secret is worked out
    modifying: Any = None  # the sort of change and the property, within a modifier
    keeps_secrets: bool = False  # whether what is named here could be seen by a bot that should not see it
    self_changing: dict[int, set[Component]] = field(default_factory=dict)  # by the id of a property
    somethings: frozenset[Operand] = frozenset()  # that are known not to be nothing
    _listed: dict[Stream, Span] = field(default_factory=dict)
    _cells: dict[Hashable, int] = field(default_factory=dict)
    _routines: dict[Hashable, Label] = field(default_factory=dict)
    _waiting: list[Callable[[], None]] = field(default_factory=list)

    @cached_property
    def parts(self) -> list[Any]:
        return list(self.book.parts())

    @cached_property
    def keys(self) -> set[str]:
        """Of the words in use, so that a game pays for no other."""
        return set(map(key_of, self.parts))

    @cached_property
    def modified(self) -> set[int]:
        """The ids of the properties that some text changes."""
        return {id(part.meaning[1]) for part in self.parts if key_of(part) == "modify"}

    @cached_property
    def altered(self) -> set[tuple[int, str]]:
        """The words with a `set` that some text changes, each with the stages at which it does."""
        return {part.meaning[:2] for part in self.parts if key_of(part) == "alter"}

    @cached_property
    def has_secrets(self) -> bool:
        return self.book.has_secrets

    def value(self, value: Any) -> Operand:
        if isinstance(value, Literal):
            return int(value.value)
        if isinstance(value, Defined):
            return self.value(value.body)
        if isinstance(value, Variable):
            if mask := self.hidden_from.get(value):
                self.note_secrecy(mask)
            return self.bound[value]  # type: ignore[return-value]
        if isinstance(value, Not | Junction) or key_of(value) in RELATIONS:
            return self.flag(lambda no: self.branch(value, False, no))
        return VALUES[key_of(value)](self, value)

    def optional(self, value: Value | None, otherwise: Operand = 0) -> Operand:
        return otherwise if value is None else self.value(value)

    def constant(self, test: Any) -> bool | None:
        """What a condition comes to, if that follows from the pack alone."""
        if isinstance(test, Defined):
            return self.constant(test.body)
        if isinstance(test, Literal):
            return bool(test.value)
        if isinstance(test, Not):
            return None if (inner := self.constant(test.condition)) is None else not inner
        if isinstance(test, Junction):
            parts = set(map(self.constant, test.conditions))
            return not test.needs_all if (not test.needs_all) in parts else None if None in parts else test.needs_all
        if key_of(test) == "equal" and key_of(ruling := test.arguments[0]) == "ruling":
            return ruling.meaning == test.arguments[1].value if isinstance(test.arguments[1], Literal) else None
        return known(self, test) if (known := CONSTANTS.get(key_of(test))) else None

    def is_pure(self, value: Any) -> bool:
        """Whether working it out changes nothing."""
        givens = (part.meaning for part in walk(value) if isinstance(part, Form) and part.word.key == "given")
        return not (uses_chance(value) or any(each.before for each in givens))

    def branch(self, test: Any, outcome: bool, label: Label) -> None:
        """Jump if the condition comes out that way."""
        if (known := self.constant(test)) is not None and self.is_pure(test):
            if known == outcome:
                self.code.jump(label)
        elif own := BRANCHES.get(key_of(test)):
            own(self, test, outcome, label)
        elif isinstance(test, Defined):
            self.branch(test.body, outcome, label)
        elif isinstance(test, Not):
            self.branch(test.condition, not outcome, label)
        elif isinstance(test, Junction) and test.needs_all != outcome:
            for part in test.conditions:
                self.branch(part, outcome, label)
        elif isinstance(test, Junction):
            *others, last = test.conditions
            otherwise = Label()
            for part in others:
                self.branch(part, not outcome, otherwise)
            self.branch(last, outcome, label)
            self.code.mark(otherwise)
        elif key_of(test) == "if_value":
            self.branch(test["condition"], False, otherwise := Label())
            self.branch(test["then"], outcome, label)
            self.code.jump(done := Label())
            self.code.mark(otherwise)
            self.branch(test["else"], outcome, label)
            self.code.mark(done)
        elif relation := RELATIONS.get(key_of(test)):
            left, right = map(self.value, test.arguments)
            self.code.jump_if(left, relation if outcome else OPPOSITES[relation], right, label)
        elif (shortcut := TRUTHS.get(key_of(test))) and (number := shortcut(self, test)) is not None:
            self.code.jump_if(number, "!=" if outcome else "==", 0, label)
        else:
            self.code.jump_if(self.value(test), "!=" if outcome else "==", 0, label)

    def flag(self, test: Callable[[Label], object]) -> Slot:
        """1, unless the test jumps to the label that it is given."""
        result, no = self.code.copy(0), Label()
        with self.code.scope():
            test(no)
            self.code.copy(1, result)
            self.code.mark(no)
        return result

    def stream(self, things: Any) -> Stream:
        """Any lists that the loop needs are made now, so that a new list can be built up within it."""
        if isinstance(things, Defined):
            return self.stream(things.body)
        if isinstance(things, Variable) and things.many:
            return self.over(self.listing(things))
        if things.many:
            return STREAMS[key_of(things)](self, things)
        return self._just(self.value(things), may_be_nothing=bool(things.type.plural))

    def _just(self, thing: Operand, may_be_nothing: bool) -> Stream:
        @contextmanager
        def once() -> Iterator[tuple[Operand, Label]]:
            skip = Label()
            if may_be_nothing:
                self.code.jump_if(thing, "==", 0, skip)
            yield thing, skip
            self.code.mark(skip)

        return once

    def over(self, span: Span) -> Stream:
        @contextmanager
        def loop() -> Iterator[tuple[Operand, Label]]:
            cursor, item, skip = self.code.copy(span.start), self.code.slots(), Label()
            self.code.jump(skip)
            again = self.code.mark()
            yield item, skip
            self.code.mark(skip)
            self.code.emit(Op.NEXT, cursor, span.end, into=item, jump=again)

        self._listed[loop] = span
        return loop

    def over_numbers(self, start: Operand, end: Operand) -> Stream:
        """Those of the rules, from `start` up to `end`."""

        @contextmanager
        def loop() -> Iterator[tuple[Operand, Label]]:
            with self.code.counting(start, end + -1) as (at, skip):
                yield self.code.get(Op.DATA, at), skip

        return loop

    def over_table(self, numbers: list[int] | tuple[int, ...]) -> Stream:
        return self.over_numbers(start := self.code.table(numbers), start + len(numbers))

    def listing(self, things: Any) -> Span:
        """A list that is already there is not copied."""
        held = self.bound[things] if isinstance(things, Variable) and things.many else None
        if isinstance(held, Sealed):
            start = self.code.address(held.length.after(1), MOST_SEALED)
            return Span(start, self.code.sum(start, held.length))
        if isinstance(held, Span):
            return held
        return self._listed.get(stream := self.stream(things)) or self.gathered(stream)

    def gathered(self, *streams: Stream) -> Span:
        start = self.code.get(Op.TOP)
        for stream in streams:
            with stream() as (item, _):
                self.code.emit(Op.PUSH, item)
        return Span(start, self.code.get(Op.TOP))

    def each(self, things: Any) -> AbstractContextManager[tuple[Operand, Label]]:
        """A loop in which the table may change."""
        return (self.over(self.listing(things)) if things.many else self.stream(things))()

    def steps(self, steps: Steps) -> None:
        with self.list_of_steps():
            self.lines(spliced(steps))

    @contextmanager
    def list_of_steps(self) -> Iterator[None]:
        outer, self.abandon = self.abandon, Label()
        with self.code.scope():
            yield
            self.code.mark(self.abandon)
        self.abandon = outer

    def lines(self, steps: Steps, later: Steps = (), after_each: Callable[[], None] = lambda: None) -> None:
        for number, step in enumerate(steps, 1):
            self.rest = (*steps[number:], *later)
            self.code.place = getattr(step, "place", None) or self.code.place
            self._probe(step)
            if key_of(step) in ("Let", "Hold", "Choice", "require", "change"):  # they name something, or may jump
                STEPS[key_of(step)](self, step)
            else:
                with self.code.scope():
                    STEPS[key_of(step)](self, step)
                after_each()

    def end_turn_if_eliminated(self, player: Operand) -> None:
        """Not at once, so that the effect which did it can tidy up."""
        if "eliminate" in self.keys:
            with self.code.when(player, "in", self.load(Cell.ELIMINATED)):
                self.code.emit(Op.THROW, extra=Exit.TURN)

    def _probe(self, step: Step) -> None:
        if self.is_watched and isinstance(step, Form):
            self.probes.setdefault(id(step), []).append(self.code.mark())
            self.code.emit(Op.PROBE)

    @contextmanager
    def catching(self, exit_: Exit, *words: str) -> Iterator[Label]:
        """Where these words break out to."""
        done = Label()
        with self.code.scope():
            if self.keys & set(words):
                self.code.emit(Op.CATCH, jump=done, extra=exit_)
            yield done
            self.code.mark(done)

    def routine(self, key: Hashable, write: Callable[[], None], script: Script | None = None) -> Label:
        """A script that is compiled once, later."""

        def compile_it() -> None:
            self.code.place, self.modifying, self.keeps_secrets = place, None, False
            self.scripts += [script] if script else []
            with self.code.script(self._routines[key], len(self.scripts) - 1 if script else 0):
                write()

        if key not in self._routines:
            self._routines[key], place = Label(), self.code.place
            self._waiting.append(compile_it)
        return self._routines[key]

    def compile_routines(self) -> None:
        while self._waiting:
            self._waiting.pop(0)()

    def cell(self, key: Hashable, size: int = 1) -> int:
        if key not in self._cells:
            self._cells[key], self.free_cell = self.free_cell, self.free_cell + size
        return self._cells[key]

    def cell_if_used(self, key: Hashable) -> int:
        return self._cells.get(key, 0)

    def site(self, site: Site) -> int:
        if len(self.sites) == MOST_QUESTIONS:
            raise refusal(site.place, f"The rules can ask {MOST_QUESTIONS:,} different questions. Share some steps.")
        self.sites.append(site)
        return len(self.sites)

    def load(self, address: Operand) -> Slot:
        return self.code.get(Op.LOAD, address)

    def change_set(self, cell: int, op: Op, player: Operand) -> None:
        self.code.emit(Op.STORE, cell, self.code.get(op, self.load(cell), player))

    def note_secrecy(self, hidden_from: Operand) -> None:
        self.change_set(Cell.SECRECY, Op.EITHER, hidden_from)

    def tell(self, event: Told, a: Operand = 0, b: Operand = 0, c: Operand = 0) -> None:
        self.code.emit(Op.TELL, a, b, c, extra=event)

    def say(self, sentence: str, player: Operand = 0, number: Operand = 0) -> None:
        """`<player>` and `<number>` stand for those."""
        self.sentences.append(sentence)
        self.tell(Told.SAID, len(self.sentences) - 1, player, number)

    def about_zone(self, zone: Operand, fact: Callable[[Area, Space, int], int | Label], nowhere: int = 0) -> Operand:
        """Something that is fixed for each zone, given its area, its space and its owner."""
        table = (nowhere, nowhere, *(fact(*each) for each in self.book.game.zones))
        if isinstance(zone, int):
            found = self.book.game.zone_at(zone)
            return self.code.look_up(table, 2 + self.book.game.zones.index(found) if found else 0)
        return self.code.look_up(table, self.load(zone + Zone.NUMBER))

    def about_piece(self, piece: Operand, fact: Callable[[Component], int | Label]) -> Slot:
        return self.code.get(Op.ATTRIBUTE, piece, self.code.table((0, *map(fact, self.book.game.kinds))))

    def player_with(self, role: Operand) -> Slot:
        """By its number from 1."""
        return self.load(role + self.cell("roles", len(self.book.game.roles) + 1))

    def about_role(self, player: Operand, fact: Callable[[Component], int | Label]) -> Operand:
        return self.code.look_up((0, *map(fact, self.book.game.roles)), self.load(player + Cell.ROLE))
