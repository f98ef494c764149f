"""From a study's command line to its plan, and whether it asks the same as a stored study."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from math import ceil
from pathlib import Path
from typing import Any

from workbench.engine.contract import Design
from workbench.inputs.problems import InputError, Place, Problem, refusal
from workbench.inputs.shell import as_argument
from workbench.runs.command_line import as_flags
from workbench.runs.looks import REACH
from workbench.runs.options import DEFAULT_SEED, TYPICAL_PLAYERS, plan_cells, read_roles
from workbench.runs.request import as_typed, check_precision, spelt
from workbench.runs.settings import Cell, Options
from workbench.tools.studies.defaults import MOST_STUDY_GAMES, STUDY_GAMES
from workbench.tools.studies.record import Plan, Request

DEFAULT_BOTS = ("learned", "greedy", "random")  # the first that can play
ONE_SIDE = "That is about the {} side. The options have to suit both."


def plan_study(request: Request, designs: Sequence[Design]) -> Plan:
    """The options have to suit every one of the designs."""
    options, players = request.options, request.options.players
    bots = options.bots or (next(bot for bot in DEFAULT_BOTS if all(bot in design.bots for design in designs)),)
    if players is None and options.roles is None and not any("," in line_up for line_up in bots):
        counts = [count for count in designs[0].players if all(count in design.players for design in designs)]
        if not counts:
            raise refusal(Place(request.other or request.pack), "The two packs have no number of players in common.")
        players = str(min(counts, key=lambda count: abs(count - TYPICAL_PLAYERS)))
    suited, faults = [], []
    for side, design in enumerate(designs):
        try:
            roles = read_roles(design, options.roles)
            suited.append(plan_cells(design, players, bots, options.games, roles))
        except InputError as error:
            faults.append((side, error))
    if faults:
        side, fault = faults[0]
        which = Problem(Place((side and request.other) or request.pack), ONE_SIDE.format(("first", "second")[side]))
        raise InputError(*fault.problems, which) if suited else fault
    cells = suited[-1]
    seed = DEFAULT_SEED if options.seed is None else options.seed
    return Plan(request, seed, roles, tuple(replace(cell, games=_games(cell, request)) for cell in cells))


def _games(cell: Cell, request: Request) -> int:
    precision, games = request.options.precision, request.options.games
    if precision is None:
        return cell.games if games or cell.searches else STUDY_GAMES[request.kind]
    check_precision(precision)
    # Fixed beforehand, for a difference between two even shares that pairing does not help.
    needed = ceil(2 * (cell.players - 1) / cell.players**2 * (REACH * 100 / precision) ** 2)
    if needed > MOST_STUDY_GAMES and not games:
        message = f"That takes {needed:,} games a trial, and the limit is {MOST_STUDY_GAMES:,}. Ask for more points."
        raise refusal(Place(f"--precision {precision:g}"), message)
    return min(needed, games or needed)


def check_same_study(stored: Plan, request: Request, designs: Sequence[Design], folder: Path) -> None:
    """An option may be left out, or spelt another way, but may not ask for other games."""
    before, now = _named(stored.request), _named(request)
    differing = {name: value for name, value in now.items() if value is not None and value != before[name]}
    if differing and differing.keys() <= asdict(request.options).keys():
        began = _with_its_bots(stored)

        def planned(options: Options) -> Plan:
            return replace(plan_study(replace(stored.request, options=options), designs), request=stored.request)

        # A slow game may have been given fewer games than the options alone would plan.
        respelt = planned(replace(began, **differing))
        if respelt == stored or ("games" not in differing and respelt == planned(began)):
            return
    advice = "Leave this option out to resume it, or name another folder with `--out` to start a new one."
    if problems := [
        Problem(Place(spelt(name, value)), f"The study in {folder} began {as_typed(name, before[name])}. {advice}")
        for name, value in differing.items()
    ]:
        raise InputError(*problems)


def _with_its_bots(plan: Plan) -> Options:
    """Earlier releases had another default, and their studies keep it."""
    options, cell = plan.request.options, plan.cells[0]
    return options if options.bots or cell.learns else replace(options, bots=cell.bots[:1])


def _named(request: Request) -> dict[str, Any]:
    own = {"set": request.changes, "vary": request.vary, "pairs": request.pairs, "tries": request.tries}
    own |= {"only": request.only, "price": request.price}
    return asdict(request.options) | {name: value or None for name, value in own.items()}


def study_command(plan: Plan) -> str:
    request = plan.request
    packs = map(as_argument, filter(None, (request.pack, request.other)))
    own: dict[str, Any] = {"set": request.changes, "vary": request.vary, "tries": request.tries}
    own |= {"only": request.only, "price": request.price}
    flags = as_flags(own | asdict(replace(_with_its_bots(plan), seed=plan.seed)))
    return " ".join(["workbench", request.kind, *packs, *(["--pairs"] if request.pairs else []), *flags])
