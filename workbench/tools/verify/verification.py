"""`verify` from start to finish: the worked examples, the machines, the sweep, and what to do with a failure."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from math import ceil
from pathlib import Path

from workbench.engine.auditor import IdleEffect
from workbench.engine.contract import Design
from workbench.engine.packs import Pack
from workbench.inputs.problems import refusal
from workbench.language.limits import LARGEST_NUMBER
from workbench.runs.options import plan_cells
from workbench.tools.example_writing import BrokenGame, save_unless_taken
from workbench.tools.verify.checklist import Bit
from workbench.tools.verify.checks import Check, checks_of
from workbench.tools.verify.effort import FEWEST_MACHINES, GAMES_PER_MACHINE, Effort
from workbench.tools.verify.examples import run_own_examples
from workbench.tools.verify.idle import has_effects, idle_effects, untested_invariants
from workbench.tools.verify.inspection import Inspection
from workbench.tools.verify.machines import run_machines
from workbench.tools.verify.recheck import recheck
from workbench.tools.verify.shorten import shorten
from workbench.tools.verify.sweep import Batch, sweep
from workbench.tools.verify.trial import Breach, Depth, Play, Trial
from workbench.tools.verify.verdicts import Verdict

FEWEST_REPLAYS, MOST_REPLAYS = 500, 40_000  # in shortening a failure: one for each game to be swept, within these


@dataclass(frozen=True)
class Request:
    pack: Pack
    changes: tuple[str, ...]  # already made to the pack
    players: str | None  # as typed
    games: int  # to sweep, in all
    seed: int
    folder: Path | None  # for the saved example
    jobs: int | None = None  # threads to sweep on, if not one for each core


@dataclass(frozen=True)
class Failure:
    breach: Breach
    first_length: int  # in decisions, before it was shortened
    why: str
    turns: tuple[str, ...]
    story: tuple[str, ...]
    example: str  # as YAML; empty if replaying the game does not break anything
    file: Path | None = None


@dataclass(frozen=True)
class Verification:
    request: Request
    counts: tuple[int, ...]
    examples: tuple[Verdict, ...]
    checks: tuple[Check, ...]
    unchecked: tuple[Check, ...]  # the game does not supply what they need
    effort: Effort
    failure: Failure | None
    has_effects: bool = False
    idle: tuple[IdleEffect, ...] = ()  # these two are known only if nothing failed
    untested: tuple[str, ...] = ()

    @property
    def passed(self) -> bool:
        return self.failure is None and not any(verdict.failures for verdict in self.examples)


def verify_pack(request: Request, report: Callable[[str], None] = lambda stage: None) -> Verification:
    """`report` is told of each stage as it begins. Raises InputError."""
    design = request.pack.design
    inspection, counts = Inspection(design), tuple(design.players)
    if request.players is not None:
        counts = tuple(cell.players for cell in plan_cells(design, request.players, ["random"], 1, ()))
    examples = tuple(run_own_examples(request.pack.name))
    effort, failure = Effort(), None
    with closing(_search(inspection, counts, request, report)) as batches:
        for breach, spent in batches:
            effort += spent
            if breach:
                break
    if breach:
        report("Something broke. Looking for a shorter game that shows it.")
        failure = _failure(breach, counts, request)
    result = Verification(request, counts, examples, inspection.checks, inspection.unchecked, effort, failure)
    if failure:
        return result
    idle, untested = tuple(dict.fromkeys(idle_effects(inspection))), tuple(untested_invariants(inspection))
    return replace(result, has_effects=has_effects(inspection), idle=idle, untested=untested)


def _search(
    inspection: Inspection, counts: Sequence[int], request: Request, report: Callable[[str], None]
) -> Generator[Batch, None, None]:
    games = ceil(request.games / len(counts))
    machines = max(FEWEST_MACHINES, games // GAMES_PER_MACHINE)
    report("Playing games under every check.")
    for players in counts:
        yield run_machines(inspection, players, machines, request.seed)
    for players in counts:
        report(f"Sweeping {players}-player games for rare failures.")
        yield from sweep(inspection, players, games, request.seed, request.jobs)


def _failure(first: Breach, counts: Sequence[int], request: Request) -> Failure:
    """What is told and saved comes from a replay of the notation, so the example is known to fail."""
    design = request.pack.design
    _refuse_runaway_invariant(design, first)
    replays = min(MOST_REPLAYS, max(FEWEST_REPLAYS, request.games))
    breach = shorten(design, first, counts, replays, request.seed)
    game, check, folder = BrokenGame.of(request.pack, request.changes, breach.game), breach.check, request.folder
    again = recheck(design, check, breach.game.seed, breach.game.roles, game.turns)
    failure = Failure(breach, len(first.game.moves), again.why, tuple(game.turns), again.story, "")
    if again.broken is None:
        return failure
    stem = "".join(letter if letter.isalnum() else "-" for letter in check.id.rpartition(".")[2])[:40]
    file = folder and save_unless_taken(folder, f"{stem}-examples.yaml", game.as_example(check.title, folder, check.id))
    return replace(failure, example=game.as_example(check.title, None, check.id), file=file)


def _refuse_runaway_invariant(design: Design, breach: Breach) -> None:
    """An invariant that cannot be worked out is a mistake in the pack, and says nothing of the game."""

    def runs_away(only: Check) -> bool:
        again = Trial(Inspection(design, only), Depth(0, 0)).start(
            breach.game.seed, breach.game.roles, Play(breach.game.moves)
        )
        return again is not None and again.check == breach.check

    if breach.check.bit == Bit.RUNAWAY and not runs_away(breach.check):
        for check in checks_of(design.auditor()):
            if check.invariant and runs_away(check):
                raise refusal(
                    check.invariant.place,
                    f"This invariant makes a number beyond {LARGEST_NUMBER:,}, or takes too many steps. Simplify it.",
                )
