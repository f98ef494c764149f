"""What the study commands and `report` do with a stored study: write its page, and print it."""

import json
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from workbench.cli.summary import paragraph
from workbench.cli.terminal import tell
from workbench.inputs.display import printable
from workbench.inputs.shell import as_argument
from workbench.pages.saving import save_report
from workbench.runs.folder import locked
from workbench.tools.studies.store import StoredStudy, open_study
from workbench.tools.studies.write_up import WriteUp, as_page, study_document
from workbench.tools.study_conclusions import write_up_of


def report_on_study(folder: Path, as_json: bool) -> None:
    with locked(folder):
        study = open_study(folder)
        show_study(study, with_page=True, as_json=as_json)
    if not study.record.is_finished:
        tell(how_to_finish(study))


def how_to_finish(study: StoredStudy) -> str:
    request = study.record.plan.request
    command = f"workbench {request.kind} {as_argument(request.pack)} --out {as_argument(study.folder)} --resume"
    return f"To finish the study: {command}"


def show_study(study: StoredStudy, *, with_page: bool, as_json: bool) -> None:
    """The findings are printed even if the page cannot be written."""
    write_up, report = write_up_of(study), None
    try:
        report = save_report(as_page(write_up), study.folder) if with_page else None
    finally:
        (_print_json if as_json else _print_sentences)(write_up, study, report)


def _print_json(write_up: WriteUp, study: StoredStudy, report: Path | None) -> None:
    print(json.dumps(study_document(write_up, study, study.folder, report), indent=2, allow_nan=False))


def _print_sentences(write_up: WriteUp, study: StoredStudy, report: Path | None) -> None:
    console = Console()
    console.print(Text(printable(write_up.title), style="bold"))
    for finding in write_up.findings:
        console.print()
        console.print(paragraph(finding))
    console.print()
    for shown in write_up.tables:
        columns = (Column(Text(printable(heading)), overflow="fold") for heading in shown.columns)
        table = Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
        for row in shown.rows:
            table.add_row(*(Text(printable(text)) for text in row))
        console.print(Text(printable(shown.title), style="bold"), table)
    for note in filter(None, (*write_up.notes, *write_up.caveats, write_up.credit)):
        console.print(Text(printable(note), style="dim"))
    print(printable(f"Open the report in a browser: {report}" if report else f"The games are stored in {study.folder}"))
