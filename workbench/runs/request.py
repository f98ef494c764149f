"""From a command line to a run's settings, and whether it asks for the same games as a stored run."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from workbench.engine.contract import Design
from workbench.engine.packs import Pack
from workbench.inputs.problems import InputError, Place, Problem, refusal
from workbench.inputs.yaml_writer import to_yaml
from workbench.runs.looks import most_games
from workbench.runs.options import DEFAULT_SEED, plan_cells, read_roles
from workbench.runs.settings import Cell, Options, Settings
from workbench.runs.stored import StoredRun
from workbench.runs.usual_cells import is_as_asked, usual_cells

FINEST_PRECISION, ROUGHEST_PRECISION = 0.05, 50
REVIEWED_GAMES = 5_000  # plenty for figures that only describe, and a long run keeps its speed


def plan_run(pack: Pack, changes: Sequence[str], options: Options) -> Settings:
    seed, roles, cells = _games_asked_for(pack.design, options)
    if not options.bots and "learned" in pack.design.bots:
        from workbench.runs.pace import seconds_per_game  # which loads Numba

        seconds = seconds_per_game(pack, sorted({cell.players for cell in cells}))
        cells = tuple(_with_precision(cell, options) for cell in usual_cells(pack.design, seconds, options.games))
    return Settings(pack.name, tuple(changes), seed, roles, cells, options, REVIEWED_GAMES)


def _games_asked_for(design: Design, options: Options) -> tuple[int, tuple[str, ...], tuple[Cell, ...]]:
    """The cells are those of a game that bots cannot learn. Options that agree on these agree on any game's."""
    roles = read_roles(design, options.roles)
    cells = plan_cells(design, options.players, options.bots or (), options.games, roles)
    seed = DEFAULT_SEED if options.seed is None else options.seed
    return seed, roles, tuple(_with_precision(cell, options) for cell in cells)


def _with_precision(cell: Cell, options: Options) -> Cell:
    if options.precision is None:
        return cell
    check_precision(options.precision)
    if not options.bots and not is_as_asked(cell.bots):
        return cell  # a cross-check or a rung of the ladder, which the user did not ask for
    return replace(cell, games=options.games or most_games(options.precision), precision=options.precision)


def check_precision(precision: float) -> None:
    if not FINEST_PRECISION <= precision <= ROUGHEST_PRECISION:
        raise refusal(
            Place(f"--precision {precision:g}"),
            f"Give a number from {FINEST_PRECISION} to {ROUGHEST_PRECISION}. "
            "`--precision 1` finds each seat's wins to within 1 game in 100.",
        )


def check_same_run(stored: StoredRun, pack: Pack, changes: Sequence[str], options: Options) -> None:
    """An option may be left out, or spelt another way, but may not ask for other games."""
    advice = "or name another folder with `--out` to start a new run."
    if to_yaml(pack.tree) != to_yaml(stored.pack.tree):
        if tuple(changes) != stored.settings.changes:
            began = as_typed("set", stored.settings.changes or None)
            message = f"The run in {stored.folder} began {began}. Leave `--set` out to resume it, {advice}"
            raise refusal(Place(" ".join(f"--set {change}" for change in changes)), message)
        raise refusal(
            Place(pack.name),
            f"This pack is not the same as when the run in {stored.folder} began, so their games cannot be mixed. "
            f"To finish that run, give its own copy as the pack: {stored.pack.name}. Otherwise undo the edit, {advice}",
        )
    before = asdict(stored.settings.options)
    differing = {name: value for name, value in asdict(options).items() if value not in (None, before[name])}
    try:
        now = _games_asked_for(pack.design, replace(stored.settings.options, **differing))
        if now == _games_asked_for(pack.design, stored.settings.options):
            return
    except InputError:
        if not differing:
            return  # the run's cells are stored, so it does not matter if today's options could not ask for them
    raise InputError(
        *(
            Problem(
                Place(spelt(name, value)),
                f"The run in {stored.folder} began {as_typed(name, before[name])}. "
                f"Leave this option out to resume it, {advice}",
            )
            for name, value in differing.items()
        )
    )


def as_typed(name: str, value: object) -> str:
    return f"without `--{name}`" if value is None else f"with `{spelt(name, value)}`"


def spelt(name: str, value: object) -> str:
    if value is True:
        return f"--{name}"
    values = value if isinstance(value, tuple) else (value,)
    return " ".join(f"--{name} {each:g}" if isinstance(each, float) else f"--{name} {each}" for each in values)
