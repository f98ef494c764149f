"""The kernels that a game supplies, each marked `@implements(...)`. Bots and runs use nothing else.

A position is a record with a `status` and a `journal`. Rules are a record that kernels never change. A move is a
whole number from 0, whose meaning is the game's own business. A turn may take several moves.
"""

from typing import Any, Protocol

from workbench.engine.compiled.chance import Stream
from workbench.engine.compiled.kernel import optional_per_game, per_game
from workbench.engine.kernels.observation import Observation
from workbench.engine.kernels.status import Journal, Result, Seating, Status

MOST_MOVES = 3_000  # on offer at once


class Position(Protocol):
    status: Status
    journal: Journal


Rules = Any
Scratch = Any


@per_game
def set_up(position: Position, rules: Rules, seating: Seating) -> None:
    """Begin a game, and play on to its first decision. Nothing of an earlier game in this record may matter."""
    raise NotImplementedError


@per_game
def list_moves(position: Position, rules: Rules, moves: list[int]) -> int:
    """Write the moves open to `status.to_move`, and say how many: at least one while the game is on.

    Neither the moves nor their order may depend on anything hidden from that player.
    """
    raise NotImplementedError


@per_game
def apply_move(position: Position, rules: Rules, move: int) -> None:
    """Make a listed move, and play on to the next decision or the end."""
    raise NotImplementedError


@per_game
def move_tags(position: Position, rules: Rules, move: int) -> int:
    """A bit for each of the engine's `move_tags` that a listed move has."""
    raise NotImplementedError


@per_game
def copy_position(target: Position, source: Position) -> None:
    """Copy all that the other kernels need, except `resample`, and leave the target's journal alone."""
    raise NotImplementedError


@per_game
def resample(world: Position, position: Position, rules: Rules, chance: Stream) -> None:
    """Make `world` a position that `status.to_move` cannot tell from the real one, and that offers the same moves.

    It must depend only on `chance` and on what that player knows: future shuffles and rolls are hidden too.
    """
    raise NotImplementedError


@per_game
def value(position: Position, rules: Rules, player: int, scratch: Scratch) -> float:
    """How good the position is for the player, roughly in points ahead. It is asked in mid-turn and at the end too.

    `scratch` is the game's to use, but what was left there under another `status.decision_key` must not change the
    answer. A won game should be worth more than one turn can otherwise gain, but of the same order.
    """
    raise NotImplementedError


@per_game
def read_result(position: Position, rules: Rules, result: Result) -> None:
    """Fill in every player's score, who would win if the game ended now, and the counters."""
    raise NotImplementedError


@optional_per_game
def apply_reviewed_move(position: Position, rules: Rules, move: int, scratch: Scratch) -> None:
    """`apply_move` in a game that `is_reviewed`, where it may take its time. The game must go exactly as it would."""
    apply_move(position, rules, move)


@optional_per_game
def read_review(position: Position, rules: Rules, result: Result, first: int) -> None:
    """After `read_result` in a game that `is_reviewed`: write the engine's `review_counters`, from counter `first`."""


@optional_per_game
def observe(position: Position, rules: Rules, player: int, seen: Observation) -> None:
    """Notice what the player can see, and fill in the scores. With this, a game can list `LEARNING_LEVELS` as its bots.

    It is asked at every decision and at the end, whoever is to move. Seats, turns and scores are noticed for you.
    """


@optional_per_game
def name_move(position: Position, rules: Rules, move: int) -> int:
    """A key for a listed move, which should outlast edits to the pack; or 0 if its result says all there is to know.

    A game needs these if moves can be secret or change nothing that is noticed, or if they give away what is hidden.
    """
    return 0


@optional_per_game
def move_in_context(position: Position, rules: Rules, move: int) -> int:
    """A key for a listed move that stays the same while it would do much the same; or 0 to have it weighed every time.

    With these, `learned` saves time on moves that lately looked poor. They must not depend on anything hidden.
    """
    return 0


@optional_per_game
def is_mid_action(position: Position, rules: Rules) -> bool:
    """Whether the decision only finishes what the last move began. Learning bots look past it before they judge."""
    return False
