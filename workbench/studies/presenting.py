"""The two forms in which results are handed on, to a command or to Python: the JSON document and the page."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from workbench.analysis.as_json import cells_as_json
from workbench.analysis.playtest import Analysis
from workbench.runs.folder import PACK_FILE, REPORT_FILE, drafting_report, home_of

if TYPE_CHECKING:  # a run with `--no-report` is spared loading the templates
    from workbench.report.page import Page
    from workbench.report.studies.write_up import WriteUp
    from workbench.runs.study_store import StoredStudy

JSON_FORMAT = 1
LARGEST_PACK_IN_PAGE = 500_000


def playtest_document(analysis: Analysis, folder: Path | None, report: Path | None) -> dict[str, Any]:
    return {
        "format": JSON_FORMAT,
        "run": _in_full(folder),
        "report": _in_full(report),
        "partial": analysis.is_partial,
        "credit": analysis.description.credit,
        "caveats": list(analysis.description.caveats),
        "findings": list(analysis.findings),
        "cells": cells_as_json(analysis),
    }


def study_document(
    write_up: "WriteUp", study: "StoredStudy", folder: Path | None, report: Path | None
) -> dict[str, Any]:
    return {
        "format": JSON_FORMAT,
        "study": study.record.plan.request.kind,
        "run": _in_full(folder),
        "report": _in_full(report),
        "partial": not study.record.is_finished,
        "credit": write_up.credit,
        "caveats": write_up.caveats,
        "findings": [finding.text for finding in write_up.findings],
        **write_up.document,
    }


def page_of_run(analysis: Analysis, folder: Path) -> "Page":
    """With the games that the run kept to show."""
    from workbench.replay.section import telling_section
    from workbench.report.playtest_page import playtest_page

    return playtest_page(analysis, telling_section(folder), _pack_text(folder))


def _pack_text(folder: Path) -> str:
    """The run's own copy, unless it would make the page too large."""
    with suppress(OSError):
        path = home_of(folder) / PACK_FILE
        if path.stat().st_size <= LARGEST_PACK_IN_PAGE:
            return path.read_text(encoding="utf-8", errors="replace")
    return ""


def save_report(page: "Page", folder: Path) -> Path:
    """As the page of the run or study in that folder."""
    from workbench.report.index import refresh_index
    from workbench.report.page import write_page

    with drafting_report(folder) as draft:
        write_page(page, draft)
    refresh_index(folder)
    return folder / REPORT_FILE


def _in_full(path: Path | None) -> str | None:
    return str(path.resolve()) if path else None
