"""Finds out which actions of a pack are ever carried out. Only the program that `verify` plays has probes."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from workbench.language.assembler import Assembler
from workbench.language.instructions import Op, Program
from workbench.language.syntax import Action, Effect
from workbench.language.words import Word


@dataclass(frozen=True)
class ProbedEffect:
    component: int
    effect: Effect
    actions: dict[int, Action] = field(default_factory=dict)  # by the address of each one's probe

    def idle_actions(self, program: Program) -> list[Action]:
        """Those that no game played with this program has reached."""
        return [action for address, action in self.actions.items() if not program.instructions[address].target]


class Probes:
    def __init__(self) -> None:
        self.effects: list[ProbedEffect] = []

    def begin(self, component: int, effect: Effect) -> None:
        self.effects.append(ProbedEffect(component, effect))

    def add(self, code: Assembler, action: Action, word: Word | None, operands: Sequence[int]) -> None:
        """Call just before the action's own instruction. With its word, an action on nothing does not count."""
        self.effects[-1].actions[code.address] = action
        if word:
            code.emit_word(Op.PROBE, word, 0, operands)
        else:
            code.emit(Op.PROBE)
