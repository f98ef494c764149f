"""What `playtest` and `report` do with an analysis: write its page, and print it."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.reading.display import printable
from workbench.reading.shell import as_argument

if TYPE_CHECKING:
    from workbench.analysis.playtest import Analysis


def show_results(analysis: "Analysis", folder: Path, *, with_page: bool, as_json: bool) -> None:
    """The findings are printed even if the page cannot be written."""
    from workbench.studies.presenting import page_of_run, save_report

    report = None
    try:
        report = save_report(page_of_run(analysis, folder), folder) if with_page else None
    finally:
        (_print_json if as_json else _print_sentences)(analysis, folder, report)


def how_to_resume(pack_name: str, folder: Path) -> str:
    return f"To finish the run: workbench playtest {as_argument(pack_name)} --out {as_argument(folder)} --resume"


def _print_json(analysis: "Analysis", folder: Path, report: Path | None) -> None:
    from workbench.studies.presenting import playtest_document

    print(json.dumps(playtest_document(analysis, folder, report), indent=2, allow_nan=False))


def _print_sentences(analysis: "Analysis", folder: Path, report: Path | None) -> None:
    from rich.console import Console

    from workbench.cli.summary import print_summary

    print_summary(analysis, Console())
    print(printable(f"Open the report in a browser: {report}" if report else f"The games are stored in {folder}"))
