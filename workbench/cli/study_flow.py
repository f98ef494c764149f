"""What every study command does: begin or reopen its folder, play, and show what was found."""

import os
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer

from workbench.cli.options import open_pack
from workbench.cli.terminal import Exit, exit_statuses, tell
from workbench.reading.problems import InputError, Place, Problem, Problems, refusal
from workbench.runs.settings import Options

if TYPE_CHECKING:
    from workbench.packs.pack import Pack
    from workbench.runs.study_record import Kind, Request
    from workbench.runs.study_store import StoredStudy


@dataclass(frozen=True)
class Handling:
    """The options that do not decide which games are played."""

    out: Path | None
    resume: bool
    jobs: int | None
    cluster: str | None
    no_report: bool
    as_json: bool


def run_study(
    how: Handling, kind: "Kind", pack_name: str, changes: Sequence[str] | None, options: Options, **own: Any
) -> None:
    with exit_statuses(), ExitStack() as held:
        from workbench.cli.study_results import how_to_finish, show_study
        from workbench.runs.folder import holds_study
        from workbench.runs.study_record import Request

        request = Request(kind, pack_name, tuple(changes or ()), options, **own)
        if how.resume and how.out is None:
            raise refusal(Place("--resume"), "Name the folder of the study to finish, with `--out`.")
        if how.jobs and how.cluster is not None:
            tell("--jobs has no effect with --cluster: the workers' own threads play.")
        if how.resume and how.out and holds_study(how.out):
            study = _reopen(how.out, request, held)
        else:
            study = _begin(how.out, request, held)
            if how.resume:
                tell(f"There is no study in {how.out} to resume, so one is starting with the options given.")
        if study.record.is_finished:
            tell("This study is already finished, so no games were played.")
        else:
            _play(study, how)
        show_study(study, with_page=not how.no_report, as_json=how.as_json)
        if not study.record.is_finished:
            tell(f"Stopped, so these results are partial. {how_to_finish(study)}")
            raise typer.Exit(Exit.INTERRUPTED)


def _open_packs(request: "Request") -> list["Pack"]:
    if request.kind != "compare":
        return [open_pack(request.pack, request.changes)]
    if request.other is None:
        first = open_pack(request.pack, ())
        return [first, open_pack(request.pack, request.changes) if request.changes else first]
    problems, packs = Problems(), []
    for name, changes in ((request.pack, ()), (request.other, request.changes)):
        with problems.gathering():
            packs.append(open_pack(name, changes))
    problems.raise_if_any()
    return packs


def _begin(out: Path | None, request: "Request", held: ExitStack) -> "StoredStudy":
    from workbench.runs.folder import locked, make_folder
    from workbench.runs.study_store import begin_study
    from workbench.studies.conducting import prepare

    packs = _open_packs(request)
    plan = prepare(request, packs)
    folder = make_folder(out, request.pack, request.kind)
    held.enter_context(locked(folder))
    return begin_study(folder, plan, packs)


def _reopen(folder: Path, request: "Request", held: ExitStack) -> "StoredStudy":
    from workbench.runs.folder import locked
    from workbench.runs.study_request import check_same_study
    from workbench.runs.study_store import open_study

    held.enter_context(locked(folder))
    study = open_study(folder)
    began = study.record.plan.request
    if began.kind != request.kind:
        raise refusal(Place(f"--out {folder}"), f"The study here was begun with `workbench {began.kind}`. Use that.")
    check_same_study(study.record.plan, request, [pack.design for pack in study.packs], folder)
    if os.path.realpath(request.pack) != os.path.realpath(study.packs[0].name):  # its own copy needs no check
        _take_users_packs(study, replace(began, pack=request.pack, other=request.other or began.other))
    return study


def _take_users_packs(study: "StoredStudy", request: "Request") -> None:
    """In place of the study's copies, so that faults point into the user's files."""
    from workbench.reading.yaml_writer import to_yaml

    packs = _open_packs(request)
    for pack, copy in zip(packs, study.packs, strict=True):
        if to_yaml(pack.tree) != to_yaml(copy.tree):
            raise refusal(
                Place(pack.name),
                f"This pack is not the same as when the study in {study.folder} began, so their games cannot be mixed. "
                f"To finish that study, give its own copy as the only pack: {study.packs[0].name}. "
                "Otherwise undo the edit, or name another folder with `--out`.",
            )
    study.packs = tuple(packs)


def _play(study: "StoredStudy", how: Handling) -> None:
    """Returns at Ctrl-C too, with the study unfinished."""
    from workbench.cli.playtest import save_broken_game
    from workbench.cli.progress import study_bar
    from workbench.cli.study_results import how_to_finish
    from workbench.runs.stopping import Setback
    from workbench.studies.conducting import conduct
    from workbench.studies.lab import BrokenSideError

    try:
        with study_bar() as watch:
            conduct(study, how.jobs, how.cluster, watch)
    except Setback as setback:
        raise InputError(*setback.problems, Problem(None, f"Put that right first. {how_to_finish(study)}")) from None
    except BrokenSideError as broken:
        pack, request = study.packs[broken.side], study.record.plan.request
        is_changed = pack is study.packs[-1] and not Path(pack.name).is_relative_to(study.folder.absolute())
        saved = save_broken_game(broken.error, study.folder, pack, request.changes if is_changed else ())
        raise InputError(*broken.problems, *saved) from None
    except KeyboardInterrupt:
        pass
