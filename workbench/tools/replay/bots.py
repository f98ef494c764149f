"""A run's games played again from their seeds, to learn their moves; and a bot's move against a person."""

import logging
from collections.abc import Sequence
from typing import Any

from workbench.bots.bot import new_workspace
from workbench.bots.decide import one_move
from workbench.engine.compiled.chance import key_of
from workbench.engine.compiled.plain import Ration, SpentError
from workbench.engine.packs import Pack
from workbench.language.records import allocate, allocate_many
from workbench.runs import play
from workbench.runs.chunks import blank_counters, plan_for
from workbench.runs.settings import Settings
from workbench.runs.stored import StoredRun
from workbench.tools.replay.highlights import Highlights, Row
from workbench.tools.replay.kept import KeptGame, write_kept
from workbench.tools.replay.playthrough import PlayablePack, Playthrough, can_be_told
from workbench.tools.replay.record import GameRecord

QUICK_TELLING = 2_000_000  # kernel calls, or about a second. A shipped game takes under 100,000.


class UnreproducedError(Exception):
    """The seed no longer gives the game that a run stored. The message is a clause that says how they differ."""


def bots_move(playthrough: Playthrough, bot: str, seed: int, attempt: int = 0) -> str:
    """It depends on the position, the seed and the number of moves made, so a game resumes as it would have gone."""
    own_seed = key_of(f"move {len(playthrough.made)} of {seed}" + (f", attempt {attempt}" if attempt else ""))
    return playthrough.name_of(one_move(playthrough.playable.engine, playthrough.compiled_position(), bot, own_seed))


def play_again(
    playable: PlayablePack, settings: Settings, stored: Row, ration: Ration | None = None
) -> GameRecord | None:
    """A run's game from its seed, unless it is too long to record. Raises UnreproducedError and SpentError."""
    cell, design = settings.cells[stored.cell], playable.design
    plan = plan_for(design, settings, cell)
    engine, rows = playable.engine, allocate_many(play.Row, 1)
    position: Any = allocate(engine.position)
    counters, row = blank_counters(engine.counters, 1), rows[0]
    if not play.play_games(position, engine.rules, plan, new_workspace(engine), stored.number, rows, counters):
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
    playthrough = Playthrough(playable, GameRecord(bots, roles, int(plan.game_seed)), is_told=False, ration=ration)
    for move in map(int, plan.moves[: plan.moves_made]):
        if move not in playthrough.options.values():
            break
        playthrough.make(playthrough.name_of(move))
    game = playthrough.record()
    if game.finish is None or (game.finish.turns, game.finish.scores) != (stored.turns, stored.scores):
        raise UnreproducedError("its moves come out differently when they are told")
    return game


def _outcome(turns: int, scores: tuple[int, ...]) -> str:
    return f"{turns:,} turns and scores of {', '.join(map(str, scores))}"


def keep_highlights(run: StoredRun, pack: Pack, highlights: Highlights, digests: Sequence[str]) -> None:
    if not can_be_told(pack):
        return
    playable, picks, kept = PlayablePack(pack), highlights.picks(range(len(run.settings.cells))), []
    is_slow = False
    for row in dict.fromkeys(picks.values()):
        shows = tuple(sort for sort, picked in picks.items() if picked == row)
        try:
            if game := play_again(playable, run.settings, row, Ration(QUICK_TELLING)):
                kept.append(KeptGame(shows, row.cell, row.number, highlights.games[row.cell], game))
            else:
                logging.getLogger(__name__).warning("The %s game is too long to be shown in the report.", shows[0])
        except SpentError:
            is_slow = True
        except UnreproducedError as error:  # such as if a cluster's workers had another version of a plug-in
            logging.getLogger(__name__).warning("The %s game is left out of the report: %s.", shows[0], error)
    if is_slow:
        logging.getLogger(__name__).warning(
            "The report leaves out %s sample games, because this pack's effects make them slow to replay.",
            "some" if kept else "its",
        )
    write_kept(run, digests, kept)
