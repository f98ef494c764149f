"""One game at a time, played by the checking loop."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np

from workbench.engine.contract import Design
from workbench.engine.faults import PlayedGame, explain_fault
from workbench.engine.outcome import Ending
from workbench.language.english_values import Wording
from workbench.language.records import NONE, allocate, allocate_many
from workbench.tools.verify.checking_loop import play_checked
from workbench.tools.verify.checklist import LONGEST_GAME, Bit, Checklist, Copy
from workbench.tools.verify.checks import Check
from workbench.tools.verify.inspection import Inspection

SEED_BITS = 30  # short enough to read in a saved example


@dataclass(frozen=True)
class Breach:
    """A game whose last move, or whose set-up if it has none, breaks something."""

    check: Check
    game: PlayedGame

    @property
    def size(self) -> tuple[int, int]:
        return len(self.game.moves), len(self.game.roles)


@dataclass(frozen=True)
class Depth:
    """At one decision in how many the slow checks are made; 0 for never."""

    resampling: int
    all_moves: int

    @classmethod
    def needed_for(cls, check: Check) -> "Depth":
        return cls(int(check.bit in (Bit.VIEW, Bit.SECRETS)), int(check.bit == Bit.MOVES_APPLY))


@dataclass(frozen=True)
class Play:
    """Those of the moves that are on offer when their turn comes, then some at random. `Orders` explains the rest."""

    moves: Sequence[int] = ()
    then_random: int = 0
    style: int = 0
    choice_seed: int = 0
    is_patient: bool = False
    stop_at: int = LONGEST_GAME


THOROUGH = Depth(1, 1)
STAY = Play()


def deal_roles(design: Design, players: int, random: Random) -> tuple[int, ...]:
    return tuple(random.sample(range(len(design.roles)), players)) if design.roles else (NONE,) * players


def pick_style(random: Random) -> int:
    """A third of games are evenly random."""
    return random.getrandbits(SEED_BITS) if random.randrange(3) else 0


class Trial:
    """Working memory for one thread."""

    def __init__(self, inspection: Inspection, depth: Depth) -> None:
        self.inspection, self.depth = inspection, depth
        self.copies: Any = allocate_many(inspection.engine.position, len(Copy))
        self.checklist: Any = allocate(Checklist)
        self.checklist.awards = sum(1 << event for event in inspection.auditor.awards)
        self.checklist.watching_rule, self.checklist.can_disguise = inspection.watching_rule, inspection.can_disguise
        self.checklist.style_lasts = inspection.auditor.stubborn_for or LONGEST_GAME
        words = np.asarray(self.copies[Copy.TRIED : Copy.TRIED + 1]).view(np.int64)
        self._arguments = self.copies, words, inspection.engine.rules, self.checklist, inspection.auditor.worksheet()
        self._seed, self._error = 0, ""
        self._roles: tuple[int, ...] = ()
        play_checked(*self._arguments)  # so that a failure to compile is not taken for one of the game's

    @property
    def position(self) -> Any:
        return self.copies[Copy.REAL]

    @property
    def decisions(self) -> int:
        return int(self.checklist["made"])

    @property
    def offered(self) -> list[int]:
        moves: list[int] = self.checklist["offered"][: self.checklist["count"]].tolist()
        return moves

    def start(self, seed: int, roles: tuple[int, ...], play: Play = STAY) -> Breach | None:
        self._seed, self._roles = seed, roles
        seating = self.checklist["seating"]
        seating["players"], seating["remembers"] = len(roles), True
        seating["roles"][: len(roles)] = roles
        return self._play(play, afresh=True)

    def go_on(self, play: Play) -> Breach | None:
        return self._play(play, afresh=False)

    def check_again(self) -> Breach | None:
        """For a position that has been changed from outside."""
        self.checklist["is_checked"] = False
        return self.go_on(STAY)

    def _play(self, play: Play, *, afresh: bool) -> Breach | None:
        checklist, depth = self.checklist, self.depth
        checklist["script"][: len(play.moves)] = play.moves
        script = (len(play.moves), play.is_patient, play.then_random, play.stop_at)
        checking = (self.inspection.watched, depth.resampling, depth.all_moves)
        checklist["orders"] = (
            self._seed,
            play.style,
            play.choice_seed,
            afresh,
            *script,
            *checking,
        )  # quicker than by name
        self._error = ""
        try:
            play_checked(*self._arguments)
        except Exception as error:  # the game's own code raised it
            self._error = f"{type(error).__name__}: {error}"
            checklist["made"], checklist["broken"] = checklist["made"] + checklist["is_applying"], 1 << Bit.MOVES_APPLY
        if not checklist["broken"]:
            return None
        game = PlayedGame(self._seed, self._roles, tuple(checklist["moves"][: self.decisions].tolist()))
        return Breach(self._broken_check(), game)

    def _broken_check(self) -> Check:
        broken = [check for check in self.inspection.checks if int(self.checklist["broken"]) >> check.bit & 1]
        if broken[0].invariant:
            invariant = self.inspection.invariants[self._breach()[0]]
            broken = [check for check in broken if check.invariant is None or check.invariant is invariant]
        return self.inspection.only if self.inspection.only and self.inspection.only in broken else broken[0]

    @property
    def _stopped(self) -> Any:
        """The position in which an effect or an invariant stopped the game."""
        return self.position if self.position.status.ending == Ending.BROKEN else self.copies[Copy.JUDGED]

    def _breach(self) -> list[int]:
        """The invariant's number, its culprit and its measure."""
        machine = self._stopped.machine
        return [int(number) for number in machine.stack[machine.frame : machine.frame + 3]]

    def explain(self, check: Check) -> str:
        """What is wrong, in the position where the latest hit left the game."""
        if self._error:
            return f"The game's code raised {self._error}"
        if check.advice:
            return check.advice
        if check.invariant:
            return self._explain_breach(check)
        if check.bit == Bit.RUNAWAY:
            return str(explain_fault(self._stopped.status, self.inspection.engine))
        if check.bit == Bit.FINISHES:
            return f"{self._how_it_ended()} {self.inspection.auditor.why_unfinished(self.position)}".strip()
        if check.bit == Bit.SCORES:
            players = len(self._roles)
            scores, awarded = self.checklist.result.scores[:players].tolist(), self.checklist.awarded[:players].tolist()
            return f"The scores are {scores}, but the points awarded come to {awarded}."
        if check.bit == Bit.MOVES_APPLY:
            return "The last move is offered twice, changes nothing, or does something else on a copy of the position."
        return ""

    def _explain_breach(self, check: Check) -> str:
        invariant, (_, thing, number) = check.invariant, self._breach()
        assert invariant
        culprit, measure, sentence = invariant.culprit, invariant.measure, "It is not so"
        if culprit and thing != NONE:
            sentence = f"It fails for {self.inspection.auditor.name_thing(self._stopped, culprit.type, thing)}"
        if measure:
            sentence += f": {Wording().say(measure)} is {number}"
        return f"{invariant.place}: {invariant.english} {sentence}."

    def _how_it_ended(self) -> str:
        status = self.position.status
        if status.ending == Ending.STALLED:
            return f"The game stalls in turn {status.turns:,}: nobody can do anything."
        if status.ending == Ending.CAPPED:
            return f"The game is cut off at its limit of {status.turns:,} turn{'s' * (int(status.turns) != 1)}."
        return f"The game is still going after {LONGEST_GAME:,} decisions."
