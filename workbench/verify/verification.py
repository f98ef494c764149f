"""`verify` from start to finish: the worked examples, the machines, the sweep, and what to do with a failure."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from math import ceil
from pathlib import Path

from workbench.effects.limits import LARGEST_NUMBER
from workbench.games.contract import Design
from workbench.packs.pack import Pack
from workbench.reading.problems import refusal
from workbench.replay.broken_game import BrokenGame
from workbench.replay.example_file import save_unless_taken
from workbench.runs.options import plan_cells
from workbench.verify.checks import Check, checks_of
from workbench.verify.effort import FEWEST_MACHINES, GAMES_PER_MACHINE, Effort
from workbench.verify.idle import IdleEffect, has_effects, idle_effects, untested_invariants
from workbench.verify.inspection import Inspection
from workbench.verify.machines import run_machines
from workbench.verify.own_examples import run_own_examples
from workbench.verify.recheck import recheck
from workbench.verify.sheet import Bit
from workbench.verify.shorten import shorten
from workbench.verify.sweep import Batch, sweep
from workbench.verify.trial import Depth, Hit, Play, Trial
from workbench.verify.verdicts import Verdict

FEWEST_REPLAYS, MOST_REPLAYS = 500, 40_000  # in shortening a failure: one for each game to be swept, within these


@dataclass(frozen=True)
class Request:
    pack: Pack
    changes: tuple[str, ...]  # already made to the pack
    players: str | None  # as typed
    games: int  # to sweep, in all
    seed: int
    folder: Path | None  # for the saved example


@dataclass(frozen=True)
class Failure:
    hit: Hit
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
        for hit, spent in batches:
            effort += spent
            if hit:
                break
    if hit:
        report("Something broke. Looking for a shorter game that shows it.")
        failure = _failure(hit, counts, request)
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
        yield from sweep(inspection, players, games, request.seed)


def _failure(first: Hit, counts: Sequence[int], request: Request) -> Failure:
    """What is told and saved comes from a replay of the notation, so the example is known to fail."""
    design = request.pack.design
    _refuse_runaway_invariant(design, first)
    replays = min(MOST_REPLAYS, max(FEWEST_REPLAYS, request.games))
    hit = shorten(design, first, counts, replays, request.seed)
    game, check, folder = BrokenGame.of(request.pack, request.changes, hit.game), hit.check, request.folder
    again = recheck(design, check, hit.game.seed, hit.game.roles, game.turns)
    failure = Failure(hit, len(first.game.moves), again.why, tuple(game.turns), again.story, "")
    if again.broken is None:
        return failure
    stem = "".join(letter if letter.isalnum() else "-" for letter in check.id.rpartition(".")[2])[:40]
    file = folder and save_unless_taken(folder, f"{stem}-examples.yaml", game.as_example(check.title, folder, check.id))
    return replace(failure, example=game.as_example(check.title, None, check.id), file=file)


def _refuse_runaway_invariant(design: Design, hit: Hit) -> None:
    """An invariant that cannot be worked out is a mistake in the pack, and says nothing of the game."""

    def runs_away(only: Check) -> bool:
        again = Trial(Inspection(design, only), Depth(0, 0)).start(hit.game.seed, hit.game.roles, Play(hit.game.moves))
        return again is not None and again.check == hit.check

    if hit.check.bit == Bit.RUNAWAY and not runs_away(hit.check):
        for check in checks_of(design.auditor()):
            if check.invariant and runs_away(check):
                raise refusal(
                    check.invariant.place,
                    f"This invariant makes a number beyond {LARGEST_NUMBER:,}, or takes too many steps. Simplify it.",
                )
