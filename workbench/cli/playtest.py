"""`workbench playtest`."""

from collections.abc import Sequence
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
    ResultFiles,
    ResultsVersion,
    Resume,
    Roles,
    Seed,
    note_idle_jobs,
    open_pack,
)
from workbench.cli.terminal import Exit, exit_statuses, tell
from workbench.inputs.problems import InputError, Place, Problem, refusal
from workbench.runs.options import DEFAULT_GAMES, MOST_GAMES
from workbench.runs.settings import Options

if TYPE_CHECKING:
    from workbench.engine.packs import Pack
    from workbench.runs.stored import StoredRun
    from workbench.tools.playtest.analysis import Analysis


def playtest(
    pack_name: PackName,
    players: Annotated[str | None, typer.Option(metavar="COUNTS", help="3, 2-4 or 2,4.", show_default="2-4")] = None,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            metavar="LINE-UP",
            help=LINE_UP_HELP,
            show_default="learned, checked by beginners and experts",
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=MOST_GAMES,
            metavar="N",
            help="Games for each player count and line-up. Cross-checks play fewer unless --bots names them. "
            "With --precision, the most to play.",
            show_default=f"{DEFAULT_GAMES:,}, or fewer of a slow game",
        ),
    ] = None,
    precision: Annotated[
        float | None,
        typer.Option(metavar="N", help="Play until each seat's wins are known to N in 100 either side."),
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
        bool,
        typer.Option("--require-targets", help="Exit with status 1 unless the games show all targets to be met."),
    ] = False,
    results: ResultFiles = None,
    results_version: ResultsVersion = None,
    as_json: AsJson = False,
) -> None:
    """Have bots play a pack many times, and report on its balance."""
    options = Options(players, tuple(bots) if bots else None, games, precision, roles, seed)

    def open_fit_pack(name: str, changes: Sequence[str]) -> "Pack":
        from workbench.engine.targets import targets_of

        pack = open_pack(name, changes)
        if require_targets and not targets_of(pack.tree):
            message = "This pack has no targets. State some under `targets:`, such as `seat_advantage: 3`."
            raise refusal(Place("--require-targets"), message)
        return pack

    with exit_statuses():
        from workbench.cli.summary import how_to_resume, show_results
        from workbench.tools.playtest.analysis import why_targets_fail
        from workbench.tools.playtest.flow import claim_run
        from workbench.tools.playtest.real_tables import Asked, with_results

        note_idle_jobs(jobs, cluster)
        asked = Asked(results or (), results_version or "")
        with claim_run(pack_name, changes or (), options, out, resume, open_fit_pack, asked) as (run, pack, people):
            if resume and run.is_new:  # it may have been killed before it stored anything
                tell(f"There is no run in {out} to resume, so one is starting with the options given.")
            analysis = with_results(_finish(run, pack, jobs, cluster), run, people)
            show_results(analysis, run.folder, with_page=not no_report, as_json=as_json)
        if analysis.is_partial:
            tell(f"Stopped, so these results are partial. {how_to_resume(pack_name, run.folder)}")
            raise typer.Exit(Exit.INTERRUPTED)
        if require_targets and (reason := why_targets_fail(analysis)):
            tell(f"{reason} The exit status is 1.")
            raise typer.Exit(Exit.CHECK_FAILED)


def _finish(run: "StoredRun", pack: "Pack", jobs: int | None, cluster: str | None) -> "Analysis":
    from workbench.cli.progress import PlaytestBar
    from workbench.cli.summary import how_to_resume
    from workbench.engine.targets import targets_of
    from workbench.runs.stopping import ResumableError
    from workbench.tools.playtest.analysis import with_targets
    from workbench.tools.playtest.flow import finish_run, saving_broken_game
    from workbench.tools.playtest.tallying import Interrupted

    try:
        with saving_broken_game(run, pack), PlaytestBar() as bar:
            analysis = finish_run(run, pack, jobs, cluster, bar.playing, bar.learning)
    except ResumableError as trouble:
        advice = f"Put that right first. {how_to_resume(pack.name, run.folder)}"
        raise InputError(*trouble.problems, Problem(None, advice)) from None
    except Interrupted as interruption:
        return with_targets(interruption.analysis, targets_of(pack.tree))
    except KeyboardInterrupt:
        tell(how_to_resume(pack.name, run.folder))
        raise
    if run.is_finished:
        tell("This run is already finished, so no games were played.")
    return analysis
