"""Kernels that a game may supply for `verify`. Each can be left out, and what needs it is then not checked.

`sheet` is the record from the game's `Auditor.worksheet`.
"""

from typing import Any

from workbench.engine.compiled.chance import Stream, mix
from workbench.engine.compiled.kernel import kernel, per_game
from workbench.engine.kernels.contract import Position, Rules
from workbench.engine.kernels.status import Status

Worksheet = Any


@per_game
def broken_laws(position: Position, before: Position, rules: Rules, sheet: Worksheet) -> int:
    """A bit for each of the auditor's `laws` that is broken. `before` is a copy from before the last move, if any.

    The position may be damaged in any way, so check a number before indexing with it.
    """
    raise NotImplementedError


@per_game
def portrait(position: Position, rules: Rules) -> int:
    """A hash of all that can affect play from here, hidden or not. A copy must have the same one."""
    raise NotImplementedError


@per_game
def keeps_view(world: Position, position: Position, rules: Rules, sheet: Worksheet) -> bool:
    """Whether a world from `resample` agrees with all that `status.to_move` sees and remembers."""
    raise NotImplementedError


@per_game
def disguise(twin: Position, position: Position, rules: Rules, chance: Stream) -> None:
    """Make `twin` a copy that can be resampled, with all that is hidden from `status.to_move` rearranged.

    It tests `resample`, so it must not use it.
    """
    raise NotImplementedError


@kernel
def portray_status(status: Status) -> int:
    return mix(mix(mix(status.turns, status.ending), status.active), status.to_move)
