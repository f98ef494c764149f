"""What a game adds to be replayed and played: a narrator, who watches its kernels run as plain Python.

A narrator speaks to one viewer. Nothing that it says or draws may depend on what that viewer has not seen.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from workbench.engine.compiled.plain import Watchers
from workbench.engine.contract import Referee
from workbench.engine.effects import core_handlers, hooks, interpreter
from workbench.engine.effects.machine import Header
from workbench.engine.outcome import Ending
from workbench.engine.pieces import Piece
from workbench.engine.schema import ComponentModel
from workbench.engine.story import Cause, Line, Scene, Span, Step, counted, listed
from workbench.inputs.looks import Look
from workbench.language.english import effects_in_english
from workbench.language.instructions import CHANGES_PER_LAYER, NO_SCRIPT
from workbench.language.limits import MOST_TRIGGERS
from workbench.language.words import CONSENT, OPTION, Type, Vocabulary

Run = Callable[..., Any]  # the kernel that a watcher stands in for

THE_END = "The end"
# Only an effect that is running away goes beyond these.
MOST_LINES_IN_A_STEP = 2_000
MOST_STEPS_IN_A_TURN = 200

_ENDINGS = {
    Ending.FINISHED: "The game is over after {turns}.",
    Ending.STALLED: "The game has stalled after {turns}: nobody can do anything but pass.",
    Ending.CAPPED: "The game is cut off at the limit of {turns}.",
}


@dataclass(frozen=True)
class Drawing:
    """Text for a page. The script defines `drawScene(box, scene, game, kit)`: see `pages/assets/replay.js`."""

    script: str
    style: str

    @classmethod
    def beside(cls, module_file: str, name: str) -> "Drawing":
        stem = Path(module_file).with_name(name)
        return cls(*(stem.with_suffix(suffix).read_text(encoding="utf-8") for suffix in (".js", ".css")))


@dataclass(frozen=True)
class Offer:
    """A move, for someone who makes it by clicking. A spot is whatever the drawing marks with `data-spot`."""

    words: str
    clicks: tuple[tuple[str, ...], ...] = ()  # in order, each with the spots that will do for it
    has_button: bool = True  # even though it has clicks
    verb: str = ""  # what it shares with other moves, such as "Buy"
    about: str = ""  # what it does


class NarratingReferee(Referee):
    """The referee of a game that `replay` and `play` can show."""

    @abstractmethod
    def narrator(self, position: Any, rules: Any, viewer: int | None) -> "Narrator":
        """`viewer` is a seat, or None for someone who sees everything."""

    @abstractmethod
    def drawing(self) -> Drawing: ...

    def write_given(self, position: Any) -> dict[str, Any] | None:
        """A position between turns as a worked example's `given`, if that can say all of it."""
        return None

    @abstractmethod
    def write_facts(self, position: Any, winners: Sequence[int]) -> dict[str, Any]:
        """A position as a worked example's `expect`."""


class Narrator(ABC):
    vocabulary: Vocabulary
    has_secrets = True  # if not, every viewer is told the same
    standing_layers: int  # so many layers of modifiers hold at all times, and are announced as they come into force

    def __init__(
        self, position: Any, rules: Any, viewer: int | None, components: Sequence[Piece[ComponentModel]]
    ) -> None:
        self.position, self.rules, self.viewer, self.components = position, rules, viewer, components
        self.steps = [Step(0, "Set-up")]
        self._running: tuple[int, int] | None = None  # a component, and an address in its text
        self._causes: dict[tuple[int, int], Cause] = {}
        self._in_force: set[int] = set()
        self._was_in_force: set[int] = set()
        self._open_line: Line | None = None
        self._things_said = 0

    @abstractmethod
    def player(self, seat: int) -> str:
        """A name for sentences."""

    @abstractmethod
    def scores(self) -> list[int]: ...

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def scenery(self) -> Scene:
        """What all the scenes of a game share."""

    @abstractmethod
    def picture(self) -> list[list[Span]]:
        """The position for a terminal, line by line."""

    @abstractmethod
    def question(self) -> str:
        """What the player to move is being asked."""

    @abstractmethod
    def choices(self, options: dict[str, int]) -> dict[str, str]:
        """For each move's name, its words in a menu, in the order to show them."""

    @abstractmethod
    def why_not(self, name: str) -> str:
        """Why the viewer cannot make a move that they typed, or nothing if that is not clear."""

    @abstractmethod
    def tie_break(self) -> str:
        """How a tie for the highest score was settled."""

    def watchers(self) -> Watchers:
        return {
            interpreter.run_effect: self._run_effect,
            interpreter.answer: self._answer,
            hooks.carry_out: self._carry_out,
            hooks.set_property: self._set_property,
            core_handlers.roll: self._roll,
        }

    def looks(self) -> dict[str, Look]:
        """The designer's colours and pictures, by whatever the drawing calls each."""
        return {}

    def offers(self, options: dict[str, int]) -> dict[str, Offer]:
        """For each move's name, how to make it at the studio's table."""
        return {name: Offer(words) for name, words in self.choices(options).items()}

    def barred(self) -> dict[str, str]:
        """The words of each action that the viewer might look for and cannot take, by a spot for `refusal`."""
        return {}

    def picked(self) -> list[str]:
        """The spots that the viewer has chosen so far, in an action that is not yet carried out."""
        return []

    def refusal(self, spots: Sequence[str]) -> str:
        """Why the viewer cannot click the last of these spots after the others, or nothing if that is not clear."""
        return ""

    def is_announced(self, move: int) -> bool:
        """Whether everyone is told of this move as it is made, so that the table can be shown just before it."""
        return False

    @property
    def keeps_players_apart(self) -> bool:
        """Whether one player can know what another must not. A deck that nobody sees into does not count."""
        return self.has_secrets

    def bookmark(self) -> Callable[[], None]:
        """Between turns. What it gives puts the story back to here, as often as is wanted."""

        def copied(state: dict[str, Any]) -> dict[str, Any]:
            state = {name: copy(each) if type(each) in (list, dict, set) else each for name, each in state.items()}
            last = state["steps"].pop()
            state["steps"].append(replace(last, lines=list(last.lines)))
            return state

        self.end_line()
        kept = copied(vars(self))
        return lambda: vars(self).update(copied(kept))

    @property
    def needs_picture(self) -> bool:
        """Whether to draw the position before the next choice, or the last picture still serves."""
        return True

    @property
    def seats(self) -> range:
        return range(self.position.status.players)

    @property
    def cause(self) -> Cause | None:
        return self._cause_at(*self._running) if self._running else None

    def say(self, sentence: str) -> None:
        self._add(Line(sentence, self.cause))

    def say_of(self, before: str, item: str, after: str = ".", join: Callable[[list[str]], str] = listed) -> None:
        """A sentence that takes in more items if the same is said of them next."""
        line, cause = self._open_line, self.cause
        if line and (line.before, line.after, line.cause) == (before, after, cause):
            self._things_said += 1
            line.items.append(item)
        else:
            self._add(Line(before, cause, [item], after, join))

    def say_points(self, seat: int, points: int) -> None:
        change = f"{'loses' if points < 0 else 'scores'} {counted(abs(points), 'point')}"
        self.say(f"{self.player(seat)} {change}, and now has {self.scores()[seat]:,}.")

    def end_line(self) -> None:
        self._open_line = None

    def hold_scene(self) -> None:
        """Take this step's picture now, rather than at its end."""
        if self.steps[-1].scene is None:
            self.steps[-1].scene = self.scene()

    def begin_step(self, title: str, seat: int | None = None) -> None:
        turn = self.position.status.turns + (title != THE_END)
        if len(self.steps) < MOST_STEPS_IN_A_TURN or self.steps[-MOST_STEPS_IN_A_TURN].turn != turn:
            self._end_step()
            self.steps.append(Step(turn, title, seat))

    def begin_turn(self) -> None:
        status = self.position.status
        self.begin_step(f"Turn {status.turns + 1}: {self.player(status.active)}", status.active)

    def renew_modifiers(self, run: Run, *arguments: Any) -> None:
        """Watches the kernel that has the standing modifiers run afresh."""
        self._was_in_force, self._in_force = self._in_force, set()
        run(*arguments)

    def finish(self, winners: Sequence[int]) -> None:
        status = self.position.status
        if status.ending == Ending.PLAYING:
            self.say("The game stops here, unfinished.")
        else:
            if self.steps[-1].title != THE_END:
                self.begin_step(THE_END)
            self.say(_ENDINGS[Ending(status.ending)].format(turns=counted(status.turns, "turn")))
            for sentence in filter(None, self.result(list(winners))):
                self.say(sentence)
        self._end_step()

    def result(self, winners: list[int]) -> list[str]:
        scores = self.scores()
        ranked = sorted(self.seats, key=lambda seat: -scores[seat])
        return [
            f"Final scores: {', '.join(f'{scores[seat]:,} for {self.player(seat)}' for seat in ranked)}.",
            self.tie_break() if scores.count(max(scores)) > len(winners) else "",
            self.winners_in_words(winners),
        ]

    def winners_in_words(self, winners: list[int]) -> str:
        return f"{listed(map(self.player, winners))} {'wins' if len(winners) == 1 else 'share the win'}."

    def as_data(self) -> dict[str, Any]:
        """The position as `workbench.start` gives it. A game says what it has."""
        return {"counters": {}, "zones": {}, "players": [{"counters": {}, "zones": {}} for _ in self.seats]}

    @property
    def thing_asked_for(self) -> Type:
        return self.vocabulary.askable[int(self.position.machine.question.thing)]

    def effect_question(self) -> str:
        cause, thing = self._cause_at(*self._next_to_run()), self.thing_asked_for
        article = "an" if thing.noun[0] in "aeiou" else "a"
        asked = {CONSENT: "Will you?", OPTION: "Pick one."}.get(thing, f"Choose {article} {thing.noun}.")
        return f'{cause.name} says: "{cause.text}" {asked}'

    def _add(self, line: Line) -> None:
        self._things_said += 1
        self._open_line, lines = line, self.steps[-1].lines
        if len(lines) <= MOST_LINES_IN_A_STEP:
            lines.append(line if len(lines) < MOST_LINES_IN_A_STEP else Line("More happens than can be told."))

    def _end_step(self) -> None:
        self.hold_scene()
        self.end_line()
        self.steps[-1].scores = self.scores()

    def _next_to_run(self) -> tuple[int, int]:
        machine = self.position.machine
        return machine.stack[machine.frame + Header.COMPONENT], machine.stack[machine.frame + Header.ADDRESS]

    def _script_at(self, component: int, address: int) -> int:
        starts: list[int] = self.rules.program.components[component].starts
        return starts.index(max(start for start in starts if NO_SCRIPT != start <= address))

    def _cause_at(self, component: int, address: int) -> Cause:
        if (component, address) not in self._causes:
            piece, script = self.components[component], self._script_at(component, address)
            trigger = script if script < MOST_TRIGGERS else None
            text = effects_in_english(effect for effect in piece.effects if effect.trigger.code == trigger)
            self._causes[component, address] = Cause(piece.name, text)
        return self._causes[component, address]

    def _run_effect(self, run: Run, position: Any, rules: Any) -> Any:
        self._running = self._next_to_run()
        has_acted = run(position, rules)
        self._running = None
        return has_acted

    def _answer(self, run: Run, machine: Any, rules: Any, option: int) -> None:
        """Only the chooser is told of a choice, since even being asked can give a hand away."""
        seat = machine.question.player
        if self.viewer in (None, seat) and (option == interpreter.DECLINE or self.thing_asked_for == OPTION):
            picked = machine.stack[machine.question.first + option] + 1
            choice = "chooses not to" if option == interpreter.DECLINE else f"picks option {picked}"
            self._add(Line(f"{self.player(seat)} {choice}.", self._cause_at(*self._next_to_run())))
        run(machine, rules, option)

    def _carry_out(self, run: Run, *arguments: Any) -> Any:
        said = self._things_said
        result = run(*arguments)
        if self._things_said == said and (self.viewer is None or not self.has_secrets):  # else nobody could tell
            self.say("Its text runs, and changes nothing.")
        return result

    def _set_property(self, run: Run, *arguments: Any) -> Any:
        if self._running and (component := self._running[0]) not in self._in_force:
            layer = (self._script_at(*self._running) - MOST_TRIGGERS) // CHANGES_PER_LAYER
            if layer < self.standing_layers:
                self._in_force.add(component)
                if component not in self._was_in_force:
                    self.say("Its standing text is now in force.")
        return run(*arguments)

    def _roll(self, run: Run, position: Any, rules: Any, sides: int) -> Any:
        number = run(position, rules, sides)
        if sides > 0:
            self.say(f"A {sides}-sided die shows {number}.")
        return number
