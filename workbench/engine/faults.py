"""A game that broke: which components did it, and what it takes to play it again."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from workbench.engine.engine import Engine
from workbench.engine.outcome import Fault
from workbench.inputs.problems import InputError, Problem, quoted
from workbench.language.limits import LARGEST_NUMBER


class RunawayError(InputError):
    """An effect broke a game, so the pack is at fault."""


def explain_fault(status: Any, engine: Engine, advice: str = "") -> Problem:
    if engine.explain:
        problem = engine.explain(status)
        return Problem(problem.place, f"{problem.message} {advice}".strip())
    ring = status.suspects.tolist()
    latest = ring[(status.effects_run - 1) % len(ring)]
    place = engine.components[latest][1]
    if status.fault == Fault.NUMBER_TOO_LARGE:
        name = quoted(engine.components[latest][0])
        return Problem(
            place, f"The effect of {name} made a number beyond {LARGEST_NUMBER:,}. Keep it smaller. {advice}"
        )
    runs = Counter(ring[: status.effects_run])
    # What keeps a loop going has run again and again. Others merely ran before it began.
    names = [quoted(engine.components[n][0]) for n in sorted(runs) if n == latest or runs[n] > 2]
    subject = f"The effect of {names[0]} goes" if len(names) == 1 else f"The effects of {' and '.join(names)} go"
    return Problem(place, f"{subject} on for ever. Add a condition that stops it, or `once_a_turn`. {advice}".strip())


@dataclass(frozen=True)
class PlayedGame:
    seed: int
    roles: tuple[int, ...]
    moves: tuple[int, ...]


class BrokenGameError(RunawayError):
    game: PlayedGame | None = None  # unless it was too long to record
