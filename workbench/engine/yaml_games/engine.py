"""A compiled game, made ready for the kernels."""

from functools import partial
from typing import Any

from workbench.engine.engine import Engine
from workbench.engine.yaml_games.kernels import observe, playing, resample, review
from workbench.engine.yaml_games.kernels.records import Position, Scratch
from workbench.engine.yaml_games.machine_code.tier import MachineCode
from workbench.engine.yaml_games.probes import move_tags
from workbench.engine.yaml_games.questions import review_shapes
from workbench.inputs.nodes import place_of
from workbench.inputs.problems import Problem
from workbench.language.games import limits
from workbench.language.games.layout import Trouble
from workbench.language.games.program import Program
from workbench.language.games.rulebook import Rulebook
from workbench.language.limits import LARGEST_NUMBER

__all__ = [
    "build_engine",
    "observe",
    "playing",
    "resample",
    "review",
]  # importing those modules registers their kernels

BREADTH = 200  # ways through one turn that a bot tries in full
INDIFFERENCE = 0.01
DOUBT = 1e9  # a score so far says too little to rule a move out

_TROUBLES = {
    Trouble.ENDLESS: f"The rules took over {limits.STEP_BUDGET:,} steps here with nobody asked. Repeat less.",
    Trouble.NUMBER_TOO_LARGE: f"This made a number beyond {LARGEST_NUMBER:,}. Keep it smaller, as with a `max`.",
    Trouble.SILENT_LOOP: (
        f"This goes round for ever, or over {limits.MOST_SILENT_ROUNDS:,} times, without asking anyone. "
        "See that its condition can come to hold, or repeat less."
    ),
    Trouble.NO_MOVE: (
        "A player had to act here, and none of these actions was possible. Add one that always is, or say what happens "
        "with `otherwise:`, as in `otherwise: nothing`."
    ),
    Trouble.TOO_DEEP: (
        "Triggers set each other off for ever here: add a condition that stops it, or `once_a_turn`. If not, too many "
        "long lists are held at once."
    ),
    Trouble.TOO_MANY_PIECES: f"This makes more than {limits.MOST_PIECES:,} pieces. Create fewer, or `destroy` some.",
    Trouble.TOO_MANY_OPTIONS: "This offers over 3,000 options at once. Narrow it with `where`, or ask in two steps.",
    Trouble.TOO_MANY_LASTING: f"Over {limits.MOST_LASTING} modifiers last at once. Give this an earlier `until`.",
    Trouble.TOO_MANY_ONCE: f"`once_a_turn` is used over {limits.MOST_ONCE} times in one turn. Use a counter instead.",
    Trouble.NOBODY_ASKED: (
        "Every game ends before anyone has a move. See whether an `until` holds from the start, or a step of the "
        "set-up is missing."
    ),
    Trouble.TOO_MANY_SEALED: f"A secret pick can hold {limits.MOST_SEALED} things. Pick fewer at a time.",
    Trouble.TOO_MANY_TO_COMBINE: (
        f"A `require` can be tried on combinations of up to {limits.MOST_TO_COMBINE} things. Narrow them with `where`."
    ),
}


def build_engine(book: Rulebook, program: Program) -> Engine:
    return Engine(
        program.rules,
        Position,
        Scratch,
        components=(),
        counters={"difficulty": ()} if book.game.spec.difficulties else {},
        move_tags=move_tags(book),
        breadth=BREADTH,
        indifference=INDIFFERENCE,
        doubt=DOUBT,
        review_counters=review_shapes(book, program),
        explain=partial(_explain, book, program),
        quickening=MachineCode(program).running,
    )


def _explain(book: Rulebook, program: Program, status: Any) -> Problem:
    """The interpreter leaves the address at which it stopped as the first suspect."""
    is_whole_flow = status.fault == Trouble.NOBODY_ASKED
    place = place_of(book.game.tree, "flow") if is_whole_flow else program.places[status.suspects[0]]
    return Problem(place, _TROUBLES[Trouble(status.fault)])
