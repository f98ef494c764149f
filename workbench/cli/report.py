"""`workbench report`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from workbench.cli.options import AsJson
from workbench.cli.terminal import exit_statuses, tell


def report(
    folder: Annotated[Path, typer.Argument(metavar="RUN", help="The folder of a playtest or study, finished or not.")],
    as_json: AsJson = False,
) -> None:
    """Make a stored run's findings and page again, without playing."""
    with exit_statuses():
        from workbench.cli.summary import how_to_resume, show_results
        from workbench.engine.targets import targets_of
        from workbench.runs.folder import holds_study, locked
        from workbench.runs.stored import check_holds_run, open_run
        from workbench.tools.playtest.analysis import with_targets
        from workbench.tools.playtest.tallying import analyse_stored
        from workbench.tools.replay.repeats import with_repeats

        if holds_study(folder):
            from workbench.cli.study_results import report_on_study

            return report_on_study(folder, as_json)
        check_holds_run(folder)
        with locked(folder):
            run = open_run(folder)
            analysis = with_targets(analyse_stored(run), targets_of(run.pack.tree))
            analysis = replace(analysis, answers=with_repeats(analysis.answers, folder))
            show_results(analysis, folder, with_page=True, as_json=as_json)
        if not run.is_finished:
            tell(how_to_resume(run.settings.pack, folder))
