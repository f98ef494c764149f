"""What `playtest` and `report` do with an analysis: write its page, and print it."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.cli.terminal import as_argument
from workbench.reading.display import printable

if TYPE_CHECKING:
    from workbench.analysis.playtest import Analysis

JSON_FORMAT = 1


def show_results(analysis: "Analysis", folder: Path, *, with_page: bool, as_json: bool) -> None:
    """The findings are printed even if the page cannot be written."""
    report = None
    try:
        report = _write_page(analysis, folder) if with_page else None
    finally:
        (_print_json if as_json else _print_sentences)(analysis, folder, report)


def how_to_resume(pack_name: str, folder: Path) -> str:
    return f"To finish the run: workbench playtest {as_argument(pack_name)} --out {as_argument(folder)} --resume"


def _write_page(analysis: "Analysis", folder: Path) -> Path:
    from workbench.replay.section import telling_section
    from workbench.report.playtest_page import write_report
    from workbench.runs.folder import REPORT_FILE, drafting_report

    with drafting_report(folder) as draft:
        write_report(analysis, draft, telling_section(folder))
    return folder / REPORT_FILE


def _print_json(analysis: "Analysis", folder: Path, report: Path | None) -> None:
    from workbench.analysis.as_json import cells_as_json

    document = {
        "format": JSON_FORMAT,
        "run": str(folder.resolve()),
        "report": str(report.resolve()) if report else None,
        "partial": analysis.is_partial,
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
