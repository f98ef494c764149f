"""What the interpreter needs from a game, and how a game supplies it."""

from collections.abc import Callable
from types import ModuleType
from typing import Any

from workbench.engine.compiled.intrinsics import switch
from workbench.engine.compiled.kernel import implements, inlined_per_game, per_game
from workbench.engine.effects import core_handlers
from workbench.engine.effects.machine import Programmed, Scriptable
from workbench.language.records import Record
from workbench.language.words import ACTION, Vocabulary

Operands = tuple[int, int, int, int]


@inlined_per_game
def answer_query(position: Scriptable, rules: Programmed, word: int, operands: Operands) -> int:
    raise NotImplementedError


@per_game
def carry_out(position: Scriptable, rules: Programmed, word: int, operands: Operands) -> int:
    raise NotImplementedError


@inlined_per_game
def gather(position: Scriptable, rules: Programmed, word: int, operands: Operands) -> int:
    raise NotImplementedError


@per_game
def set_property(position: Scriptable, rules: Programmed, word: int, operands: Operands) -> int:
    raise NotImplementedError


@per_game
def may_run(position: Scriptable, rules: Programmed, component: int, script: int) -> bool:
    """Whether a queued script should still run, now that its turn has come. `bound` tells what it is about."""
    raise NotImplementedError


def link_words(
    position: type[Record],
    vocabulary: Vocabulary,
    *modules: ModuleType,
    before_change: Callable[..., None] | None = None,
) -> None:
    """Connect each word to the kernel of the same key, found in the modules.

    `before_change` is a kernel to call before each action or modifier, with the position, the rules and which it is.
    """
    kernels = {name: value for module in (core_handlers, *modules) for name, value in vars(module).items()}
    tables: dict[Callable[..., int], dict[int, Any]] = {answer_query: {}, carry_out: {}, gather: {}, set_property: {}}
    for code, word in enumerate(vocabulary.words):
        stub = carry_out if word.result == ACTION else gather if word.many else answer_query
        tables[stub][code] = kernels[word.key]
        if word.layer is not None:
            tables[set_property][code] = kernels[f"set_{word.key}"]
    for stub, table in tables.items():
        if before_change and stub in (carry_out, set_property):
            dispatcher = _announcing_dispatcher(switch(table), before_change, stub is set_property)
            implements(stub, position, table | {-1: before_change})(dispatcher)
        else:
            implements(stub, position, table)(_dispatcher(switch(table)))


def _dispatcher(call: Callable[..., int]) -> Callable[..., int]:
    def dispatch(position: Scriptable, rules: Programmed, word: int, operands: Operands) -> int:
        return call(position, rules, word, operands)

    return dispatch


def _announcing_dispatcher(call: Callable[..., int], announce: Callable[..., None], is_modifier: bool) -> Any:
    def dispatch(position: Scriptable, rules: Programmed, word: int, operands: Operands) -> int:
        announce(position, rules, is_modifier)
        return call(position, rules, word, operands)

    return dispatch
