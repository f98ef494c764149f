"""`playtest` and `compare`. They load the engine only when they are called."""

import os
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

from workbench.api.arguments import Call, read_call, read_results
from workbench.api.errors import plain_errors
from workbench.api.packs import Pack, PackLike, described, open_pack, unwrapped
from workbench.api.results import Comparison, Contents, Playtest, StoredGames
from workbench.engine import packs as private
from workbench.engine.variants import with_changes
from workbench.inputs.packs.changes import parse_change
from workbench.inputs.problems import InputError, Problem, Problems
from workbench.runs.folder import GAMES_FILE, writing_to
from workbench.runs.options import MOST_GAMES
from workbench.runs.stopping import ResumableError
from workbench.tools.studies.defaults import MOST_STUDY_GAMES

HOW_TO_RESUME = "Put that right first. To finish, make the same call with `resume=True`."


def playtest(
    pack: PackLike,
    *,
    changes: Mapping[str, object] | None = None,
    players: int | str | Iterable[int] | None = None,
    bots: str | Sequence[str] | None = None,
    games: int | None = None,
    precision: float | None = None,
    roles: Sequence[str] | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    out: str | os.PathLike[str] | None = None,
    resume: bool = False,
    results: str | os.PathLike[str] | Sequence[str | os.PathLike[str]] | None = None,
    results_version: str | None = None,
) -> Playtest:
    """Have bots play a pack many times. The games and the findings are those of `workbench playtest`.

    Args:
        pack: A shipped name such as "buckleforest/advanced", a YAML file, a folder, or what `load_pack` returned.
        changes: New values by their paths, as in `{"tokens.truce.count": 1}`.
        players: `3`, `[2, 4]`, `range(2, 5)` or `"2-4"`. By default, 2 to 4.
        bots: A line-up, or a list of line-ups that each get their own games. `"learned"` fills every seat, and
            `"expert,learned,learned"` names a bot for each. By default `"learned"`, checked by beginners and experts.
        games: Games for each player count and line-up; with `precision`, the most to play. By default, 3,000,
            or fewer if the game is slow and no bots are named.
        precision: Play until each seat's wins are known to this many wins in 100 either side.
        roles: Who sits where, in seat order. By default they are dealt.
        seed: The same seed plays the same games. By default, 1.
        jobs: Threads to play on. By default, one for each core.
        cluster: The address of a Dask scheduler to play on.
        out: A folder in which to store the run and its page. By default, nothing is left on disk.
        resume: Finish the stopped run in `out`, or read the finished one.
        results: Sheets of people's games, to set beside the bots'. By default, those beside the pack.
        results_version: Which version's games to compare, or "all". By default, the latest.

    Raises:
        WorkbenchError: For a bad argument or pack, or trouble with a disk or a cluster.
    """
    arguments = dict(locals())
    with plain_errors(arguments):
        call = read_call(arguments, MOST_GAMES)
        return Playtest._of(_play_run(open_pack("pack", pack, changes), call, *read_results(arguments)))


def compare(
    pack: PackLike,
    other: PackLike | None = None,
    *,
    changes: Mapping[str, object] | None = None,
    players: int | str | Iterable[int] | None = None,
    bots: str | Sequence[str] | None = None,
    games: int | None = None,
    precision: float | None = None,
    roles: Sequence[str] | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    out: str | os.PathLike[str] | None = None,
    resume: bool = False,
) -> Comparison:
    """Play two packs on the same deals, as `workbench compare` does. A difference is the second minus the first.

    Args:
        pack: The first side: a shipped name, a YAML file, a folder, or what `load_pack` returned.
        other: The second side. By default, `pack` again.
        changes: Made to the second side only, as in `{"tokens.truce.count": 1}`.
        players: By default, 3.
        bots: By default, "learned", with "expert" as a cross-check.
        games: Games for each side, at each player count and line-up. By default, 5,000.
        precision: Play enough to know a difference in a seat's wins to this many points.

    The rest, and the forms that all take, are as for `playtest`.

    Raises:
        WorkbenchError: For a bad argument or pack, or trouble with a disk or a cluster.
    """
    arguments = dict(locals())
    with plain_errors(arguments):
        call = read_call(arguments, MOST_STUDY_GAMES)
        first, second = _open_sides(pack, other, changes)
        return Comparison._of(_play_study(first, second, other is not None, call))


def _open_sides(pack: object, other: object, changes: object) -> tuple[Pack, Pack]:
    if other is None:
        first = open_pack("pack", pack)
        return first, open_pack("pack", first, changes)
    problems = Problems()
    with problems.gathering():
        first = open_pack("pack", pack)
    with problems.gathering():
        second = open_pack("other", other, changes)
    problems.raise_if_any()
    return first, second


def _play_run(pack: Pack, call: Call, results: Sequence[Path], version: str) -> Contents:
    from workbench.pages.saving import save_report
    from workbench.tools.playtest.as_json import playtest_document
    from workbench.tools.playtest.flow import claim_run, finish_run, saving_broken_game
    from workbench.tools.playtest.page import page_of_run
    from workbench.tools.playtest.real_tables import Asked, with_results

    with (
        _folder_for(call) as folder,
        claim_run(
            pack.name,
            unwrapped(pack)[1],
            call.options,
            folder,
            call.resume,
            lambda _, changes: _as_run(pack, changes),
            Asked(results, version),
        ) as (run, played, people),
    ):
        with _playing(call, saving_broken_game(run, played)):
            analysis = finish_run(run, played, call.jobs, call.cluster)
        analysis = with_results(analysis, run, people)
        page = page_of_run(analysis, run.folder)
        document = playtest_document(analysis, call.out, call.out and save_report(page, call.out))
        games = StoredGames.at(run.folder / GAMES_FILE, is_kept=call.out is not None)
        return Contents(
            page,
            document,
            (games,),
            (*pack.warnings, *((*real.problems, *real.results.doubts) if (real := analysis.real_tables) else ())),
        )


def _play_study(first: Pack, second: Pack, is_named: bool, call: Call) -> Contents:
    from workbench.pages.saving import save_report
    from workbench.tools.studies.record import Request
    from workbench.tools.studies.write_up import as_page, study_document
    from workbench.tools.study_conclusions import write_up_of
    from workbench.tools.study_flow import claim_study, conduct, saving_broken_side

    # A study records changes to its second side only. Any to the first go into its name, which no example can use.
    is_first_changed = bool(unwrapped(first)[1])
    other = second.name if is_named or is_first_changed else None
    request = Request("compare", described(first), unwrapped(second)[1], call.options, other)

    def open_sides(asked: Request) -> list[private.Pack]:
        return [unwrapped(first)[0], _as_run(second, asked.changes)]

    with _folder_for(call) as folder, claim_study(request, folder, call.resume, open_sides) as study:
        if not study.record.is_finished:
            with _playing(call, nullcontext() if is_first_changed else saving_broken_side(study)):
                conduct(study, call.jobs, call.cluster)
        write_up = write_up_of(study)
        page = as_page(write_up)
        document = study_document(write_up, study, call.out, call.out and save_report(page, call.out))
        games = tuple(
            StoredGames.at(study.folder_of(number) / GAMES_FILE, call.out is not None, trial.cell, side=trial.key[0])
            for number, trial in enumerate(study.record.trials)
            if not trial.fault
        )
        return Contents(page, document, games, tuple(dict.fromkeys((*first.warnings, *second.warnings))))


def _as_run(pack: Pack, changes: Sequence[str]) -> private.Pack:
    """A call that resumes may leave its changes out, and then gets those that were stored."""
    loaded, made = unwrapped(pack)
    return loaded if made or not changes else with_changes(loaded, [parse_change(change) for change in changes])


@contextmanager
def _folder_for(call: Call) -> Iterator[Path | None]:
    if call.out or call.resume:  # with no folder to resume, the flow refuses
        yield call.out
        return
    with writing_to(Path("the temporary folder")):
        scratch = tempfile.TemporaryDirectory(prefix="workbench-", ignore_cleanup_errors=True)
    with scratch:
        yield Path(scratch.name)


@contextmanager
def _playing(call: Call, saving_runaway: AbstractContextManager[None]) -> Iterator[None]:
    """Only a folder of the caller's own has anything to come back to."""
    try:
        with saving_runaway if call.out else nullcontext():
            yield
    except ResumableError as trouble:
        raise InputError(*trouble.problems, *([Problem(None, HOW_TO_RESUME)] if call.out else [])) from None
    except KeyboardInterrupt:  # which may be the commands' kind, with partial results
        raise KeyboardInterrupt from None
