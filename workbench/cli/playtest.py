"""`workbench playtest`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli.options import AsJson, Changes, PackName, open_pack
from workbench.cli.terminal import exit_statuses
from workbench.reading.display import printable
from workbench.runs.options import DEFAULT_GAMES, DEFAULT_SEED, LARGEST_SEED, MOST_GAMES, plan_cells, read_roles
from workbench.runs.settings import Settings

if TYPE_CHECKING:
    from workbench.analysis.playtest import Analysis

JSON_FORMAT = 1
MOST_JOBS = 1_024


def playtest(
    pack_name: PackName,
    players: Annotated[str | None, typer.Option(metavar="COUNTS", help="3, 2-4 or 2,4.", show_default="2-4")] = None,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            metavar="LINE-UP",
            help="One bot for every seat, or one per seat with commas between. Repeatable.",
            show_default="random, then greedy",
        ),
    ] = None,
    games: Annotated[
        int, typer.Option(min=1, max=MOST_GAMES, metavar="N", help="Games for each player count and line-up.")
    ] = DEFAULT_GAMES,
    changes: Changes = None,
    roles: Annotated[
        str | None,
        typer.Option(
            metavar="IDS", help="Fix who sits where, such as which wizards, in seat order with commas between."
        ),
    ] = None,
    seed: Annotated[
        int, typer.Option(min=0, max=LARGEST_SEED, metavar="N", help="The same seed plays the same games.")
    ] = DEFAULT_SEED,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, max=MOST_JOBS, metavar="N", help="Threads to play on.", show_default="all cores"),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The run's folder.", show_default="a new one in reports/")
    ] = None,
    no_report: Annotated[bool, typer.Option("--no-report", help="Store the games, but write no page.")] = False,
    as_json: AsJson = False,
) -> None:
    """Have bots play a pack many times, and report on its balance."""
    with exit_statuses():
        pack = open_pack(pack_name, changes)
        fixed_roles = read_roles(pack.design, roles)
        cells = plan_cells(pack.design, players, bots or (), games, fixed_roles)
        settings = Settings(pack_name, tuple(changes or ()), seed, fixed_roles, cells)

        from workbench.cli.progress import progress_bar
        from workbench.runs.schedule import available_cores
        from workbench.runs.store import claim_folder
        from workbench.studies.playtest import run_playtest

        folder = claim_folder(out, pack_name)
        with progress_bar(settings) as advance:
            analysis = run_playtest(pack, settings, folder, jobs or available_cores(), advance)
        report = None if no_report else _write_page(analysis, folder)
        (_print_json if as_json else _print_sentences)(analysis, folder, report)


def _write_page(analysis: "Analysis", folder: Path) -> Path:
    from workbench.report.playtest_page import write_report
    from workbench.runs.store import REPORT_FILE, writing_to

    with writing_to(folder):
        write_report(analysis, folder / REPORT_FILE)
    return folder / REPORT_FILE


def _print_json(analysis: "Analysis", folder: Path, report: Path | None) -> None:
    from workbench.analysis.as_json import cells_as_json

    document = {
        "format": JSON_FORMAT,
        "run": str(folder.resolve()),
        "report": str(report.resolve()) if report else None,
        "credit": analysis.description.credit,
        "caveats": list(analysis.description.caveats),
        "findings": list(analysis.findings),
        "cells": cells_as_json(analysis),
    }
    print(json.dumps(document, indent=2, allow_nan=False))


def _print_sentences(analysis: "Analysis", folder: Path, report: Path | None) -> None:
    from rich.console import Console

    from workbench.cli.summary import print_summary

    print_summary(analysis, Console())
    print(printable(f"Open the report in a browser: {report}" if report else f"The games are stored in {folder}"))
