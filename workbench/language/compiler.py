"""Compiles a pack's effects to the program that the interpreter runs."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace

from workbench.inputs.problems import refusal
from workbench.language.assembler import Assembler, Label, TooLargeError
from workbench.language.compile_values import Offer, ValueCompiler
from workbench.language.instructions import CHANGES_PER_LAYER, ListSlot, Op, Program
from workbench.language.limits import MOST_INSTRUCTIONS, MOST_ONCE_A_TURN, MOST_TRIGGERS
from workbench.language.probes import Probes
from workbench.language.records import NONE, allocate
from workbench.language.syntax import (
    Action,
    Block,
    Call,
    Change,
    Each,
    Effect,
    Either,
    Exists,
    If,
    Let,
    Literal,
    May,
    Modify,
    Once,
    Repeat,
    Require,
    Select,
    Value,
    Variable,
    asks,
    uses_chance,
    walk,
)
from workbench.language.words import NUMBER, OPTION, Host, Parameter, Vocabulary, Word


@dataclass(frozen=True)
class Scripted:
    """A component as the interpreter knows it. Its number is its position among those compiled together."""

    host: Host
    effects: tuple[Effect, ...]


def compile_program(components: Sequence[Scripted], vocabulary: Vocabulary, probes: Probes | None = None) -> Program:
    """Given `probes`, the program records which actions are ever carried out, and its last component is a watcher."""
    program = allocate(Program)
    program.watcher = len(components) - 1 if probes else NONE
    compiler = _ActionCompiler(Assembler(program, vocabulary), probes)
    for number, component in enumerate(components):
        for effect in component.effects:
            if probes:
                probes.begin(number, effect)
            for script, body in scripts_of(effect):
                try:
                    program.components[number].starts[script] = compiler.script(script, body)
                except TooLargeError:
                    raise refusal(
                        effect.place,
                        f"With this effect the pack is too large. It can hold about {MOST_INSTRUCTIONS // 3:,} words "
                        f"of effects, and `once_a_turn` {MOST_ONCE_A_TURN} times. Shorten or remove some effects.",
                    ) from None
                program.hosts[script] |= 1 << component.host.code
    return program


class _ActionCompiler:
    def __init__(self, assembler: Assembler, probes: Probes | None) -> None:
        self.code = assembler
        self.probes = probes
        self.values = ValueCompiler(assembler)
        self.once_lines = 0

    def script(self, number: int, body: Block) -> int:
        self.values.slots.clear()
        start = self.code.begin_script(number)
        self._block(body)
        self.code.end_script(start)
        return start

    def _block(self, block: Block) -> None:
        for action in block:
            if not _can_carry_offer(action):
                self.values.settle_offer()
            match action:
                case Call():
                    self._verb(action)
                case If():
                    self._if(action)
                case Each():
                    self._each(action)
                case May():
                    self._may(action)
                case Either():
                    self._either(action)
                case Let():
                    build = self.values.listing if action.value.many else self.values.operand
                    self.values.slots[action.variable] = build(action.value)
                case Repeat():
                    self._repeat(action)
                case Once():
                    self._once(action)
                case Modify():
                    self._modify(action)
                case Require():
                    self._require(action)

    def _probe(self, action: Action, word: Word | None = None, operands: Sequence[int] = ()) -> None:
        if self.probes:
            self.probes.add(self.code, action, word, operands)

    def _require(self, action: Require) -> None:
        holds = Label()
        self._probe(action)
        self.values.branch(action.condition, True, holds)
        told = (action.culprit, action.measure)
        operands = [self.values.operand(each) if each else self.code.constant(NONE) for each in told]
        self.code.emit(Op.BREACH, 0, self.code.constant(action.number), *operands)
        self.code.mark(holds)

    def _if(self, action: If) -> None:
        otherwise, done = Label(), Label()
        self.values.branch(action.condition, False, otherwise)
        self._block(action.then)
        if action.otherwise:
            self.code.emit(Op.JUMP, jump=done)
        self.code.mark(otherwise)
        self._block(action.otherwise)
        self.code.mark(done)

    def _each(self, action: Each) -> None:
        items = self.values.listing(action.things)
        self.values.settle_offer()
        with self.values.looping(items, action.item):
            self._block(action.body)

    def _may(self, action: May) -> None:
        offer = self.values.offer = Offer(action.chooser, Label())
        self._block(action.body)
        self.values.offer = None
        self.code.mark(offer.declined)

    def _either(self, action: Either) -> None:
        numbers = [Literal(NUMBER, number, "") for number in range(len(action.options))]
        items = self.values.list_of([self.values.operand(number) for number in numbers])
        self.values.ask(items, OPTION, self.code.constant(1), action.chooser)
        picked = Variable(NUMBER, "")
        self.code.emit(Op.HEAD, items, item=self.values.slot_of(picked))
        for number, option in zip(numbers, action.options, strict=True):
            self._if(If(Call(self.code.vocabulary.keyed("equal"), (picked, number)), option))

    def _repeat(self, action: Repeat) -> None:
        amount, rounds = self.values.operand(action.amount), self.code.list_slots()
        again, done = Label(), Label()
        self.code.emit(Op.REWIND, rounds)
        self.code.emit(Op.COPY, rounds + ListSlot.CURSOR, amount)
        self.code.mark(again)
        self.code.emit(Op.COUNTDOWN, rounds, jump=done)
        self._block(action.body)
        self.code.emit(Op.JUMP, jump=again)
        self.code.mark(done)

    def _once(self, action: Once) -> None:
        if self.once_lines == MOST_ONCE_A_TURN:
            raise TooLargeError
        self.once_lines += 1
        line = Literal(NUMBER, self.once_lines - 1, "")
        self._if(If(Call(self.code.vocabulary.keyed("first_use"), (line,)), action.body))

    def _modify(self, action: Modify) -> None:
        target = Call(action.target.word, tuple(map(self._stored, action.target.arguments)))
        value = action.value
        if action.change != Change.SET:
            combine = self.code.vocabulary.keyed("plus" if action.change == Change.ADD else "times")
            value = Call(combine, (target, value))
        operands = [self.values.operand(each) for each in (*target.arguments, value)]
        self._probe(action, target.word, operands)
        self.code.emit_word(Op.MODIFY, target.word, 0, operands)

    def _stored(self, value: Value) -> Variable:
        """Work a value out once, for use many times."""
        variable = Variable(value.type, "", value.many)
        self.values.slots[variable] = self.values.listing(value) if value.many else self.values.operand(value)
        return variable

    def _verb(self, call: Call) -> None:
        """Settle what is certain, then ask, then roll, then act: nobody is asked in vain, or sees a roll in advance."""
        done = Label()
        waiting = dict(zip(call.word.parameters, call.arguments, strict=True))
        settled: dict[str, Value] = {}

        def settle(parameter: Parameter) -> None:
            value = self._narrowed(waiting.pop(parameter), parameter, settled)
            settled[parameter.name] = self._stored(value)

        def require(condition: Value | None) -> None:
            if condition:
                self.values.branch(condition, False, self.values.offer.declined if self.values.offer else done)

        for parameter in [each for each, value in waiting.items() if not asks(value) and not uses_chance(value)]:
            settle(parameter)
        if self.values.offer or asks(call):
            first_choice = next((each for each, value in waiting.items() if asks(value)), None)
            for parameter in call.word.parameters:
                if parameter != first_choice:
                    require(self._has_candidate(settled.get(parameter.name) or waiting[parameter], parameter, settled))
        for parameter in [each for each, value in waiting.items() if asks(value)]:
            settle(parameter)
            if not settled[parameter.name].many and any(map(asks, waiting.values())):
                require(Exists(settled[parameter.name]))
        self.values.settle_offer()
        for parameter in list(waiting):
            settle(parameter)
        self._act_on_each(call, settled, done)
        self.code.mark(done)

    def _act_on_each(self, call: Call, settled: dict[str, Value], done: Label) -> None:
        with ExitStack() as loops:
            skip = done
            for name, value in list(settled.items()):
                if isinstance(value, Variable) and value.many:
                    item = settled[name] = Variable(value.type, "")
                    skip = loops.enter_context(self.values.looping(self.values.slot_of(value), item))
            for parameter in call.word.parameters:
                if fit := self._fit(parameter, settled[parameter.name], settled):
                    self.values.branch(fit, False, skip)
            operands = [self.values.operand(settled[parameter.name]) for parameter in call.word.parameters]
            self._probe(call, call.word, operands)
            self.code.emit_word(Op.ACT, call.word, 0, operands)

    def _fit(self, parameter: Parameter, candidate: Value, settled: dict[str, Value]) -> Call | None:
        """The test of whether the verb can work on a candidate, if there is one and all it needs is known."""
        if not parameter.fits:
            return None
        key, *names = parameter.fits
        known = {**settled, parameter.name: candidate}
        if not all(name in known and not known[name].many for name in names):
            return None
        return Call(self.code.vocabulary.keyed(key), tuple(known[name] for name in names))

    def _narrowed(self, value: Value, parameter: Parameter, settled: dict[str, Value]) -> Value:
        """Choices and chance pick only among what the verb can work on. `first` and `last` mean just what they say."""
        if not isinstance(value, Select) or value.pick not in ("choose", "random"):
            return value
        fit = self._fit(parameter, value.item, settled)
        return replace(value, where=(fit, *value.where)) if fit else value

    def _has_candidate(self, value: Value, parameter: Parameter, settled: dict[str, Value]) -> Value | None:
        """Whether the verb will have anything to work on, if that can be told without asking or rolling."""
        if isinstance(value, Select):
            value = replace(value, pick="every", amount=None, chooser=None, most=None, least=None)
        if asks(value) or uses_chance(value):
            return None
        if not value.many:
            return self._fit(parameter, value, settled) or (Exists(value) if value.type.plural else None)
        item = Variable(value.type, "")
        fit = self._fit(parameter, item, settled)
        return Exists(Select("every", value, item, (fit,) if fit else ()))


def _can_carry_offer(action: Action) -> bool:
    """Whether the action's first choice can stand for "yes". One that follows a roll or a test cannot."""
    match action:
        case Call():
            return not any(asks(argument) and not _is_plain_choice(argument) for argument in action.arguments)
        case Let():
            return _is_plain_choice(action.value)
        case Each():
            return _is_plain_choice(action.things)
    return isinstance(action, Either)


def _is_plain_choice(value: Value) -> bool:
    return (
        asks(value)
        and not uses_chance(value)
        and not any(isinstance(part, Exists) and asks(part) for part in walk(value))
    )


def scripts_of(effect: Effect) -> Iterator[tuple[int, Block]]:
    """A trigger is one script. Standing text is one for each layer and kind of change in it."""
    if effect.trigger.code is not None:
        yield effect.trigger.code, effect.body
    else:
        for script in sorted({_script_of(part) for part in walk(effect.body) if isinstance(part, Modify)}):
            yield script, _only(effect.body, script)


def _script_of(modifier: Modify) -> int:
    assert modifier.target.word.layer is not None
    return MOST_TRIGGERS + modifier.target.word.layer * CHANGES_PER_LAYER + modifier.change


def _only(block: Block, script: int) -> Block:
    kept: list[Action] = []
    for action in block:
        if isinstance(action, If):
            action = replace(action, then=_only(action.then, script), otherwise=_only(action.otherwise, script))
        elif isinstance(action, Each):
            action = replace(action, body=_only(action.body, script))
        if isinstance(action, Let) or any(isinstance(p, Modify) and _script_of(p) == script for p in walk(action)):
            kept.append(action)
    return tuple(kept)
