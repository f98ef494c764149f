"""A game that broke: which components did it, and what it takes to play it again."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from workbench.engine.engine import Engine
from workbench.engine.outcome import Fault
from workbench.engine.story import listed
from workbench.inputs.problems import InputError, Problem, quoted
from workbench.language.limits import FIRST_QUESTION_STEPS, LARGEST_NUMBER, QUESTION_STEPS, STEP_BUDGET


class RunawayError(InputError):
    """An effect broke a game, so the pack is at fault."""


def explain_fault(status: Any, engine: Engine, advice: str = "") -> Problem:
    if engine.explain:
        problem = engine.explain(status)
        return Problem(problem.place, f"{problem.message} {advice}".strip())
    ring = status.suspects.tolist()
    latest = ring[(status.effects_run - 1) % len(ring)]
    name, place = quoted(engine.components[latest][0]), engine.components[latest][1]
    if status.fault == Fault.NUMBER_TOO_LARGE:
        return Problem(
            place, f"The effect of {name} made a number beyond {LARGEST_NUMBER:,}. Keep it smaller. {advice}"
        )
    limits = (
        f"A turn can hold about {STEP_BUDGET // QUESTION_STEPS:,} choices in "
        f"{STEP_BUDGET // FIRST_QUESTION_STEPS:,} effects, and {STEP_BUDGET:,} steps."
    )
    if status.effects_run == 1:  # only by setting texts off can an effect go on for ever
        return Problem(place, f"The effect of {name} does too much. {limits} Make it repeat less. {advice}".strip())
    runs = Counter(ring[: status.effects_run])
    # What keeps a loop going has run again and again. Others merely ran before it began.
    names = list(dict.fromkeys(quoted(engine.components[n][0]) for n in sorted(runs) if n == latest or runs[n] > 2))
    subject = f"The effect of {names[0]} goes" if len(names) == 1 else f"The effects of {listed(names)} go"
    fix = f"Add a condition that stops it, or `once_a_turn`. If it does stop, shorten it. {limits}"
    return Problem(place, f"{subject} on for ever. {fix} {advice}".strip())


@dataclass(frozen=True)
class PlayedGame:
    seed: int
    roles: tuple[int, ...]
    moves: tuple[int, ...]


class BrokenGameError(RunawayError):
    game: PlayedGame | None = None  # unless it was too long to record
