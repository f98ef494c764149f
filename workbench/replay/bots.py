"""The compiled bots, for one game or one move. Both use the playtest's own entry point, so nothing more compiles."""

from typing import Any

from workbench.bots.bot import equip, new_mind
from workbench.games.contract import Engine
from workbench.kernels.chance import key_of
from workbench.kernels.records import allocate, allocate_many
from workbench.replay.choosing import Row
from workbench.replay.record import GameRecord
from workbench.replay.sitting import Sitting, Stage
from workbench.runs import play
from workbench.runs.chunks import blank_counters, plan_for
from workbench.runs.settings import Settings


class UnreproducedError(Exception):
    """The seed no longer gives the game that a run stored. The message is a clause that says how they differ."""


def _enter(engine: Engine, position: Any, plan: play.Plan, number: int) -> tuple[int, play.Row]:
    rows = allocate_many(play.Row, 1)
    counters = blank_counters(engine.counters, 1)
    return play.play_games(position, engine.rules, plan, new_mind(engine), number, rows, counters), rows[0]


def bots_move(sitting: Sitting, bot: str, seed: int) -> str:
    """It depends on the position, the seed and the number of moves made, so a game resumes as it would have gone."""
    own_seed = key_of(f"move {len(sitting.made)} of {seed}")
    return sitting.name_of(one_move(sitting.stage.engine, sitting.compiled_position(), bot, own_seed))


def one_move(engine: Engine, position: Any, bot: str, seed: int, forbidden_tags: int = 0) -> int:
    plan = allocate(play.Plan)
    equip(plan.line_up[0], bot, engine)
    plan.asks_for_move, plan.line_up[0].chance.seed, plan.line_up[0].forbidden_tags = True, seed, forbidden_tags
    return _enter(engine, position, plan, 0)[0]


def play_again(stage: Stage, settings: Settings, stored: Row) -> GameRecord | None:
    """A run's game from its seed, unless it is too long to record. Raises UnreproducedError."""
    cell, design = settings.cells[stored.cell], stage.design
    plan = plan_for(design, settings, cell)
    played, row = _enter(stage.engine, allocate(stage.engine.position), plan, stored.number)
    if not played:
        raise UnreproducedError("an effect now runs away in it")
    scores = tuple(map(int, row.scores[: cell.players]))
    if (row.ending, row.turns, scores) != (stored.ending, stored.turns, stored.scores):
        raise UnreproducedError(
            f"it had {_outcome(stored.turns, stored.scores)}, and now has {_outcome(row.turns, scores)}"
        )
    if row.fingerprint != stored.fingerprint:
        raise UnreproducedError("it now reaches the same scores by other moves")
    if plan.moves_made > play.MOST_RECORDED:
        return None
    bots = tuple(cell.bots[bot] for bot in row.bots[: cell.players])
    roles = tuple(design.roles[role] for role in row.roles[: cell.players]) if design.roles else ()
    sitting = Sitting(stage, GameRecord(bots, roles, int(plan.game_seed)), is_told=False)
    for move in map(int, plan.moves[: plan.moves_made]):
        if move not in sitting.options.values():
            break
        sitting.make(sitting.name_of(move))
    game = sitting.record()
    if game.finish is None or (game.finish.turns, game.finish.scores) != (stored.turns, stored.scores):
        raise UnreproducedError("its moves come out differently when they are told")
    return game


def _outcome(turns: int, scores: tuple[int, ...]) -> str:
    return f"{turns:,} turns and scores of {', '.join(map(str, scores))}"
