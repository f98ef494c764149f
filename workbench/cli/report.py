"""`workbench report`."""

from pathlib import Path
from typing import Annotated

import typer

from workbench.cli.options import AsJson
from workbench.cli.results import how_to_resume, show_results
from workbench.cli.terminal import exit_statuses, tell


def report(
    folder: Annotated[Path, typer.Argument(metavar="RUN", help="The folder of a playtest, finished or not.")],
    as_json: AsJson = False,
) -> None:
    """Make a stored run's findings and page again, without playing."""
    with exit_statuses():
        from workbench.runs.folder import locked
        from workbench.runs.stored import check_holds_run, open_run
        from workbench.studies.reopen import analyse_stored

        check_holds_run(folder)
        with locked(folder):
            run = open_run(folder)
            show_results(analyse_stored(run), folder, with_page=True, as_json=as_json)
        if not run.is_finished:
            tell(how_to_resume(run.settings.pack, folder))
