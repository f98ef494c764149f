"""Hypothesis plays games under every check, and shrinks those that fail."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random

import hypothesis
from hypothesis import HealthCheck, Phase, Verbosity
from hypothesis import strategies as st
from hypothesis.errors import Flaky
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from workbench.tools.verify.checklist import LONGEST_GAME
from workbench.tools.verify.effort import DECISIONS_PER_GAME, Effort
from workbench.tools.verify.inspection import Inspection
from workbench.tools.verify.trial import SEED_BITS, THOROUGH, Breach, Depth, Play, Trial, deal_roles, pick_style

SHRINKS_PER_MACHINE, MOST_SHRINKS = 3, 200  # left to itself, Hypothesis would stop by the clock
LONGEST_STRETCH = 20

# Hypothesis likes to draw the constants of whatever modules are loaded. None lies up here, so the seed alone decides.
_FAR_OUT = 3**31


def _below(limit: int) -> st.SearchStrategy[int]:
    return st.integers(_FAR_OUT, _FAR_OUT + limit - 1).map(lambda number: number - _FAR_OUT)


class _BrokenError(Exception):
    pass


class _Enough(BaseException):
    """Stops Hypothesis, which would take an ordinary exception for a failure."""


@dataclass
class _Session:
    """What outlasts each machine."""

    trial: Trial
    players: int
    most_decisions: int
    shrinks_left: int
    machines: int = 0
    decisions: int = 0
    shortest: Breach | None = None

    def begin(self) -> None:
        self.shrinks_left -= self.shortest is not None
        if self.shrinks_left < 0 or self.decisions >= self.most_decisions:
            raise _Enough

    def note(self, breach: Breach | None) -> None:
        if breach is None or (self.shortest and breach.check != self.shortest.check):
            return
        self.shortest = min(breach, self.shortest or breach, key=lambda each: each.size)
        self.trial.depth = Depth.needed_for(breach.check)
        raise _BrokenError


class _Game(RuleBasedStateMachine):
    """The checks follow every decision inside the compiled loop, so there is no `invariant` here."""

    def __init__(self, session: _Session) -> None:
        session.begin()
        super().__init__()
        self.session, self.trial = session, session.trial
        self.is_on = self.is_dealt = False

    @initialize(seed=_below(2**SEED_BITS))
    def deal(self, seed: int) -> None:
        self.random, self.is_dealt = Random(seed), True
        roles = deal_roles(self.trial.inspection.design, self.session.players, self.random)
        self._see(self.trial.start(seed, roles))

    @rule(choice=_below(256))
    def make_a_move(self, choice: int) -> None:
        if self.is_on:
            offered = self.trial.offered
            self._see(self.trial.go_on(Play([offered[choice % len(offered)]])))

    @rule(decisions=_below(LONGEST_STRETCH), plan=_below(2**SEED_BITS))
    def follow_a_plan(self, decisions: int, plan: int) -> None:
        """Single moves alone would never get Hypothesis past the opening."""
        if self.is_on:
            self._see(self.trial.go_on(Play((), decisions + 1, style=plan, choice_seed=plan)))

    def teardown(self) -> None:
        """Games outlast the steps that Hypothesis takes, so seeded play finishes each."""
        try:
            if self.is_on:
                style, choice_seed = pick_style(self.random), self.random.getrandbits(SEED_BITS)
                self._see(self.trial.go_on(Play((), LONGEST_GAME, style, choice_seed)))
        finally:
            self.session.machines += self.is_dealt
            self.session.decisions += self.trial.decisions if self.is_dealt else 0

    def _see(self, breach: Breach | None) -> None:
        self.is_on = breach is None and bool(self.trial.offered)
        self.session.note(breach)


def run_machines(inspection: Inspection, players: int, machines: int, seed: int) -> tuple[Breach | None, Effort]:
    shrinks = min(MOST_SHRINKS, machines * SHRINKS_PER_MACHINE)
    session = _Session(Trial(inspection, THOROUGH), players, machines * DECISIONS_PER_GAME, shrinks)
    settings = hypothesis.settings(
        max_examples=machines,
        stateful_step_count=50,
        phases=(Phase.generate, Phase.shrink),
        database=None,
        deadline=None,
        derandomize=False,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )

    @hypothesis.seed(f"{seed} {players}")
    def new_machine() -> _Game:
        return _Game(session)

    with suppress(_BrokenError, _Enough, Flaky):  # a failure is kept in the session, and replayed before it is told
        run_state_machine_as_test(new_machine, settings=settings)  # type: ignore[arg-type]
    checklist = session.trial.checklist
    return session.shortest, Effort(
        session.machines, 0, session.decisions, int(checklist.moves_tried), int(checklist.resampled)
    )
