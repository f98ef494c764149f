"""What Play keeps while a pack is open: the game under way, and the bots for its version of the rules."""

import secrets
import threading
from dataclasses import dataclass
from random import Random
from typing import Any
from weakref import WeakKeyDictionary

from workbench.engine.packs import Pack
from workbench.inputs import scalars
from workbench.inputs.nodes import Scalar
from workbench.inputs.problems import InputError, Place, quoted, refusal
from workbench.runs.options import LARGEST_SEED, players_in_words
from workbench.tools.replay.options import FRESH_SEEDS
from workbench.tools.replay.playthrough import PlayablePack, can_be_told
from workbench.tools.replay.record import PERSON, GameRecord
from workbench.tools.studio.desk import Desk
from workbench.tools.studio.pages import problems_as_json
from workbench.tools.studio.play.bots import Bots
from workbench.tools.studio.play.game import Game
from workbench.tools.studio.play.keeping import record_result
from workbench.tools.studio.play.showing import shown
from workbench.tools.studio.play.untold import UntoldPack
from workbench.tools.tables.sheet import rules_of


@dataclass(frozen=True)
class Seats:
    players: tuple[str, ...]  # PERSON, or a bot's level
    roles: tuple[str, ...] = ()  # an empty one is dealt at random
    seed: str = ""


class Room:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.game: Game | None = None
        self._seats: Seats | None = None
        self._ready: tuple[PlayablePack, Bots] | None = None
        self._recorded: tuple[Game, int, str] | None = None  # the version at which it ended, and what came of that
        self._compared: tuple[Pack, Pack, bool] | None = None  # whether their rules differ

    def close(self) -> None:
        if self._ready:
            self._ready[1].stop()

    def start(self, desk: Desk, seats: Seats | None) -> None:
        """With no seats, as the last game was set up."""
        if not (seats := seats or self._seats):
            raise refusal(None, "Choose who plays first.")
        pack = _pack_of(desk)
        self._open(pack, _record_for(pack, seats)).move_on()
        self._seats = seats

    def play_again(self, desk: Desk, old: Game) -> str:
        """The same deal and moves under the rules as they are now. Gives what the page says of it."""
        pack, record = _pack_of(desk), old.playthrough.record()
        game = self._open(pack, _record_for(pack, Seats(record.players, record.roles, str(record.seed))))
        game.id, game.began, game.version = old.id, old.began, old.version
        is_whole = game.follow(old.playthrough.made)
        title = game.narrator.steps[-1].title.partition(":")[0].lower()
        game.move_on()
        if is_whole:
            return "The same moves have been played under the new rules."
        return f"The new rules do not allow a move that was made in {title}, so the game goes on from there."

    def _open(self, pack: Pack, record: GameRecord) -> Game:
        if self._ready and self._ready[0].pack is pack:
            playable, bots = self._ready
        else:
            playable = PlayablePack(pack) if can_be_told(pack) else UntoldPack(pack)
            bots = Bots(playable)
        game = Game(playable, bots, record)
        if self._ready:  # only now, so that a set-up that breaks leaves the old game as it was
            self._ready[1].stop(but_for=len(record.players) * (self._ready[1] is bots))
        self.game, self._ready = game, (playable, bots)
        return game

    def state(self, desk: Desk, *, is_whole: bool = False) -> dict[str, Any]:
        if (game := self.game) is None:
            return {"phase": "empty"}
        state = shown(game, is_whole=is_whole) | {"isEdited": self.is_edited(desk)}
        if game.phase == "over":
            if not self._recorded or self._recorded[:2] != (game, game.version):
                self._recorded = game, game.version, record_result(desk, game)
            state["recorded"] = self._recorded[2]
        if game.phase == "broken" and game.breakage:
            state["problems"] = problems_as_json(game.breakage.problems, desk)
        return state

    def is_edited(self, desk: Desk) -> bool:
        played, latest = self.game and self.game.playable.pack, desk.reading.pack
        if not played or not latest or latest is played:
            return False
        if not self._compared or self._compared[0] is not played or self._compared[1] is not latest:
            self._compared = played, latest, rules_of(played) != rules_of(latest)
        return self._compared[2]


_rooms = WeakKeyDictionary[Desk, Room]()


def room_of(desk: Desk) -> Room:
    if (room := _rooms.setdefault(desk, new := Room())) is new:
        desk.closing.callback(room.close)
    return room


def _pack_of(desk: Desk) -> Pack:
    if (pack := (reading := desk.refresh()).pack) is None:
        raise InputError(*reading.problems)
    return pack


def _record_for(pack: Pack, seats: Seats) -> GameRecord:
    design, count = pack.design, len(seats.players)
    if count not in design.players:
        raise refusal(None, f"This game is now for {players_in_words(design)}. Start a new one.")
    chosen = [role for role in seats.roles[:count] if role]
    for name in (
        *(each for each in seats.players if each not in (PERSON, *design.bots)),
        *set(chosen) - set(design.roles),
    ):
        raise refusal(None, f"This game no longer has {quoted(name)}. Start a new one.")
    if len(set(chosen)) < len(chosen):
        raise refusal(None, f"Each player needs a different {design.describe().role_noun}.")
    seed = _read_seed(seats.seed.strip()) if seats.seed.strip() else secrets.randbelow(FRESH_SEEDS)
    spare = [role for role in design.roles if role not in chosen]
    dealt = iter(Random(seed).sample(spare, count - len(chosen) if design.roles else 0))
    roles = (role or next(dealt) for role in (*seats.roles, *[""] * count)[:count])
    return GameRecord(seats.players, tuple(roles) if design.roles else (), seed)


def _read_seed(typed: str) -> int:
    try:
        return scalars.whole_number(Scalar(Place("Seed"), typed), 0, LARGEST_SEED, subject="The seed")
    except InputError as error:
        raise refusal(None, error.problems[0].message) from None
