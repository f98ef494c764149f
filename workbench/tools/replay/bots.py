"""A run's games played again from their seeds, to learn their moves; and a bot's move against a person."""

import logging
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from workbench.bots.catalogue import TRAININGS, learns, pupil_of
from workbench.bots.decide import one_move
from workbench.bots.learning.network import Network
from workbench.engine.compiled.chance import key_of
from workbench.engine.compiled.plain import Ration, SpentError
from workbench.engine.packs import Pack
from workbench.language.records import allocate, allocate_many
from workbench.runs import play
from workbench.runs.chunks import blank_counters, looseness_in, networks_in, plan_for, workspace_for
from workbench.runs.options import DEFAULT_SEED
from workbench.runs.settings import Cell, Settings
from workbench.runs.stored import StoredRun
from workbench.runs.training.keeping import stored_for, taught_for
from workbench.runs.workers import available_cores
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
    pack, position = playthrough.playable.pack, playthrough.compiled_position()
    networks = None
    if learns(bot):
        players = int(position.status.players)
        networks = _networks(playthrough.playable, pupil_of(bot), players)[own_seed % TRAININGS :]
    engine, looseness = playthrough.playable.engine, looseness_in(pack.design) if networks is not None else 1.0
    return playthrough.name_of(one_move(engine, position, bot, own_seed, 0, networks, looseness))


@lru_cache(maxsize=4)
def _networks(playable: PlayablePack, pupil: str, players: int) -> list[Network]:
    """Those of a playtest with the usual seed, so that a new game does not mean a new training."""
    pack, cell = playable.pack, Cell((pupil,) * players, 1)
    settings = Settings(pack.name, (), DEFAULT_SEED, (), (cell,))
    return networks_in(taught_for(pack, settings, cell, available_cores(), watch=_say_learning))


def _say_learning(done: float, to_do: float) -> None:
    if done == 0:
        logging.getLogger(__name__).info("The bots are learning this game. It takes about a minute, once.")


def play_again(playable: PlayablePack, run: StoredRun, stored: Row, ration: Ration | None = None) -> GameRecord | None:
    """A run's game from its seed, unless it is too long to record. Raises UnreproducedError and SpentError."""
    cell, design = run.settings.cells[stored.cell], playable.design
    plan = plan_for(design, run.settings, cell)
    if (taught := stored_for(cell, run.folder)) is None:
        raise UnreproducedError("the run has lost its bots' weights")
    engine, rows = playable.engine, allocate_many(play.Row, 1)
    position: Any = allocate(engine.position)
    counters, row = blank_counters(engine.counters, 1), rows[0]
    if not play.play_games(position, engine.rules, plan, workspace_for(design, taught), stored.number, rows, counters):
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
            if game := play_again(playable, run, row, Ration(QUICK_TELLING)):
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
