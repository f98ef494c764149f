"""Plays a stretch of one cell's games on the calling thread."""

from dataclasses import dataclass
from functools import lru_cache
from math import prod
from typing import Any

import numpy as np

from workbench.bots.bot import Workspace, equip, new_workspace
from workbench.bots.catalogue import TRAININGS, learns, pupil_of, skill_of
from workbench.bots.learning.network import Network
from workbench.bots.learning.weights import as_networks, from_bytes
from workbench.engine.compiled.chance import key_of
from workbench.engine.contract import Design, SelfPlayingDesign
from workbench.engine.faults import BrokenGameError, PlayedGame, explain_fault
from workbench.engine.outcome import MADE, OFFERED, Outcomes
from workbench.language.records import NONE, allocate, allocate_many
from workbench.runs.play import MOST_RECORDED, Plan, Row, play_games
from workbench.runs.settings import Cell, Settings

Shapes = dict[str, tuple[int, ...]]
Taught = tuple[bytes, ...]  # the weights of each of a cell's `pupils`

_BY_SEAT = ("scores", "won", "roles", "bots")
LOOSENESS_WITH_NO_DEAL = 4.0  # bots are then the only source of variety


@dataclass(frozen=True)
class Chunk:
    """All of its games are reviewed, or none."""

    cell: int  # its position in the settings
    first: int
    games: int


def play_chunk(design: Design, settings: Settings, chunk: Chunk, taught: Taught = ()) -> Outcomes:
    if isinstance(design, SelfPlayingDesign):
        iterations = [skill_of(bot)[1] for bot in settings.cells[chunk.cell].bots]
        return design.play(iterations, settings.seed, range(chunk.first, chunk.first + chunk.games))
    engine, cell = design.engine(), settings.cells[chunk.cell]
    position: Any = allocate(engine.position)
    rows: Any = allocate_many(Row, chunk.games)
    plan = plan_for(design, settings, cell)
    plan.seating.is_reviewed = is_reviewed = chunk.first < settings.reviewed_games
    plan.first_review_counter = _size(engine.counters)
    shapes = engine.counters | engine.review_counters if is_reviewed else engine.counters
    if cell.counts_tags and engine.move_tags:
        plan.counted_tags = len(engine.move_tags)
        shapes = shapes | dict.fromkeys((MADE, OFFERED), (cell.players, len(engine.move_tags)))
    counters = blank_counters(shapes, chunk.games)
    with engine.quickening(position):
        played = play_games(position, engine.rules, plan, workspace_for(design, taught), chunk.first, rows, counters)
    if played < chunk.games:
        game = chunk.first + played + 1
        again = f"--seed {settings.seed} --players {cell.players} --bots {','.join(cell.bots)} --games {game}"
        advice = f"It happened in turn {position.status.turns + 1} of game {game}, which `{again}` plays again."
        error = BrokenGameError(explain_fault(position.status, engine, advice))
        if plan.moves_made <= MOST_RECORDED:
            dealt, moves = plan.seating.roles[: cell.players], plan.moves[: plan.moves_made]
            error.game = PlayedGame(int(plan.game_seed), tuple(map(int, dealt)), tuple(map(int, moves)))
        raise error
    # Seat by seat, since NumPy is slow to work along a short last axis.
    scores, won, roles, bots = (np.asfortranarray(rows[name][:, : cell.players]) for name in _BY_SEAT)
    return Outcomes(
        game=np.arange(chunk.first, chunk.first + chunk.games, dtype=np.int64),
        ending=rows["ending"].copy(),
        turns=rows["turns"].copy(),
        scores=scores,
        won=won != 0,
        roles=roles,
        bots=bots,
        fingerprints=rows["fingerprint"].copy(),
        counters=_named(counters, shapes),
    )


def workspace_for(design: Design, taught: Taught) -> Workspace:
    return new_workspace(design.engine(), networks_in(taught) if taught else None)


@lru_cache(maxsize=2)
def networks_in(taught: Taught) -> list[Network]:
    return as_networks([weights for each in taught for weights in from_bytes(each)])


@lru_cache(maxsize=4)  # describing a design is slow, and every chunk asks
def looseness_in(design: Design) -> float:
    return 1.0 if design.describe().has_deal else LOOSENESS_WITH_NO_DEAL


def blank_counters(shapes: Shapes, games: int) -> Any:
    return np.zeros((games, _size(shapes)), np.int32)


def _size(shapes: Shapes) -> int:
    return sum(map(prod, shapes.values()))


def plan_for(design: Design, settings: Settings, cell: Cell) -> Plan:
    engine, plan = design.engine(), allocate(Plan)
    plan.seed = settings.seed
    plan.seating.players = cell.players
    plan.seating.remembers = not cell.is_random
    plan.seating.is_first_release = cell.is_first_release
    for seat, name in enumerate(cell.bots):
        equip(bot := plan.line_up[seat], name, engine)
        bot.is_tireless = cell.is_first_release
        if learns(name):
            bot.first_network, bot.looseness = TRAININGS * cell.pupils.index(pupil_of(name)), looseness_in(design)
        plan.seating.roles[seat] = design.roles.index(settings.roles[seat]) if settings.roles else NONE
    plan.line_up[0].forbidden_tags, plan.sought_tags, plan.shunned_tags = (
        sum(1 << engine.move_tags.index(tag) for tag in tags) for tags in (cell.forbidden, cell.sought, cell.shunned)
    )
    plan.line_up[0].plans_within_limits = cell.plans_within_limits
    if not settings.roles:
        plan.roles_to_deal = len(design.roles)
        plan.role_keys[: len(design.roles)] = [key_of(f"role {role}") for role in design.roles]
    return plan


def _named(counters: Any, shapes: Shapes) -> dict[str, Any]:
    named, start = {}, 0
    for name, shape in shapes.items():
        named[name] = counters[:, start : start + prod(shape)].reshape(len(counters), *shape)
        start += prod(shape)
    return named
