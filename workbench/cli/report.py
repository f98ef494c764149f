"""`workbench report`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from workbench.cli.options import AsJson, ResultFiles, ResultsVersion
from workbench.cli.terminal import exit_statuses, tell
from workbench.inputs.problems import Place, refusal
from workbench.inputs.shell import as_argument


def report(
    folder: Annotated[Path, typer.Argument(metavar="RUN", help="The folder of a playtest or study, finished or not.")],
    results: ResultFiles = None,
    results_version: ResultsVersion = None,
    as_json: AsJson = False,
) -> None:
    """Make a stored run's findings and page again, without playing."""
    with exit_statuses():
        from workbench.cli.summary import how_to_resume, show_results
        from workbench.engine.targets import targets_of
        from workbench.runs.folder import holds_study, locked
        from workbench.runs.stored import check_holds_run, open_run
        from workbench.tools.playtest.analysis import with_targets
        from workbench.tools.playtest.real_tables import Asked, find_results, has_newer_results, with_results
        from workbench.tools.playtest.tallying import analyse_stored
        from workbench.tools.replay.repeats import with_repeats

        if holds_study(folder):
            from workbench.cli.study_results import report_on_study

            if results or results_version:
                raise refusal(
                    Place(str(folder)), "This is a study. People's results go beside a playtest, so name one."
                )
            return report_on_study(folder, as_json)
        check_holds_run(folder)
        with locked(folder):
            run = open_run(folder)
            people = find_results(Asked(results or (), results_version or ""), run.pack, folder, None)
            analysis = with_targets(analyse_stored(run), targets_of(run.pack.tree))
            analysis = replace(analysis, answers=with_repeats(analysis.answers, folder))
            show_results(with_results(analysis, run, people), folder, with_page=True, as_json=as_json)
        if not results and has_newer_results(run, people):
            tell(f"The pack has newer results. To use them, add: --results {as_argument(run.settings.pack)}")
        if not run.is_finished:
            tell(how_to_resume(run.settings.pack, folder))
