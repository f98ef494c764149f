"""A slow game or a long study gets fewer games by default, so that it ends in a bearable time."""

from dataclasses import replace

from workbench.engine.packs import Pack
from workbench.runs.pace import seconds_per_game
from workbench.runs.settings import Cell
from workbench.tools.studies.record import Plan

SLOW_FROM = 0.01  # seconds of one core, for a game
FEWEST_GAMES = 1_200  # enough for a cross-check by four experts
ROUNDING = 100
SURVEY_GAMES, SURVEY_ADAPTING = 2_000, 8  # for each of the dozens of variants in a whole `impact` study


def within_patience(plan: Plan, pack: Pack) -> Plan:
    request, options = plan.request, plan.request.options
    if options.games or options.precision:
        return plan
    if request.kind == "impact" and not (request.only or request.price):
        plan = replace(plan, cells=tuple(map(_surveying, plan.cells)))
    if not (cells := [cell for cell in plan.cells if cell.learns and not cell.searches]):
        return plan
    seconds = seconds_per_game(pack, sorted({cell.players for cell in cells}))

    def sized(cell: Cell) -> Cell:
        affordable = ROUNDING * round(cell.games * SLOW_FROM / seconds[cell.players] / ROUNDING)
        return replace(cell, games=min(cell.games, max(affordable, FEWEST_GAMES)))

    return replace(plan, cells=tuple(sized(cell) if cell in cells else cell for cell in plan.cells))


def _surveying(cell: Cell) -> Cell:
    return replace(cell, games=min(cell.games, SURVEY_GAMES), adapting=SURVEY_ADAPTING) if cell.learns else cell
