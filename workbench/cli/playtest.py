"""`workbench playtest`."""

import os
import shlex
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli.options import (
    LINE_UP_HELP,
    AsJson,
    Changes,
    ClusterAddress,
    Jobs,
    NoReport,
    Out,
    PackName,
    Resume,
    Roles,
    Seed,
    open_pack,
)
from workbench.cli.results import how_to_resume, show_results
from workbench.cli.terminal import Exit, exit_statuses, tell
from workbench.reading.problems import InputError, Place, Problem, refusal
from workbench.runs.options import DEFAULT_GAMES, MOST_GAMES
from workbench.runs.settings import Options

if TYPE_CHECKING:
    from workbench.analysis.playtest import Analysis
    from workbench.packs.pack import Pack
    from workbench.runs.played import BrokenGameError
    from workbench.runs.stored import StoredRun


def playtest(
    pack_name: PackName,
    players: Annotated[str | None, typer.Option(metavar="COUNTS", help="3, 2-4 or 2,4.", show_default="2-4")] = None,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            metavar="LINE-UP",
            help=LINE_UP_HELP,
            show_default="each level in turn",
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=MOST_GAMES,
            metavar="N",
            help="Games for each player count and line-up. Search plays fewer unless --bots names it. "
            "With --precision, the most to play.",
            show_default=f"{DEFAULT_GAMES:,}",
        ),
    ] = None,
    precision: Annotated[
        float | None,
        typer.Option(metavar="POINTS", help="Play until each seat's wins are known to this many points either side."),
    ] = None,
    changes: Changes = None,
    roles: Roles = None,
    seed: Seed = None,
    jobs: Jobs = None,
    cluster: ClusterAddress = None,
    out: Out = None,
    resume: Resume = False,
    no_report: NoReport = False,
    require_targets: Annotated[
        bool, typer.Option("--require-targets", help="Exit with status 1 unless all of the pack's targets are met.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Have bots play a pack many times, and report on its balance."""
    options = Options(players, tuple(bots) if bots else None, games, precision, roles, seed)
    with exit_statuses(), ExitStack() as held:
        from workbench.analysis.playtest_targets import with_targets
        from workbench.games.targets import targets_of
        from workbench.runs.folder import holds_run

        if resume and out is None:
            raise refusal(Place("--resume"), "Name the folder of the run to finish, with `--out`.")
        if jobs and cluster is not None:
            tell("--jobs has no effect with --cluster: the workers' own threads play.")
        if resume and out and holds_run(out):
            run, pack = _reopen(out, pack_name, changes or (), options, held)
            _check_has_targets(pack, require_targets)
        else:
            pack = open_pack(pack_name, changes)
            _check_has_targets(pack, require_targets)
            run = _begin(out, pack, changes or (), options, held)
            if resume:  # it may have been killed before it stored anything
                tell(f"There is no run in {out} to resume, so one is starting with the options given.")
        analysis = with_targets(_finish(run, pack, jobs, cluster), targets_of(pack.tree))
        show_results(analysis, run.folder, with_page=not no_report, as_json=as_json)
        if analysis.is_partial:
            tell(f"Stopped, so these results are partial. {how_to_resume(pack_name, run.folder)}")
            raise typer.Exit(Exit.INTERRUPTED)
        if require_targets and any(each.standing != "met" for card in analysis.scorecards for each in card.judged):
            tell("Not every target is met, so the exit status is 1.")
            raise typer.Exit(Exit.CHECK_FAILED)


def _check_has_targets(pack: "Pack", is_required: bool) -> None:
    from workbench.games.targets import targets_of

    if is_required and not targets_of(pack.tree):
        message = "This pack has no targets. State some under `targets:`, such as `seat_advantage: 3`."
        raise refusal(Place("--require-targets"), message)


def _begin(out: Path | None, pack: "Pack", changes: Sequence[str], options: Options, held: ExitStack) -> "StoredRun":
    from workbench.runs.folder import locked, make_folder
    from workbench.runs.request import plan_run
    from workbench.runs.store import begin_run

    settings = plan_run(pack, changes, options)
    folder = make_folder(out, pack.name)
    held.enter_context(locked(folder))
    return begin_run(folder, pack, settings)


def _reopen(
    folder: Path, pack_name: str, changes: Sequence[str], options: Options, held: ExitStack
) -> tuple["StoredRun", "Pack"]:
    from workbench.runs.folder import locked
    from workbench.runs.request import check_same_run
    from workbench.runs.stored import open_run

    held.enter_context(locked(folder))
    run = open_run(folder)
    is_own_copy = os.path.realpath(pack_name) == os.path.realpath(run.pack.name)  # which has the changes in it
    changes = changes or run.settings.changes
    pack = open_pack(pack_name, () if is_own_copy and tuple(changes) == run.settings.changes else changes)
    check_same_run(run, pack, changes, options)
    return run, pack


def _finish(run: "StoredRun", pack: "Pack", jobs: int | None, cluster: str | None) -> "Analysis":
    from workbench.runs.folder import clear_work
    from workbench.runs.played import BrokenGameError
    from workbench.runs.stopping import Setback
    from workbench.studies.interrupted import Interrupted
    from workbench.studies.reopen import analyse_stored

    if run.is_finished:
        analysis = analyse_stored(run)
        clear_work(run.folder)  # which a kill at the last moment leaves behind
        tell("This run is already finished, so no games were played.")
        return analysis
    try:
        from workbench.cli.progress import progress_bar
        from workbench.studies.playtest import play_out

        with progress_bar(run.settings) as watch:
            return play_out(run, pack, jobs, cluster, watch)
    except Setback as setback:
        advice = f"Put that right first. {how_to_resume(pack.name, run.folder)}"
        raise InputError(*setback.problems, Problem(None, advice)) from None
    except BrokenGameError as error:
        raise InputError(*error.problems, *save_broken_game(error, run.folder, pack, run.settings.changes)) from None
    except Interrupted as interruption:
        return interruption.analysis
    except KeyboardInterrupt:
        tell(how_to_resume(pack.name, run.folder))
        raise


def save_broken_game(error: "BrokenGameError", folder: Path, pack: "Pack", changes: tuple[str, ...]) -> list[Problem]:
    from workbench.verify.saving import save_as_example

    if error.game is None or not (file := save_as_example(folder, pack, changes, error.game)):
        return []
    return [Problem(None, f"To go through that game turn by turn, run `workbench examples {shlex.quote(str(file))}`")]
