"""From a stored study to all that is said about it. Nothing here plays, or needs Optuna."""

from workbench.tools.compare.page import write_up_comparison
from workbench.tools.impact.page import write_up_impact
from workbench.tools.strategies.page import write_up_strategies
from workbench.tools.studies.store import TUNED_FILE, StoredResults, StoredStudy
from workbench.tools.studies.write_up import WriteUp
from workbench.tools.sweep.page import write_up_sweep
from workbench.tools.tune.page import write_up_tuning


def write_up_of(study: StoredStudy) -> WriteUp:
    results, kind = StoredResults(study), study.record.plan.request.kind
    if kind == "tune":
        return write_up_tuning(results, study.folder / TUNED_FILE)
    if kind == "impact":
        return write_up_impact(study)
    return {"compare": write_up_comparison, "sweep": write_up_sweep, "strategies": write_up_strategies}[kind](results)
