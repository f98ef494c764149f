"""From a stored study to all that is said about it. Nothing here plays, or needs Optuna."""

from workbench.report.studies.compare import write_up_comparison
from workbench.report.studies.impact import write_up_impact
from workbench.report.studies.sweep import write_up_sweep
from workbench.report.studies.tune import write_up_tuning
from workbench.report.studies.write_up import WriteUp
from workbench.runs.study_store import TUNED_FILE, StoredStudy
from workbench.studies.stored_results import StoredResults


def write_up_of(study: StoredStudy) -> WriteUp:
    results, kind = StoredResults(study), study.record.plan.request.kind
    if kind == "tune":
        return write_up_tuning(results, study.folder / TUNED_FILE)
    return {"compare": write_up_comparison, "sweep": write_up_sweep, "impact": write_up_impact}[kind](results)
