"""The interpreter's part in `verify`."""

from workbench.engine.compiled.chance import mix
from workbench.engine.compiled.kernel import kernel
from workbench.engine.effects.interpreter import run_effect
from workbench.engine.effects.machine import Machine, Programmed, Scriptable, reset_machine, trigger
from workbench.engine.outcome import Ending
from workbench.language.invariants import AFTER_DECISION
from workbench.language.records import NONE


@kernel
def run_invariants(copy: Scriptable, rules: Programmed, component: int) -> None:
    """Test the invariants that name no moment. It spoils the position, which is BROKEN if one fails."""
    copy.status.ending = Ending.PLAYING  # they hold of a game that is over, too
    reset_machine(copy.machine, 0)
    trigger(copy, rules, component, AFTER_DECISION, (NONE, NONE, NONE, NONE, NONE))
    if copy.machine.frame != NONE:
        run_effect(copy, rules)


@kernel
def portray_machine(machine: Machine) -> int:
    """A hash of where the effects have got to, without the rolls to come."""
    question = machine.question
    digest = mix(machine.frame + (machine.top << 32), machine.used_this_turn)
    if question.is_open:
        for option in range(question.first, question.end):
            digest = mix(digest, machine.stack[option])
    return digest
