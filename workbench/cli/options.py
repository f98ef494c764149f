"""Arguments and options that several commands share."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli.terminal import tell, warn
from workbench.inputs.problems import Problems
from workbench.runs.options import DEFAULT_SEED, LARGEST_SEED, MOST_JOBS

if TYPE_CHECKING:
    from workbench.engine.packs import Pack

BOT_NAMES = "learned, learned:N (with N% of the usual training), expert, greedy, search, search:N or random"
LINE_UP_HELP = f"{BOT_NAMES} for every seat, or one per seat with commas between. Repeatable."

PackName = Annotated[
    str, typer.Argument(metavar="PACK", help="A shipped pack such as buckleforest/advanced, a YAML file, or a folder.")
]
Changes = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="PATH=VALUE", help="Change the pack for this run: tokens.ID.count=4. Repeatable."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document instead of sentences.")]
Roles = Annotated[
    str | None,
    typer.Option(metavar="IDS", help="Fix who sits where, such as which wizards, in seat order with commas between."),
]
Seed = Annotated[
    int | None,
    typer.Option(
        min=0, max=LARGEST_SEED, metavar="N", help="The same seed plays the same games.", show_default=str(DEFAULT_SEED)
    ),
]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=MOST_JOBS, metavar="N", help="Threads to play on.", show_default="all cores")
]
ClusterAddress = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster whose scheduler is here.")
]
Out = Annotated[
    Path | None, typer.Option(metavar="DIR", help="The run's folder.", show_default="a new one in reports/")
]
ResultFiles = Annotated[
    list[Path] | None,
    typer.Option(
        "--results",
        metavar="FILE",
        help="A sheet of people's games to set beside the bots', or a pack whose results to use. Repeatable.",
    ),
]
ResultsVersion = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="Which version's games to compare, or all.", show_default="the latest"),
]
Resume = Annotated[bool, typer.Option("--resume", help="Finish the stopped run that --out names.")]
NoReport = Annotated[bool, typer.Option("--no-report", help="Store the games, but write no page.")]


def note_idle_jobs(jobs: int | None, cluster: str | None) -> None:
    if jobs and cluster is not None:
        tell("--jobs has no effect with --cluster: the workers' own threads play.")


def open_pack(name: str, changes: Sequence[str] | None) -> "Pack":
    from workbench.engine.packs import load_pack
    from workbench.inputs.packs.changes import parse_change

    problems, parsed = Problems(), []
    for change in changes or ():
        with problems.gathering():
            parsed.append(parse_change(change))
    with problems.gathering():
        pack = load_pack(name, parsed)
    problems.raise_if_any()
    warn(pack.warnings)
    return pack
