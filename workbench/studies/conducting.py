"""Plays a study of any kind to its end."""

from collections.abc import Sequence
from dataclasses import replace

from workbench.packs.pack import Pack
from workbench.reading.problems import InputError
from workbench.runs.schedule import hire
from workbench.runs.stopping import Setback, uninterrupted
from workbench.runs.study_record import Plan, Request
from workbench.runs.study_request import plan_study
from workbench.runs.study_store import StoredStudy
from workbench.studies import compare, impact, sweep, tune
from workbench.studies.lab import Lab, Watcher

PREPARE = {"compare": compare.prepare, "sweep": sweep.prepare, "impact": impact.prepare, "tune": tune.prepare}
CONDUCT = {"compare": compare.conduct, "sweep": sweep.conduct, "impact": impact.conduct, "tune": tune.conduct}


def prepare(request: Request, packs: Sequence[Pack]) -> Plan:
    """Refuses all that can be refused before anything is stored."""
    plan = plan_study(request, [pack.design for pack in packs])
    PREPARE[request.kind](plan, packs)
    return plan


def conduct(study: StoredStudy, jobs: int | None, cluster: str | None, watch: Watcher) -> None:
    try:
        with hire(jobs, cluster) as workforce:
            CONDUCT[study.record.plan.request.kind](Lab(study, workforce, watch))
    except InputError as error:
        if study.is_new and not isinstance(error, Setback):
            study.discard()
        raise
    with uninterrupted():
        study.save(replace(study.record, is_finished=True))
