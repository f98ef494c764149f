"""What the study commands have in common: most of their options, and all that they do."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, signature
from typing import TYPE_CHECKING, Annotated, Any

import typer

from workbench.cli.options import (
    LINE_UP_HELP,
    AsJson,
    ClusterAddress,
    Jobs,
    NoReport,
    Out,
    Resume,
    Roles,
    Seed,
    note_idle_jobs,
    open_pack,
)
from workbench.cli.terminal import Exit, exit_statuses, tell
from workbench.inputs.problems import InputError, Problem, Problems
from workbench.runs.options import TYPICAL_PLAYERS
from workbench.runs.settings import Options
from workbench.tools.studies.defaults import MOST_STUDY_GAMES, STUDY_GAMES

if TYPE_CHECKING:
    from workbench.engine.packs import Pack
    from workbench.tools.studies.record import Kind, Request
    from workbench.tools.studies.store import StoredStudy

Players = Annotated[
    str | None, typer.Option(metavar="COUNTS", help="3, 2-4 or 2,4.", show_default=str(TYPICAL_PLAYERS))
]
Bots = Annotated[list[str] | None, typer.Option(metavar="LINE-UP", help=LINE_UP_HELP, show_default="learned")]
Precision = Annotated[
    float | None,
    typer.Option(metavar="N", help="Play enough to know a difference in a seat's wins to N in 100."),
]

Question = dict[str, Any]  # the fields of a `Request` that a study's own arguments give


def study_command(kind: "Kind", games_are_for: str) -> Callable[[Callable[..., Question]], Callable[..., None]]:
    """Makes a command from a function that has just the study's own arguments. Typer sees the shared ones after."""

    def decorate(ask: Callable[..., Question]) -> Callable[..., None]:
        own = signature(ask).parameters
        shared = signature(_run).parameters.copy()
        del shared["question"]
        shared["games"] = shared["games"].replace(annotation=_games_option(kind, games_are_for))

        @wraps(ask)
        def command(**given: Any) -> None:
            question = ask(**{name: given.pop(name) for name in own})
            _run({"kind": kind, **question}, **given)

        parameters: list[Parameter] = [*own.values(), *shared.values()]
        command.__signature__ = signature(ask).replace(parameters=parameters)  # type: ignore[attr-defined]
        command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return command

    return decorate


def _games_option(kind: "Kind", of_what: str) -> Any:
    text = f"Games for {of_what}, at each player count and line-up. With --precision, the most to play."
    usual = f"{STUDY_GAMES[kind]:,}, or fewer in a long study"
    option = typer.Option(min=1, max=MOST_STUDY_GAMES, metavar="N", help=text, show_default=usual)
    return Annotated[int | None, option]


def _run(
    question: Question,
    players: Players = None,
    bots: Bots = None,
    games: int | None = None,
    precision: Precision = None,
    roles: Roles = None,
    seed: Seed = None,
    jobs: Jobs = None,
    cluster: ClusterAddress = None,
    out: Out = None,
    resume: Resume = False,
    no_report: NoReport = False,
    as_json: AsJson = False,
) -> None:
    options = Options(players, tuple(bots) if bots else None, games, precision, roles, seed)
    with exit_statuses():
        from workbench.cli.study_results import how_to_finish, show_study
        from workbench.tools.studies.record import Request
        from workbench.tools.study_flow import claim_study

        note_idle_jobs(jobs, cluster)
        with claim_study(Request(options=options, **question), out, resume, _open_sides) as study:
            if resume and study.is_new:
                tell(f"There is no study in {out} to resume, so one is starting with the options given.")
            if study.record.is_finished:
                tell("This study is already finished, so no games were played.")
            else:
                _play(study, jobs, cluster)
            show_study(study, with_page=not no_report, as_json=as_json)
        if not study.record.is_finished:
            tell(f"Stopped, so these results are partial. {how_to_finish(study)}")
            raise typer.Exit(Exit.INTERRUPTED)


def _open_sides(request: "Request") -> list["Pack"]:
    if request.kind != "compare":
        return [open_pack(request.pack, request.changes)]
    if request.other is None:
        first = open_pack(request.pack, ())
        return [first, open_pack(request.pack, request.changes) if request.changes else first]
    problems, packs = Problems(), []
    for name, changes in ((request.pack, ()), (request.other, request.changes)):
        with problems.gathering():
            packs.append(open_pack(name, changes))
    problems.raise_if_any()
    return packs


def _play(study: "StoredStudy", jobs: int | None, cluster: str | None) -> None:
    """Returns at Ctrl-C too, with the study unfinished."""
    from workbench.cli.progress import Bar
    from workbench.cli.study_results import how_to_finish
    from workbench.runs.stopping import ResumableError
    from workbench.tools.study_flow import conduct, saving_broken_side

    try:
        with saving_broken_side(study), Bar() as bar:
            conduct(study, jobs, cluster, bar, bar.learning)
    except ResumableError as trouble:
        raise InputError(*trouble.problems, Problem(None, f"Put that right first. {how_to_finish(study)}")) from None
    except KeyboardInterrupt:
        pass
