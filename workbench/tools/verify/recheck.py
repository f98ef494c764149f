"""Plays a game that is written in notation under one check."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from workbench.engine.contract import Design
from workbench.engine.faults import RunawayError
from workbench.engine.match import Match
from workbench.inputs import scalars
from workbench.inputs.nodes import Node, as_id
from workbench.tools.verify.checklist import Bit
from workbench.tools.verify.checks import Check, checks_of
from workbench.tools.verify.inspection import Inspection
from workbench.tools.verify.trial import Breach, Depth, Play, Trial


@dataclass(frozen=True)
class Recheck:
    broken: Check | None
    why: str
    turns_played: int  # the last may be unfinished
    is_refused: bool  # the last of those turns has a move that is not on offer
    story: tuple[str, ...]


def read_check(design: Design, node: Node) -> Check:
    checks = {check.id: check for check in checks_of(design.auditor())}
    return checks[scalars.one_of(node, checks, "invariant")]


def recheck(design: Design, check: Check, seed: int, roles: Sequence[int], turns: Sequence[str]) -> Recheck:
    trial = Trial(Inspection(design, only=check), Depth.needed_for(check))
    if breach := trial.start(seed, tuple(roles)):
        return Recheck(breach.check, trial.explain(breach.check), 0, False, ())
    match, number, is_refused = Match(design, roles, seed=seed), 0, False
    while number < len(turns) and not breach and not is_refused:
        match.story.append(turns[number])
        number += 1
        for name in _moves_in(match, turns[number - 1], is_last=number == len(turns)):
            move = next((move for option, move in match.options().items() if as_id(option) == as_id(name)), None)
            is_refused = move is None
            if move is None or (breach := _make(move, name, trial, match)):
                break
    return Recheck(
        breach.check if breach else None,
        trial.explain(breach.check) if breach else "",
        number,
        is_refused,
        (*match.story,),
    )


def _moves_in(match: Match, turn: str, *, is_last: bool) -> Iterator[str]:
    yield from match.referee.split_turn(turn)
    if not is_last and match.referee.unwritten_move in match.options():
        yield match.referee.unwritten_move


def _make(move: int, name: str, trial: Trial, match: Match) -> Breach | None:
    """The match only tells the story, and is spared a move that the game's code gets wrong."""
    breach = trial.go_on(Play([move]))
    if breach is None or breach.check.bit != Bit.MOVES_APPLY:
        with suppress(RunawayError):
            match.move(name)
    return breach
