"""A pack made ready to be played under checks."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from numba.core import config

from workbench.engine.compiled.kernel import implements
from workbench.engine.contract import Design
from workbench.engine.kernels import audit
from workbench.inputs.problems import refusal
from workbench.language.probes import Probes
from workbench.language.records import NONE, Record, dtype_of
from workbench.tools.verify.checking_loop import judge, judge_by_effects, stand_ins
from workbench.tools.verify.checklist import Bit
from workbench.tools.verify.checks import Check, checks_of

_STAND_INS = stand_ins()


class Inspection:
    """With `only`, it looks for that failure alone, and for those after which play cannot safely go on."""

    def __init__(self, design: Design, only: Check | None = None) -> None:
        if config.DISABLE_JIT:  # small whole numbers would wrap in the checks, which would then cry wolf
            raise refusal(None, "Invariants can be checked only by compiled code. Unset NUMBA_DISABLE_JIT.")
        self.design, self.only, self.auditor, self.probes = design, only, design.auditor(), Probes()
        every = checks_of(self.auditor)
        wanted = [only] if only else every
        self.invariants = [check.invariant for check in wanted if check.invariant]
        watching = self.auditor.watch(self.invariants, self.probes)
        self.engine = watching or design.engine()
        tests_decisions = any(each.is_after_decisions for each in self.invariants)
        self.watching_rule = len(self.engine.components) - 1 if tests_decisions else NONE

        has_effects = watching is not None and "program" in watching.rules.dtype.names
        _complete_kernels(self.engine.position, has_effects=has_effects)
        self.can_disguise = _code(audit.disguise, self.engine.position) is not _STAND_INS[audit.disguise]
        lacking = {Bit.SECRETS: not self.can_disguise, Bit.SCORES: not self.auditor.awards}
        self.checks = tuple(check for check in every if not lacking.get(Bit(min(check.bit, Bit.FIRST_OF_GAME))))
        self.unchecked = tuple(check for check in every if check not in self.checks)
        fatal = [
            check
            for check in every
            if check.bit in (Bit.RUNAWAY, Bit.HAS_A_MOVE) or (check.bit > Bit.SECRETS and not check.advice)
        ]
        self.watched = sum({1 << check.bit for check in (*wanted, *fatal)})


def _code(stub: Any, position: type[Record]) -> Callable[..., Any] | None:
    with suppress(NotImplementedError):
        found: Callable[..., Any] = stub.function_for(dtype_of(position))
        return found
    return None


def _complete_kernels(position: type[Record], *, has_effects: bool) -> None:
    for stub, stand_in in _STAND_INS.items():
        if _code(stub, position) is None:
            implements(stub, position)(judge_by_effects if stub is judge and has_effects else stand_in)
