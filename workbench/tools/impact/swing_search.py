"""Finds the deal that best shows a component at work, and keeps both of its games as moves."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

import numpy as np

from workbench.engine.compiled.plain import Ration, SpentError
from workbench.engine.outcome import Ending
from workbench.runs.stored import StoredRun
from workbench.tools.impact.analysis import BASE
from workbench.tools.impact.swings import Twin
from workbench.tools.replay.bots import QUICK_TELLING, Rerun, UnreproducedError, gone_through
from workbench.tools.replay.highlights import Row
from workbench.tools.replay.kept import SWING, KeptGame, RawGame, write_kept
from workbench.tools.replay.playthrough import PlayablePack, Playthrough
from workbench.tools.studies.differences import results_of
from workbench.tools.studies.record import Key
from workbench.tools.studies.results import Played
from workbench.tools.studies.store import StoredResults, StoredStudy

CANDIDATES, CANDIDATES_IF_SLOW = 24, 4  # deals that are played again, to learn their moves
MOST_TOLD = 6  # of those, in search of one that parts at the very pick


@dataclass(frozen=True)
class _Trial:
    run: StoredRun
    played: Played
    playable: PlayablePack

    def row(self, number: int) -> Row:
        return Row.of(0, self.played.outcomes, number)

    def raw(self, numbers: Sequence[int]) -> list[RawGame | None]:
        rerun = Rerun(self.playable, self.run, 0)
        return [rerun.game(self.row(number)) for number in numbers]

    def tell(self, raw: RawGame) -> Playthrough:
        return gone_through(self.playable, self.run, self.row(raw.number), raw, Ration(QUICK_TELLING))

    def kept(self, number: int, game: Playthrough, turn: int) -> KeptGame:
        return KeptGame((SWING,), 0, number, self.played.games, game.record(), turn)


def keep_swings(study: StoredStudy, cell: int, twins: Sequence[Twin]) -> None:
    base, with_them = _trial(study, cell, (BASE,)), {}
    for twin in twins:
        try:
            if base and (other := _trial(study, cell, twin.key)) and (found := _best_pair(base, other, twin)):
                with_them[found[0].number] = found[0]
                write_kept(other.run, other.run.record.digests, found[1:])
        except SpentError:
            logging.getLogger(__name__).warning("The games that show %s are too slow to replay.", twin.name)
        except UnreproducedError as error:  # such as if a cluster's workers had another version of a plug-in
            logging.getLogger(__name__).warning("A game that shows %s is left out: %s.", twin.name, error)
    if base and with_them:
        write_kept(base.run, base.run.record.digests, list(with_them.values()))


def _trial(study: StoredStudy, cell: int, key: Key) -> _Trial | None:
    played = StoredResults(study).games(cell, key)
    run = played and study.run(study.numbers[cell, key])
    return _Trial(run, played, PlayablePack(run.pack)) if run and played else None


def _best_pair(base: _Trial, other: _Trial, twin: Twin) -> tuple[KeptGame, KeptGame] | None:
    """The one that parts latest, since the less is left to play, the less of the result is luck."""
    numbers = _turned(base.played, other.played, twin)[
        : CANDIDATES_IF_SLOW if base.played.cell.searches else CANDIDATES
    ]
    pairs = [(one, two) for one, two in zip(base.raw(numbers), other.raw(numbers), strict=True) if one and two]
    pairs.sort(key=lambda pair: len(pair[0].moves) - _in_common(pair[0].moves, pair[1].moves))
    for one, two in pairs[:MOST_TOLD]:
        with_it, without = base.tell(one), other.tell(two)
        same = _in_common(*([move.name for move in game.made] for game in (with_it, without)))
        turn = with_it.made[min(same, len(with_it.made) - 1)].turn if with_it.made else 0
        if not twin.tag or _picks_in(with_it, turn, twin.tag):
            return base.kept(one.number, with_it, turn), other.kept(one.number, without, turn)
    return None


def _turned(base: Played, other: Played, twin: Twin) -> list[int]:
    """The deals in which whoever has the component does better with it, the greatest gain first."""
    games = min(base.games, other.games)
    base, other = base.first(games), other.first(games)
    gains = results_of(base) - results_of(other)
    if twin.tag:
        gains = gains * (base.outcomes.bots == 0)
    elif twin.role:
        gains = gains * (base.outcomes.roles == base.design.roles.index(twin.role))
    else:
        gains = np.abs(gains)
    are_whole = (base.outcomes.ending == Ending.FINISHED) & (other.outcomes.ending == Ending.FINISHED)
    gain = gains.max(axis=1) * are_whole
    return [int(number) for number in np.argsort(-gain, kind="stable") if gain[number] > 0]


def _in_common(one: Sequence[object], other: Sequence[object]) -> int:
    return next((at for at, (first, second) in enumerate(zip_longest(one, other)) if first != second), len(one))


def _picks_in(game: Playthrough, turn: int, tag: str) -> bool:
    """Merely having one move fewer to choose from can change a bot's mind, and that would show nothing."""
    bit = 1 << game.playable.engine.move_tags.index(tag)
    return any(move.turn == turn and move.tags & bit for move in game.made)
