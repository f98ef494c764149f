"""Splits an effect into the scripts that a game queues."""

from collections.abc import Iterator
from dataclasses import replace

from workbench.effects.instructions import CHANGES_PER_LAYER
from workbench.effects.limits import MOST_TRIGGERS
from workbench.effects.syntax import Action, Block, Each, Effect, If, Let, Modify, walk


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
