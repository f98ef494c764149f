"""A slow game gets fewer games by default, so that its study ends in a bearable time."""

from dataclasses import replace

from workbench.engine.packs import Pack
from workbench.runs.pace import seconds_per_game
from workbench.runs.settings import Cell
from workbench.tools.studies.record import Plan

SLOW_FROM = 0.01  # seconds of one core, for a game
FEWEST_GAMES = 1_200  # enough for a cross-check by four experts
ROUNDING = 100


def within_patience(plan: Plan, pack: Pack) -> Plan:
    options, cells = plan.request.options, [cell for cell in plan.cells if cell.learns and not cell.searches]
    if options.games or options.precision or not cells:
        return plan
    seconds = seconds_per_game(pack, sorted({cell.players for cell in cells}))

    def sized(cell: Cell) -> Cell:
        affordable = ROUNDING * round(cell.games * SLOW_FROM / seconds[cell.players] / ROUNDING)
        return replace(cell, games=min(cell.games, max(affordable, FEWEST_GAMES)))

    return replace(plan, cells=tuple(sized(cell) if cell in cells else cell for cell in plan.cells))
