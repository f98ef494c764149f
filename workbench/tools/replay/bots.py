"""A run's games played again from their seeds, to learn their moves; and a bot's move against a person."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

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
from workbench.runs.training.teacher import Watcher
from workbench.runs.workers import available_cores
from workbench.tools.replay.highlights import Highlights, Row
from workbench.tools.replay.kept import KeptGame, RawGame, write_kept
from workbench.tools.replay.playthrough import MismatchError, PlayablePack, Playthrough, can_be_told
from workbench.tools.replay.record import GameRecord

QUICK_TELLING = 2_000_000  # kernel calls, or about a second. A shipped game takes under 100,000.
FIRST_GAMES_KEPT = 10  # of each cell whose bots are quick

_networks = WeakKeyDictionary[PlayablePack, dict[tuple[str, int], list[Network]]]()


class UnreproducedError(Exception):
    """The seed no longer gives the game that a run stored. The message is a clause that says how they differ."""


def bots_move(playthrough: Playthrough, bot: str, seed: int, attempt: int = 0) -> str:
    """It depends on the position, the seed and the number of moves made, so a game resumes as it would have gone."""
    own_seed = key_of(f"move {len(playthrough.made)} of {seed}" + (f", attempt {attempt}" if attempt else ""))
    pack, position = playthrough.playable.pack, playthrough.compiled_position()
    networks = None
    if learns(bot):
        players = int(position.status.players)
        networks = networks_for(playthrough.playable, pupil_of(bot), players, _say_learning)[own_seed % TRAININGS :]
    engine, looseness = playthrough.playable.engine, looseness_in(pack.design) if networks is not None else 1.0
    return playthrough.name_of(one_move(engine, position, bot, own_seed, 0, networks, looseness))


def networks_for(playable: PlayablePack, pupil: str, players: int, watch: Watcher) -> list[Network]:
    """Those of a playtest with the usual seed, so that a new game does not mean a new training."""
    known = _networks.setdefault(playable, {})
    if (pupil, players) not in known:
        pack, cell = playable.pack, Cell((pupil,) * players, 1)
        settings = Settings(pack.name, (), DEFAULT_SEED, (), (cell,))
        known[pupil, players] = networks_in(taught_for(pack, settings, cell, available_cores(), watch=watch))
    return known[pupil, players]


def _say_learning(done: float, to_do: float) -> None:
    if done == 0:
        logging.getLogger(__name__).info("The bots are learning this game. It takes about a minute, once.")


class Rerun:
    """Plays one run's games again from their seeds, with the weights that it stored."""

    def __init__(self, playable: PlayablePack, run: StoredRun, cell: int) -> None:
        self._design, self._engine, self._cell = playable.design, playable.engine, run.settings.cells[cell]
        if (taught := stored_for(self._cell, run.folder)) is None:
            raise UnreproducedError("the run has lost its bots' weights")
        self._plan = plan_for(self._design, run.settings, self._cell)
        self._workspace = workspace_for(self._design, taught)
        self._position: Any = allocate(self._engine.position)

    def game(self, stored: Row) -> RawGame | None:
        """Unless it is too long to record. Raises UnreproducedError."""
        engine, plan, players, rows = self._engine, self._plan, self._cell.players, allocate_many(play.Row, 1)
        counters, row = blank_counters(engine.counters, 1), rows[0]
        if not play.play_games(self._position, engine.rules, plan, self._workspace, stored.number, rows, counters):
            raise UnreproducedError("an effect now runs away in it")
        scores = tuple(map(int, row.scores[:players]))
        if (row.ending, row.turns, scores) != (stored.ending, stored.turns, stored.scores):
            raise UnreproducedError(
                f"it had {_outcome(stored.turns, stored.scores)}, and now has {_outcome(row.turns, scores)}"
            )
        if row.fingerprint != stored.fingerprint:
            raise UnreproducedError("it now reaches the same scores by other moves")
        if plan.moves_made > play.MOST_RECORDED:
            return None
        roles = tuple(self._design.roles[role] for role in row.roles[:players]) if self._design.roles else ()
        moves = tuple(map(int, plan.moves[: plan.moves_made]))
        return RawGame(stored.cell, stored.number, int(plan.game_seed), roles, moves)


def gone_through(
    playable: PlayablePack, run: StoredRun, stored: Row, raw: RawGame, ration: Ration | None = None
) -> Playthrough:
    """To its end, with no bots. Raises UnreproducedError and SpentError."""
    line_up = run.settings.cells[stored.cell].bots
    bots = tuple(line_up[(seat - stored.number) % len(line_up)] for seat in range(len(line_up)))
    try:
        playthrough = Playthrough(playable, GameRecord(bots, raw.roles, raw.seed), is_told=False, ration=ration)
    except MismatchError as mismatch:
        raise UnreproducedError(str(mismatch)) from None
    for move in raw.moves:
        if move not in playthrough.options.values():
            break
        playthrough.make(playthrough.name_of(move))
    finish = playthrough.finish
    if finish is None or (finish.turns, finish.scores) != (stored.turns, stored.scores):
        raise UnreproducedError("its moves come out differently when they are told")
    return playthrough


def play_again(playable: PlayablePack, run: StoredRun, stored: Row, ration: Ration | None = None) -> GameRecord | None:
    """A run's game from its seed, unless it is too long to record. Raises UnreproducedError and SpentError."""
    raw = Rerun(playable, run, stored.cell).game(stored)
    return gone_through(playable, run, stored, raw, ration).record() if raw else None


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
    write_kept(run, digests, kept, list(_raw_games(playable, run, highlights, set(picks.values()))))


def _raw_games(playable: PlayablePack, run: StoredRun, highlights: Highlights, told: set[Row]) -> Iterator[RawGame]:
    """Some of every cell's, since a later release's bots will not make the same moves from the same seed."""
    for number, cell in enumerate(run.settings.cells):
        picks = highlights.picks([number])
        if cell.searches:  # then each game takes about a second
            wanted = list(picks.values())[:1]
        else:
            wanted = [*picks.values(), *highlights.first_finished(number, FIRST_GAMES_KEPT)]
        rows = [row for row in dict.fromkeys(wanted) if row not in told]
        if rows and not cell.is_random:
            with suppress(UnreproducedError):  # which the report's own games have told of
                yield from filter(None, map(Rerun(playable, run, number).game, rows))
