"""Collects instructions, and hands out slots, constants and labels for them."""

from collections.abc import Sequence
from dataclasses import dataclass

from workbench.language.instructions import ListSlot, Op, Program
from workbench.language.limits import MOST_CONSTANTS, MOST_INSTRUCTIONS, STACK_SIZE
from workbench.language.records import NONE
from workbench.language.words import CONDITION, NUMBER, Slot, Vocabulary, Word


class TooLargeError(Exception):
    pass


@dataclass
class Label:
    address: int = 0


class Assembler:
    def __init__(self, program: Program, vocabulary: Vocabulary) -> None:
        self.program = program
        self.vocabulary = vocabulary
        self.address = 1
        self.frame_size = len(Slot)
        self._constants: dict[int, int] = {}
        self._jumps: list[tuple[int, Label]] = []

    def slot(self, count: int = 1) -> int:
        self.frame_size += count
        if self.frame_size > STACK_SIZE // 2:
            raise TooLargeError
        return self.frame_size - count

    def list_slots(self) -> int:
        return self.slot(len(ListSlot))

    def constant(self, value: int) -> int:
        index = self._constants.setdefault(value, len(self._constants))
        if index >= MOST_CONSTANTS:
            raise TooLargeError
        self.program.constants[index] = value
        return -1 - index

    def mark(self, label: Label) -> Label:
        label.address = self.address
        return label

    def emit(
        self, op: Op, target: int = 0, *operands: int, item: int = 0, word: int = 0, jump: Label | None = None
    ) -> None:
        if self.address >= MOST_INSTRUCTIONS:
            raise TooLargeError
        instruction = self.program.instructions[self.address]
        instruction.op, instruction.word, instruction.target, instruction.item_slot = op, word, target, item
        instruction.a, instruction.b, instruction.c, instruction.d = (*operands, 0, 0, 0, 0)[:4]
        if jump:
            self._jumps.append((self.address, jump))
        self.address += 1

    def emit_word(self, op: Op, word: Word, target: int, operands: Sequence[int], item: int = 0) -> None:
        self.emit(op, target, *operands, item=item, word=self.vocabulary.code(word))
        instruction = self.program.instructions[self.address - 1]
        plain = (NUMBER, CONDITION)
        instruction.things = sum(1 << n for n, parameter in enumerate(word.parameters) if parameter.type not in plain)
        instruction.fallback = 0 if word.result in plain else NONE

    def begin_script(self, script: int) -> int:
        self.frame_size = len(Slot)
        self.emit(Op.ENTER, word=script)
        return self.address - 1

    def end_script(self, start: int) -> None:
        self.emit(Op.END)
        self.program.instructions[start].target = self.frame_size
        for address, label in self._jumps:
            self.program.instructions[address].jump = label.address
        self._jumps.clear()
