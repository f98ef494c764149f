"""The bots at the table: getting them ready without holding anything up, their moves, and the hint."""

import threading
from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean
from typing import Any

from workbench.bots.bot import Bot, equip, new_workspace
from workbench.bots.catalogue import TRAININGS, learns, pupil_of
from workbench.bots.decide import decide, one_move
from workbench.bots.learning.looking import RUNAWAY
from workbench.bots.learning.network import Network
from workbench.language.records import allocate, allocate_aligned
from workbench.runs.training.teacher import Watcher
from workbench.tools.replay.bots import bots_move, networks_for
from workbench.tools.replay.playthrough import PlayablePack, Playthrough

HINTER = "learned"
MOMENT = 0.05  # seconds that a click waits, in case all is in the cache
COMPILING = "The bots are getting ready. The first time, they have to be compiled, which takes up to a minute."
LEARNING = "The bots are learning this game. It takes about a minute, once."


class _StoppedError(Exception):
    pass


class Chore:
    """Work on a thread of its own."""

    def __init__(self, work: Callable[[Watcher], object]) -> None:
        self.is_stopped, self._share = False, 0.0
        self._error: Exception | None = None
        self._thread = threading.Thread(target=self._do, args=(work,), daemon=True)
        self._thread.start()
        self._thread.join(MOMENT)

    def _do(self, work: Callable[[Watcher], object]) -> None:
        try:
            work(self._note)
        except Exception as error:
            self._error = error

    def _note(self, done: float, to_do: float) -> None:
        if self.is_stopped:
            raise _StoppedError
        self._share = done / to_do

    def waiting(self) -> dict[str, Any] | None:
        """What the page says meanwhile, or None once it is done. Raises whatever the work did."""
        if self._thread.is_alive():
            return {"text": LEARNING, "share": self._share} if self._share else {"text": COMPILING, "share": None}
        if self._error:
            raise self._error
        return None


class Bots:
    """Those of one version of a pack, for any number of games."""

    def __init__(self, playable: PlayablePack) -> None:
        self._playable, self._chores = playable, dict[int, Chore]()  # by number of players, or 0 for compiling
        self._judges: dict[int, list[Network]] = {}

    def stop(self, but_for: int = 0) -> None:
        """Learning, except for so many players. The lessons that were finished are kept."""
        for players in set(self._chores) - {0, but_for}:
            self._chores.pop(players).is_stopped = True

    def waiting(self, playthrough: Playthrough, bots: Sequence[str]) -> dict[str, Any] | None:
        """It starts whatever these bots still need."""
        players = int(playthrough.position.status.players) if any(map(learns, bots)) else 0
        if set(bots) <= {"random"} or playthrough.is_over:
            return None
        if players not in self._chores:
            position = playthrough.compiled_position()
            self._chores[players] = Chore(lambda watch: self._get_ready(position, players, watch))
        return self._chores[players].waiting()

    def _get_ready(self, position: Any, players: int, watch: Watcher) -> None:
        networks = networks_for(self._playable, pupil_of(HINTER), players, watch) if players else None
        one_move(self._playable.engine, position, "random", 0, networks=networks)  # all bots are one piece of code

    def move(self, playthrough: Playthrough, bot: str) -> str:
        if bot == "random":  # which then needs nothing compiled
            return Random(f"{playthrough.seed} {len(playthrough.made)}").choice(list(playthrough.options))
        return bots_move(playthrough, bot, playthrough.seed)

    def hint(self, playthrough: Playthrough) -> dict[str, dict[str, Any]]:
        """For each move, what the bot's trainings expect of it. Nothing hidden goes in, and nor does the game's seed.

        The bot plays for a blend of winning and leading, which gives its pick. It is asked again about winning alone.
        """
        position, names = playthrough.compiled_position(), {move: name for name, move in playthrough.options.items()}
        players = int(position.status.players)
        networks = networks_for(self._playable, pupil_of(HINTER), players, lambda *_: None)
        if players not in self._judges:
            self._judges[players] = _with_lead_set_aside(networks)
        worths, chances = (self._weigh(position, each) for each in (networks, self._judges[players]))
        best, is_for_points = max(worths, key=lambda move: fmean(worths[move])), networks[0].habits.plays_for_points
        found = {}
        for move, values in chances.items():
            leads = [2 * float(networks[at].habits.usual_lead) * value for at, value in enumerate(values)]
            figures = leads if is_for_points else [min(max(value, 0), 1) for value in values]
            about = {"mean": fmean(figures), "low": min(figures), "high": max(figures)}
            found[names[move]] = (about if max(values) < RUNAWAY else {"breaks": True}) | {"isPick": move == best}
        return found

    def _weigh(self, position: Any, networks: list[Network]) -> dict[int, list[float]]:
        engine, found = self._playable.engine, dict[int, list[float]]()
        workspace = new_workspace(engine, networks)
        level, options = workspace[1][0], workspace[5].options
        for training in range(TRAININGS):
            equip(bot := allocate(Bot), HINTER, engine)
            bot.network = bot.chance.seed = training
            bot.looseness, bot.is_recorded = 1.0, True  # so that it weighs even an only move
            decide(position, engine.rules, bot, workspace)
            for index in range(level.count):
                found.setdefault(int(level.moves[index]), []).append(float(options[index].value))
        return found


def _with_lead_set_aside(networks: list[Network]) -> list[Network]:
    copies = allocate_aligned(Network, len(networks))
    copies[:] = networks
    for each in copies:
        each.habits.weight_of_lead = 0
    return copies
