"""A playtest for outside scripts. Every key here is a promise: add few, and never change one."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from workbench.stats.cells import CellFigures
from workbench.stats.edges import Edge
from workbench.stats.estimates import Estimate
from workbench.stats.precision import is_precise
from workbench.stats.targets import targets_as_json
from workbench.stats.win_rates import WinRate
from workbench.tools.json_output import JSON_FORMAT, where_stored
from workbench.tools.playtest.analysis import Analysis

UNJUDGED = {"verdict": None, "games_to_settle": None}


def cells_as_json(analysis: Analysis) -> list[dict[str, Any]]:
    has_deal = analysis.description.has_deal
    targets = {card.cell: targets_as_json(card.judged) for card in analysis.scorecards}
    return [
        _cell(cell)
        | {"precision_reached": is_precise(cell.tally, has_deal), "targets": targets.get(cell.tally.cell, {})}
        for cell in analysis.cells
    ]


def _cell(cell: CellFigures) -> dict[str, Any]:
    def between_rivals(figure: Estimate) -> dict[str, float] | None:
        return asdict(figure) if cell.has_rivals else None

    first = cell.seats[0] if cell.has_rivals else None
    return {
        "players": cell.players,
        "bots": list(cell.tally.cell.bots),
        "games": cell.games,
        "endings": {ending.name.lower(): count for ending, count in cell.tally.endings.items()},
        "seats": [_judged(seat.share, seat) for seat in cell.seats],
        "outright_wins": [asdict(wins) for wins in cell.outright_wins if cell.has_rivals],
        "draws": between_rivals(cell.shared_wins),
        "bot_shares": {bot: asdict(share) for bot, share in cell.bot_shares.items()},
        "roles": {role.name: _judged(role.share, role) | {"games": role.games} for role in cell.roles}
        | {role.name: _rate(role) | UNJUDGED for role in cell.role_rates},
        "match_ups": [
            {"role": each.role, "rival": each.rival, "games": each.games} | asdict(each.ahead)
            for each in cell.match_ups
        ],
        "first_player_advantage": first and _judged(first.share.minus(cell.tally.even), first),
        "margin": between_rivals(cell.margin),
        "first_to_last": between_rivals(cell.first_to_last),
        "turns": asdict(cell.turns),
        "distinct_games": cell.variety.distinct,
        "games_checked_for_repeats": cell.variety.checked,
        "effective_games": cell.games * cell.variety.worth,
        "measures": {
            key: {figure.row: asdict(figure.estimate) | {"games": figure.games} for figure in figures}
            for key, figures in cell.measures.items()
        },
        "digest": cell.tally.digest,
        **({"nobody_won": cell.tally.nobody_won} if cell.has_rivals else _without_rivals(cell)),
    }


def _without_rivals(cell: CellFigures) -> dict[str, Any]:
    return {
        "win_rate": cell.win_rate and _rate(cell.win_rate),
        "difficulties": {level.name: _rate(level) for level in cell.level_rates},
        "score": asdict(cell.winning_score),
    }


def _rate(rate: WinRate) -> dict[str, Any]:
    return asdict(rate.share) | {"games": rate.games}


def _judged(estimate: Estimate, edge: Edge) -> dict[str, Any]:
    points = {"points": asdict(edge.points)} if edge.points else {}
    return asdict(estimate) | {"verdict": edge.verdict.value, "games_to_settle": edge.games_to_settle} | points


def playtest_document(analysis: Analysis, folder: Path | None, report: Path | None) -> dict[str, Any]:
    return {
        "format": JSON_FORMAT,
        **where_stored(folder, report),
        "partial": analysis.is_partial,
        "credit": analysis.description.credit,
        "caveats": list(analysis.description.caveats),
        "findings": list(analysis.findings),
        "cells": cells_as_json(analysis),
        "real_tables": _real_tables(analysis),
    }


def _real_tables(analysis: Analysis) -> dict[str, Any] | None:
    if analysis.real_tables is None:
        return None
    from workbench.tools.tables.section import as_json

    return as_json(analysis.real_tables)
