"""People's results on their way into a playtest. One that has none loads nothing to read or weigh them."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.engine.packs import Pack
from workbench.inputs.packs.locate import SUFFIXES, locate
from workbench.inputs.problems import InputError, Place, Problem, refusal
from workbench.runs.folder import home_of
from workbench.runs.stored import StoredRun
from workbench.tools.playtest.analysis import Analysis, ranked
from workbench.tools.tables.places import KEPT_FILE, files_beside, files_of, results_stem

if TYPE_CHECKING:
    from workbench.tools.tables.games import Results


@dataclass(frozen=True)
class Asked:
    """`--results` and `--results-version`."""

    paths: Sequence[Path] = ()
    version: str = ""


def find_results(asked: Asked, pack: Pack, kept_in: Path | None, beside: str | None) -> "Results | None":
    """Those asked for, or else those that a run kept, or else those beside a pack.

    A mistake in a file that was asked for is an error. One that merely lies beside the pack stops no playtest.
    """
    kept = kept_in / KEPT_FILE if kept_in and not asked.paths and os.path.lexists(kept_in / KEPT_FILE) else None
    files = [file for path in asked.paths for file in _files_at(path)] or (files_of(beside, pack) if beside else [])
    if not (kept or files):
        if asked.version:
            raise refusal(
                Place("--results-version"), "There are no results to choose from. Name some with `--results`."
            )
        return None
    from workbench.tools.tables.entries import Rules
    from workbench.tools.tables.results import gather, misfits
    from workbench.tools.tables.sheet import load
    from workbench.tools.tables.versions import with_version

    rules = Rules(pack)
    results = load(kept) if kept else gather(files, rules)
    if asked.paths and not results.games:
        results = replace(results, problems=results.problems or (f"{files[0]}: There are no games in it. Add some.",))
    else:
        results = with_version(results, asked.version)
    if asked.paths and (problems := [*results.problems, *misfits(results, rules).values()]):
        raise InputError(*(Problem(None, each) for each in problems))
    return results if results.games or results.problems else None


def _files_at(path: Path) -> list[Path]:
    if not (os.path.isdir(path) or path.suffix.lower() in SUFFIXES):
        return [path]
    pack_file = locate(os.path.join(os.curdir, path)).path
    if not (files := files_beside(pack_file)):
        message = (
            f"This pack has no results. Put them beside it in `{results_stem(pack_file)}.csv`, or name their sheet."
        )
        raise refusal(Place(f"--results {path}"), message)
    return files


def with_results(analysis: Analysis, run: StoredRun, results: "Results | None") -> Analysis:
    """The run keeps a copy of them."""
    if results is None:
        return analysis
    from workbench.tools.tables.bots import read_bots
    from workbench.tools.tables.entries import Rules
    from workbench.tools.tables.evidence import weigh
    from workbench.tools.tables.sentences import table_findings
    from workbench.tools.tables.sheet import load, save

    kept = run.folder / KEPT_FILE
    if not os.path.lexists(kept) or load(kept) != results:  # so a run in a folder that is read-only still opens
        save(results, kept)
    run = replace(run, is_finished=home_of(run.folder) == run.folder)
    bots = read_bots(run, analysis.cells, {len(game.players) for game in results.games})
    evidence = weigh(results, Rules(run.pack), bots)
    findings = ranked([*analysis.answers.values(), *table_findings(evidence)])
    return replace(analysis, answers={each.topic: each for each in findings}, real_tables=evidence)


def has_newer_results(run: StoredRun, kept: "Results | None") -> bool:
    """Whether the pack, if it is still where it was, has games that the run did not keep."""
    now = find_results(Asked(), run.pack, None, run.settings.pack)
    return bool(now and {game.id for game in now.games} - {game.id for game in (kept.games if kept else ())})
