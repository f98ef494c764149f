"""Compiles numbers, conditions and selectors."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from workbench.language.assembler import Assembler, Label
from workbench.language.core_words import SYNONYMS
from workbench.language.instructions import Op
from workbench.language.records import NONE
from workbench.language.syntax import Call, Count, Exists, Fold, Junction, Literal, Not, Select, Value, Variable
from workbench.language.words import CONSENT, Type

_PICKS = {"first": Op.FIRST, "last": Op.LAST, "random": Op.RANDOM}
_FOLDS = {"total": "plus", "highest": "larger", "lowest": "smaller"}


@dataclass(frozen=True)
class Offer:
    """A `may` that has not been put to its player yet. Their first choice can carry it."""

    chooser: Value
    declined: Label


class ValueCompiler:
    def __init__(self, assembler: Assembler) -> None:
        self.code = assembler
        self.slots: dict[Variable, int] = {}
        self.offer: Offer | None = None

    def slot_of(self, variable: Variable) -> int:
        if variable.slot is not None:
            return variable.slot
        if variable not in self.slots:
            self.slots[variable] = self.code.slot()
        return self.slots[variable]

    def operand(self, value: Value) -> int:
        """Work out a single value, and say where it will be."""
        if isinstance(value, Literal):
            return self.code.constant(value.value)
        if isinstance(value, Variable):
            return self.slot_of(value)
        result = self.code.slot()
        if isinstance(value, Call):
            self.code.emit_word(Op.QUERY, value.word, result, [self.operand(each) for each in value.arguments])
        elif isinstance(value, Select):
            self.code.emit(Op.HEAD, self.listing(value), item=result)
        elif isinstance(value, Count):
            self.code.emit(Op.COUNT, self.listing(value.things), item=result)
        elif isinstance(value, Fold):
            self._fold(value, result)
        else:
            done = Label()
            self.code.emit(Op.COPY, result, self.code.constant(False))
            self.branch(value, False, done)
            self.code.emit(Op.COPY, result, self.code.constant(True))
            self.code.mark(done)
        return result

    def branch(self, condition: Value, outcome: bool, destination: Label) -> None:
        """Jump if the condition comes out that way."""
        if isinstance(condition, Not):
            self.branch(condition.condition, not outcome, destination)
        elif isinstance(condition, Junction) and condition.needs_all != outcome:
            for part in condition.conditions:
                self.branch(part, outcome, destination)
        elif isinstance(condition, Junction):
            otherwise = Label()
            self.branch(condition, not outcome, otherwise)
            self.code.emit(Op.JUMP, jump=destination)
            self.code.mark(otherwise)
        else:
            truth = self.operand(Count(condition.things) if isinstance(condition, Exists) else condition)
            self.code.emit(Op.JUMP_IF if outcome else Op.JUMP_UNLESS, 0, truth, jump=destination)

    def _fold(self, fold: Fold, result: int) -> None:
        begun, combine = self.code.slot(), self.code.vocabulary.keyed(_FOLDS[fold.how])
        for slot in (result, begun):
            self.code.emit(Op.COPY, slot, self.code.constant(0))
        with self.looping(self.listing(fold.things), fold.item) as again:
            value, later = self.operand(fold.value), Label()
            self.code.emit(Op.JUMP_IF, 0, begun, jump=later)
            self.code.emit(Op.COPY, result, value)
            self.code.emit(Op.COPY, begun, self.code.constant(True))
            self.code.emit(Op.JUMP, jump=again)
            self.code.mark(later)
            self.code.emit_word(Op.QUERY, combine, result, [result, value])

    @contextmanager
    def looping(self, items: int, item: Variable) -> Iterator[Label]:
        """Repeat the block's instructions for each item. Jumping to the label skips to the next."""
        again, done = Label(), Label()
        self.code.emit(Op.REWIND, items)
        self.code.mark(again)
        self.code.emit(Op.NEXT, items, item=self.slot_of(item), jump=done)
        yield again
        self.code.emit(Op.JUMP, jump=again)
        self.code.mark(done)

    def listing(self, value: Value) -> int:
        """Build a new list of the things, and return its first slot."""
        if isinstance(value, Select):
            return self._select(value)
        if isinstance(value, Call) and value.many:
            return self._gather(value) if value.word.many else self._map(value)
        if isinstance(value, Variable) and value.many:
            items = self.list_of([])
            self.code.emit(Op.EXTEND, items, self.slot_of(value))
            return items
        return self.list_of([self.operand(value)])

    def list_of(self, operands: Sequence[int]) -> int:
        items = self.code.list_slots()
        self.code.emit(Op.OPEN, items)
        for operand in operands:
            self.code.emit(Op.APPEND, items, operand)
        return items

    def _gather(self, call: Call) -> int:
        items = self.code.list_slots()
        if any(argument.many for argument in call.arguments):
            self.code.emit_word(Op.GATHER_EACH, call.word, items, [self.listing(call.arguments[0])])
        else:
            self.code.emit_word(Op.GATHER, call.word, items, [self.operand(each) for each in call.arguments])
        return items

    def _map(self, call: Call) -> int:
        """A word of one parameter, given several things."""
        (things,) = call.arguments
        items, item = self.listing(things), Variable(things.type, "")
        with self.looping(items, item):
            self.code.emit(Op.REPLACE, items, self.operand(Call(call.word, (item,))))
        self.code.emit(Op.COMPACT, items)
        return items

    def _select(self, select: Select) -> int:
        items = self.listing(select.source)
        for condition in select.where:
            self._filter(items, select.item, condition)
        if measure := select.most or select.least:
            self._rank(items, select.item, measure, 1 if select.most else -1)
        if select.pick != "every":
            amount = self.operand(select.amount) if select.amount else self.code.constant(1)
            if select.chooser:
                self.ask(items, select.type, amount, select.chooser)
            else:
                self.code.emit(_PICKS[SYNONYMS.get(select.pick, select.pick)], items, amount)
        return items

    def _filter(self, items: int, item: Variable, condition: Value) -> None:
        test = condition.condition if isinstance(condition, Not) else condition
        if isinstance(test, Call) and all(isinstance(each, Literal | Variable) for each in test.arguments):
            operands = [self.operand(argument) for argument in test.arguments]
            self.code.emit_word(
                Op.KEEP if test is condition else Op.DROP, test.word, items, operands, self.slot_of(item)
            )
            return
        with self.looping(items, item) as again:
            self.branch(condition, True, again)
            self.code.emit(Op.REPLACE, items, self.code.constant(NONE))
        self.code.emit(Op.COMPACT, items)

    def _rank(self, items: int, item: Variable, measure: Value, sign: int) -> None:
        best = self.code.slot()
        with self.looping(items, item):
            self.code.emit(Op.RANK, items, self.operand(measure), self.code.constant(sign), item=best)
        self.code.emit(Op.COMPACT, items)

    def ask(self, items: int, thing: Type, amount: int, chooser: Value) -> None:
        """Have a player pick from a list, declining their open offer instead if they wish."""
        if self.offer and self.offer.chooser != chooser:
            self.settle_offer()
        offer, self.offer = self.offer, None
        player, onward = self.operand(chooser), Label()
        self.code.emit(Op.REWIND, items)
        self.code.emit(
            Op.ASK,
            items,
            amount,
            player,
            self.code.constant(offer is not None),
            word=self.code.vocabulary.askable.index(thing),
            jump=offer.declined if offer else onward,
        )
        self.code.mark(onward)

    def settle_offer(self) -> None:
        """Ask a plain yes or no, since something is about to happen and no choice has carried the offer."""
        if self.offer:
            self.ask(self.list_of([self.code.constant(True)]), CONSENT, self.code.constant(1), self.offer.chooser)
