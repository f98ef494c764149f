"""`workbench playtest`."""

import os
import shlex
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli.options import AsJson, Changes, PackName, open_pack
from workbench.cli.results import how_to_resume, show_results
from workbench.cli.terminal import Exit, exit_statuses, tell
from workbench.reading.problems import InputError, Place, Problem, refusal
from workbench.runs.options import DEFAULT_GAMES, DEFAULT_SEED, LARGEST_SEED, MOST_GAMES
from workbench.runs.settings import Options

if TYPE_CHECKING:
    from workbench.analysis.playtest import Analysis
    from workbench.packs.pack import Pack
    from workbench.runs.played import BrokenGameError
    from workbench.runs.stored import StoredRun

MOST_JOBS = 1_024


def playtest(
    pack_name: PackName,
    players: Annotated[str | None, typer.Option(metavar="COUNTS", help="3, 2-4 or 2,4.", show_default="2-4")] = None,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            metavar="LINE-UP",
            help="random, greedy, search or search:N for every seat, or one per seat with commas between. Repeatable.",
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
    roles: Annotated[
        str | None,
        typer.Option(
            metavar="IDS", help="Fix who sits where, such as which wizards, in seat order with commas between."
        ),
    ] = None,
    seed: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=LARGEST_SEED,
            metavar="N",
            help="The same seed plays the same games.",
            show_default=str(DEFAULT_SEED),
        ),
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, max=MOST_JOBS, metavar="N", help="Threads to play on.", show_default="all cores"),
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster whose scheduler is here.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The run's folder.", show_default="a new one in reports/")
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Finish the stopped run that --out names.")] = False,
    no_report: Annotated[bool, typer.Option("--no-report", help="Store the games, but write no page.")] = False,
    as_json: AsJson = False,
) -> None:
    """Have bots play a pack many times, and report on its balance."""
    options = Options(players, tuple(bots) if bots else None, games, precision, roles, seed)
    with exit_statuses(), ExitStack() as held:
        from workbench.runs.folder import holds_run

        if resume and out is None:
            raise refusal(Place("--resume"), "Name the folder of the run to finish, with `--out`.")
        if jobs and cluster is not None:
            tell("--jobs has no effect with --cluster: the workers' own threads play.")
        if resume and out and holds_run(out):
            run, pack = _reopen(out, pack_name, changes or (), options, held)
        else:
            run, pack = _begin(out, pack_name, changes or (), options, held)
            if resume:  # it may have been killed before it stored anything
                tell(f"There is no run in {out} to resume, so one is starting with the options given.")
        analysis = _finish(run, pack, jobs, cluster)
        show_results(analysis, run.folder, with_page=not no_report, as_json=as_json)
        if analysis.is_partial:
            tell(f"Stopped, so these results are partial. {how_to_resume(pack_name, run.folder)}")
            raise typer.Exit(Exit.INTERRUPTED)


def _begin(
    out: Path | None, pack_name: str, changes: Sequence[str], options: Options, held: ExitStack
) -> tuple["StoredRun", "Pack"]:
    from workbench.runs.folder import locked, make_folder
    from workbench.runs.request import plan_run
    from workbench.runs.store import begin_run

    pack = open_pack(pack_name, changes)
    settings = plan_run(pack, changes, options)
    folder = make_folder(out, pack_name)
    held.enter_context(locked(folder))
    return begin_run(folder, pack, settings), pack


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
        raise InputError(*error.problems, *_save_broken_game(error, run, pack)) from None
    except Interrupted as interruption:
        return interruption.analysis
    except KeyboardInterrupt:
        tell(how_to_resume(pack.name, run.folder))
        raise


def _save_broken_game(error: "BrokenGameError", run: "StoredRun", pack: "Pack") -> list[Problem]:
    from workbench.verify.saving import save_as_example

    if error.game is None or not (file := save_as_example(run.folder, pack, run.settings.changes, error.game)):
        return []
    return [Problem(None, f"To go through that game turn by turn, run `workbench examples {shlex.quote(str(file))}`")]
