"""A plug-in game with no narrator is played with buttons, by its compiled kernels.

All that such a game says of its secrets is its `resample`. So whatever is shown is read from imagined worlds, never
from the real one, and only if they all agree on it.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from workbench.engine.compiled.chance import Stream
from workbench.engine.kernels import contract
from workbench.engine.kernels.status import Result
from workbench.engine.narration import Drawing, Narrator
from workbench.engine.outcome import Ending
from workbench.engine.packs import Pack
from workbench.engine.story import Scene, Span
from workbench.language.records import allocate, duplicate
from workbench.pages.rendering import asset
from workbench.tools.replay.playthrough import PlayablePack, Playthrough

R = TypeVar("R")

WORLDS = 12


class UntoldPack(PlayablePack):
    def __init__(self, pack: Pack) -> None:
        """Raises InputError if the game brings its own rules and bots."""
        self.pack, self.design, self.engine = pack, pack.design, pack.design.engine()
        referee: Any = _UntoldReferee(pack)
        self.referee, self.rules = referee, self.engine.rules


class _UntoldReferee:
    """The game's own, with what a `NarratingReferee` adds."""

    def __init__(self, pack: Pack) -> None:
        self._own = pack.design.referee()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._own, name)

    def narrator(self, position: Any, rules: Any, viewer: int | None) -> Narrator:
        return _Onlooker(position, rules, viewer, ())

    def drawing(self) -> Drawing:
        return Drawing(asset("untold.js", __package__), "")

    def write_facts(self, position: Any, winners: Sequence[int]) -> dict[str, Any]:
        return {}


class _Compiled:
    def __getitem__(self, kernel: R) -> R:
        return kernel


class UntoldPlaythrough(Playthrough):
    def _held(self, record: R) -> R:
        return record

    def _kernels_with(self, *_: object) -> Any:
        return _Compiled()

    def compiled_position(self) -> Any:
        return duplicate(self.position)

    def make(self, name: str) -> None:
        status, onlookers = (
            self.position.status,
            [each for each in self.narrators.values() if isinstance(each, _Onlooker)],
        )
        seat, turn = int(status.to_move), int(status.turns)
        for onlooker in onlookers:
            onlooker.look()
            if onlooker.steps[-1].turn <= turn:
                onlooker.begin_step(f"Turn {turn + 1}: {onlooker.player(int(status.active))}", int(status.active))
        super().make(name)
        is_open = self.is_over or (status.to_move != seat and _hides_nothing(self.position, self.playable.rules))
        for onlooker in onlookers:
            is_seen = is_open or onlooker.viewer in (None, seat)
            onlooker.say(f"{onlooker.player(seat)}: {name if is_seen else 'a move that may be secret'}.")
            onlooker.look(is_open)


class _Onlooker(Narrator):
    _facts: Mapping[str, int] = {}  # these two as last seen
    _scores: Sequence[int] = ()

    def look(self, is_open: bool = False) -> None:
        status = self.position.status
        if status.ending != Ending.PLAYING or self.viewer is None:
            worlds = [self.position]
        elif is_open or status.to_move == self.viewer:
            worlds = _imagined(self.position, self.rules)
        else:
            return
        fields, results = worlds[0].dtype, [allocate(Result) for _ in worlds]
        numbers = (name for name in fields.names if fields[name].kind in "iub" and fields[name].itemsize < 8)
        self._facts = {name: int(worlds[0][name]) for name in numbers if len({each[name] for each in worlds}) == 1}
        for world, result in zip(worlds, results, strict=True):
            contract.read_result(world, self.rules, result)
        by_seat = ({int(result.scores[seat]) for result in results} for seat in self.seats)
        self._scores = [scores.pop() if len(scores) == 1 else 0 for scores in by_seat]

    @property
    def keeps_players_apart(self) -> bool:
        """Once a move has been kept from this viewer, or the player to move has anything to imagine."""
        is_kept = any(line.text.endswith("secret.") for step in self.steps for line in step.lines)
        return is_kept or (
            self.position.status.ending == Ending.PLAYING and not _hides_nothing(self.position, self.rules)
        )

    def watchers(self) -> dict[Any, Callable[..., Any]]:
        return {}

    def player(self, seat: int) -> str:
        return f"Seat {seat + 1}"

    def scores(self) -> list[int]:
        return list(self._scores) or [0] * len(self.seats)

    def scene(self) -> Scene:
        self.look()
        return {"facts": {name.replace("_", " "): value for name, value in self._facts.items()}}

    def scenery(self) -> Scene:
        return {}

    def picture(self) -> list[list[Span]]:
        return []

    def question(self) -> str:
        return "What do you do?"

    def choices(self, options: dict[str, int]) -> dict[str, str]:
        return {name: name for name in options}

    def why_not(self, name: str) -> str:
        return ""

    def tie_break(self) -> str:
        return ""

    def winners_in_words(self, winners: list[int]) -> str:
        return super().winners_in_words(winners) if winners else "Nobody wins."


def _imagined(position: Any, rules: Any) -> list[Any]:
    chance, worlds = allocate(Stream), [duplicate(position) for _ in range(WORLDS)]
    for world in worlds:
        contract.resample(world, position, rules, chance)
    return worlds


def _hides_nothing(position: Any, rules: Any) -> bool:
    """From the player to move, not even the rolls to come."""
    return len({world.tobytes() for world in _imagined(position, rules)}) == 1
