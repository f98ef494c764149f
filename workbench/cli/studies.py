"""`workbench compare`, `sweep`, `impact` and `tune`."""

from typing import Annotated, Any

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
)
from workbench.cli.study_flow import Handling, run_study
from workbench.runs.options import DEFAULT_TRIES, MOST_STUDY_GAMES, MOST_TRIES, STUDY_GAMES, STUDY_PLAYERS
from workbench.runs.settings import Options

Players = Annotated[str | None, typer.Option(metavar="COUNTS", help="3, 2-4 or 2,4.", show_default=str(STUDY_PLAYERS))]
Bots = Annotated[list[str] | None, typer.Option(metavar="LINE-UP", help=LINE_UP_HELP, show_default="greedy")]
Precision = Annotated[
    float | None,
    typer.Option(metavar="POINTS", help="Play enough to know a difference in a seat's wins to this many points."),
]
VALUES_HELP = "A setting and its values: tokens.ID.count=0..6, 0..20:5 in steps of 5, or a list such as a,b,c."


def _games(kind: str, of_what: str) -> Any:
    text = f"Games for {of_what}, at each player count and line-up. With --precision, the most to play."
    return typer.Option(min=1, max=MOST_STUDY_GAMES, metavar="N", help=text, show_default=f"{STUDY_GAMES[kind]:,}")


def compare(
    pack_name: PackName,
    other: Annotated[str | None, typer.Argument(metavar="[OTHER]", help="The second side, if not PACK again.")] = None,
    changes: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="PATH=VALUE", help="Change the second side: tokens.ID.count=4. Repeatable."),
    ] = None,
    players: Players = None,
    bots: Bots = None,
    games: Annotated[int | None, _games("compare", "each side")] = None,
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
    """Did my change help? Play two packs, or one with and without --set, on the same deals."""
    options = Options(players, tuple(bots) if bots else None, games, precision, roles, seed)
    run_study(
        Handling(out, resume, jobs, cluster, no_report, as_json), "compare", pack_name, changes, options, other=other
    )


def sweep(
    pack_name: PackName,
    vary: Annotated[
        list[str] | None, typer.Option(metavar="PATH=VALUES", help=f"{VALUES_HELP} Give two for a heat map.")
    ] = None,
    changes: Changes = None,
    players: Players = None,
    bots: Bots = None,
    games: Annotated[int | None, _games("sweep", "each value")] = None,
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
    """What does this number do? Play every value of one or two settings."""
    options = Options(players, tuple(bots) if bots else None, games, precision, roles, seed)
    handling = Handling(out, resume, jobs, cluster, no_report, as_json)
    run_study(handling, "sweep", pack_name, changes, options, vary=tuple(vary or ()))


def impact(
    pack_name: PackName,
    pairs: Annotated[bool, typer.Option("--pairs", help="Also look for pairs of tokens that combine.")] = False,
    changes: Changes = None,
    players: Players = None,
    bots: Bots = None,
    games: Annotated[int | None, _games("impact", "each component or ruling that is switched")] = None,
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
    """Which component is broken? Rank components, rulings and kinds of move by what they do."""
    options = Options(players, tuple(bots) if bots else None, games, precision, roles, seed)
    run_study(
        Handling(out, resume, jobs, cluster, no_report, as_json), "impact", pack_name, changes, options, pairs=pairs
    )


def tune(
    pack_name: PackName,
    vary: Annotated[list[str] | None, typer.Option(metavar="PATH=VALUES", help=f"{VALUES_HELP} Repeatable.")] = None,
    tries: Annotated[
        int | None,
        typer.Option(min=1, max=MOST_TRIES, metavar="N", help="Candidates to search.", show_default=str(DEFAULT_TRIES)),
    ] = None,
    changes: Changes = None,
    players: Players = None,
    bots: Bots = None,
    games: Annotated[int | None, _games("tune", "confirming each of the best few")] = None,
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
    """What should the numbers be? Search for the smallest change that meets the pack's targets."""
    options = Options(players, tuple(bots) if bots else None, games, precision, roles, seed)
    handling = Handling(out, resume, jobs, cluster, no_report, as_json)
    run_study(handling, "tune", pack_name, changes, options, vary=tuple(vary or ()), tries=tries)
