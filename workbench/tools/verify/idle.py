"""What a pack says that no game put to the test."""

from collections.abc import Iterator

from workbench.engine.auditor import IdleEffect
from workbench.language.english import action_in_english
from workbench.language.syntax import Require
from workbench.tools.verify.inspection import Inspection


def has_effects(inspection: Inspection) -> bool:
    return inspection.auditor.idle_effects() is not None or any(
        not isinstance(action, Require) for probed in inspection.probes.effects for action in probed.actions.values()
    )


def idle_effects(inspection: Inspection) -> Iterator[IdleEffect]:
    yield from inspection.auditor.idle_effects() or ()
    for probed in inspection.probes.effects:
        idle = probed.idle_actions(inspection.engine.rules.program)
        if idle and not isinstance(idle[0], Require):
            name, effect = inspection.engine.components[probed.component][0], probed.effect
            actions = tuple(dict.fromkeys(map(action_in_english, idle)))
            yield IdleEffect(name, effect.trigger.name, effect.place, actions, len(idle) == len(probed.actions))


def untested_invariants(inspection: Inspection) -> list[str]:
    """The ids of those whose moment never came, or whose `each` or `if` never let anything through."""
    idle = (
        action
        for probed in inspection.probes.effects
        for action in probed.idle_actions(inspection.engine.rules.program)
    )
    untested = [inspection.invariants[action.number] for action in idle if isinstance(action, Require)]
    return [check.id for check in inspection.checks if any(check.invariant is each for each in untested)]
