"""Tells any game in YAML, from the events that its interpreter records."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any

from workbench.engine.compiled.plain import Watchers
from workbench.engine.narration import Narrator, Offer, Run
from workbench.engine.outcome import Ending
from workbench.engine.story import Cause, Line, Scene, Span, listed
from workbench.engine.yaml_games import notation, picture, scenes
from workbench.engine.yaml_games.describe import wording_of
from workbench.engine.yaml_games.kernels import control, records
from workbench.engine.yaml_games.offers import Spots
from workbench.engine.yaml_games.refusals import Refusals
from workbench.engine.yaml_games.scoring import Scorer
from workbench.engine.yaml_games.sentences import Sentence, is_declining, sentence_for
from workbench.engine.yaml_games.supply import neutral_kinds
from workbench.engine.yaml_games.view import TableView
from workbench.inputs.looks import Look
from workbench.language.games.english import choice_in_english, inline, text_in_english
from workbench.language.games.english.grammar import capital
from workbench.language.games.forms import Choice, key_of
from workbench.language.games.layout import SEATS, Cell, Frame, Told
from workbench.language.games.program import Program
from workbench.language.games.rulebook import Rulebook
from workbench.language.words import NUMBER, PLAYER, Type

ROLLS_SHOWN = 8

_neutral_kinds = lru_cache(maxsize=4)(neutral_kinds)  # `start` makes a narrator for every view


class YamlNarrator(Narrator):
    """Every viewer gets the same steps, so only what all can see may begin one."""

    standing_layers = 0

    def __init__(self, book: Rulebook, program: Program, position: Any, rules: Any, viewer: int | None) -> None:
        super().__init__(position, rules, viewer, ())
        self.book, self.program = book, program
        self.view = TableView(book.game, position, 0 if viewer is None else viewer + 1, _neutral_kinds(book))
        self._wording, self._counters = wording_of(book), list(book.game.counters.values())
        self._is_turn_over = False  # and nothing that needs a step has happened since
        self._waiting: list[Line] = []  # for whichever step is next
        self._moves: dict[tuple[str, str, Cause | None], Line] = {}  # the lines of an unbroken run of moves
        self._moved: set[int] = set()  # in that run
        self._last_move: tuple[int, ...] = (0, 0)  # its piece, and where from
        self._settings: dict[tuple[int, int], int] = {}  # of counters that are not numbers, as last told
        self._texts: dict[int, str] = {}  # by script
        self._picked: list[tuple[Type, int]] = []  # by the viewer, with nothing done since
        self._rolls: tuple[tuple[int, int], ...] = ()  # the latest with no die on the table: result and sides
        self._rolled_in = 0  # their step, from 1

    @cached_property
    def has_secrets(self) -> bool:  # type: ignore[override]
        return self.book.has_secrets

    @cached_property
    def keeps_players_apart(self) -> bool:
        game = self.book.game
        sights = {each.spec.seen_by for each in game.areas.values()} | {each.seen_by for each in game.counters.values()}
        is_seen_alone = any(key_of(part) == "look" for part in self.book.parts())
        return bool(sights - {"everyone", "nobody"}) or is_seen_alone or any(s.is_secret for s in self.program.sites)

    @cached_property
    def _scorer(self) -> Scorer:
        return Scorer(self.position, self.rules)

    def watchers(self) -> Watchers:
        return {records.tell: self._tell, control.end_turn: self._end_turn}

    def _end_turn(self, run: Run, position: Any) -> None:
        """A full trick is drawn before it is gathered in."""
        run(position)
        self.hold_scene()
        self.steps[-1].scores, self._is_turn_over = self.scores(), True

    def _tell(self, run: Run, position: Any, event: int, *details: int) -> None:
        run(position, event, *details)
        if event != Told.ANSWERED:
            self._picked = []
        elif details[0] == self.view.viewer and (type_ := self.program.sites[details[1] - 1].type):
            self._picked.append((type_, details[2]))
        if event == Told.TURN:
            self._begin_turn_of(details[0])
            return
        self._make_room_for(event, details)
        if event == Told.ROLLED and not details[0] and details[2] > 0:
            earlier = self._rolls[1 - ROLLS_SHOWN :] if self._rolled_in == len(self.steps) else ()
            self._rolls, self._rolled_in = (*earlier, (details[1], details[2])), len(self.steps)
        if event == Told.PLAYED:
            details = *details[:2], self._take_back_move_of(details[0])
        if self._is_old_news(event, details) or not (sentence := sentence_for(self.program, self.view, event, details)):
            return
        if self._is_turn_over:
            self._waiting.append(Line(sentence.text, self.cause))
        elif event == Told.MOVED:
            self._say_moved(sentence, details[0])
            self._last_move = details[:2]
        else:
            self._moves.clear()
            if sentence.thing:
                self.say_of(sentence.before, sentence.thing, sentence.after, sentence.join)
            else:
                self.say(sentence.text)

    def _begin_turn_of(self, player: int) -> None:
        who = self.view.player_name(player) if player else "all at once"
        self.begin_step(f"Turn {self.position.status.turns + 1}: {who}", player - 1 if player else None)

    def _make_room_for(self, event: int, details: tuple[int, ...]) -> None:
        """What happens between turns gets a step of its own. A decision that the flow asks for there is a turn."""
        machine = self.position.machine
        if event == Told.ANSWERED and not (self.view[Cell.IN_TURN] or machine.stack[machine.frame + Frame.SCRIPT]):
            if self._is_public(event, details) and (self._is_turn_over or self.steps[-1].seat != details[0] - 1):
                self._begin_turn_of(details[0])
        elif self._is_turn_over and event != Told.SAID and self._is_public(event, details):
            self.begin_step(f"After turn {self.position.status.turns}")
            self.steps[-1].turn = self.position.status.turns

    def _is_public(self, event: int, details: tuple[int, ...]) -> bool:
        if event == Told.COUNTED:
            counter = self._counters[details[0]]
            return counter.seen_by == "everyone" and counter.type == NUMBER and details[2] != 0
        return event != Told.ANSWERED or not is_declining(self.program.sites[details[1] - 1])

    def _is_old_news(self, event: int, details: tuple[int, ...]) -> bool:
        if event != Told.COUNTED or (counter := self._counters[details[0]]).type == NUMBER:
            return False
        key = details[0], details[1]
        before, self._settings[key] = self._settings.get(key, counter.start), details[2]
        return before == details[2] and counter.place is not None

    def _say_moved(self, sentence: Sentence, piece: int) -> None:
        """Dealing goes round the table, and is still told as a line for each player."""
        if self.view.knows(piece):  # else it would tell which unseen piece this is
            if piece in self._moved:
                self._moves.clear()
            self._moved = (self._moved if self._moves else set()) | {piece}
        key = sentence.before, sentence.after, self.cause
        if key in self._moves:
            self._moves[key].items.append(sentence.thing)
        else:
            self._moves[key] = Line(sentence.before, key[2], [sentence.thing], sentence.after, sentence.join)
            self._add(self._moves[key])
            self._open_line = None

    def _take_back_move_of(self, piece: int) -> int:
        """Playing a piece and putting it down are told as one. Gives where it came from, if that is left to tell."""
        lines, (moved, source) = self.steps[-1].lines, self._last_move
        if moved != piece or not any(line is lines[-1] and not line.items[1:] for line in self._moves.values()):
            return 0
        lines.pop()
        return source

    def end_line(self) -> None:
        super().end_line()
        self._moves.clear()

    def begin_step(self, title: str, seat: int | None = None) -> None:
        super().begin_step(title, seat)
        self._stop_waiting()

    def _end_step(self) -> None:
        if not (self.steps[1:] or self.steps[0].lines):
            self._add(Line("The table is laid out."))
        if self._is_turn_over:  # its picture and scores are taken
            self.end_line()
        else:
            super()._end_step()

    def finish(self, winners: Sequence[int]) -> None:
        if self.position.status.ending == Ending.PLAYING:
            self._stop_waiting()
        super().finish(winners)

    def _stop_waiting(self) -> None:
        for line in self._waiting:
            self._add(line)
        self._waiting, self._is_turn_over = [], False

    @property
    def cause(self) -> Cause | None:
        """Text is not named to a viewer who does not know its piece."""
        machine = self.position.machine
        script, this = (machine.stack[machine.frame + field] for field in (Frame.SCRIPT, Frame.THIS))
        running = self.program.scripts[script]
        is_piece = this >= self.rules.pieces_at
        if running.component is None or (is_piece and not self.view.knows(this)):
            return None
        if script not in self._texts:
            english = (text_in_english(text, self._wording) for text in running.texts)
            self._texts[script] = running.component.spec.text or " ".join(english)
        return Cause(self.view.piece_name(this) if is_piece else running.component.name, self._texts[script])

    def player(self, seat: int) -> str:
        return self.view.player_name(seat + 1)

    def scores(self) -> list[int]:
        return self._scorer.scores(self.view.viewer)

    def scene(self) -> Scene:
        return scenes.scene(self.view) | ({"rolls": self._rolls} if self._rolls else {})

    def looks(self) -> dict[str, Look]:
        return scenes.looks(self.book)

    def scenery(self) -> Scene:
        return scenes.scenery(self.book, self.view)

    def picture(self) -> list[list[Span]]:
        return picture.picture(self.book, self.view, self.scores() if self.book.scoring else None)

    def as_data(self) -> dict[str, Any]:
        return self.view.as_data()

    def question(self) -> str:
        site = notation.site_of(self.program, next(iter(notation.options_of(self.position))))
        opening = f'{cause.name} says: "{cause.text}" ' if (cause := self.cause) else ""
        asks, opening = site.asks, opening + "This is in secret. " * site.is_secret
        if isinstance(asks, Choice):
            is_asked = self.view.viewer == self.position.status.to_move + 1
            wanted = self._refusals().attempt.wanted(asks.pick) if is_asked else choice_in_english(asks, self._wording)
            return f"{opening}Choose {wanted}."
        if asks.word == "may" and not asks.entries[0].you:
            return f"{opening}Will you {inline(asks.entries[0].body, self._wording)}?"
        return f"{opening}{'Pick one.' if asks.word == 'either' else 'What do you do?'}"

    def choices(self, options: dict[str, int]) -> dict[str, str]:
        said, answers = {name: name for name in options}, notation.options_of(self.position)
        for name, move in options.items():
            site = notation.site_of(self.program, move)
            if site.entry and site.name.startswith("option "):
                said[name] += f": {inline(site.entry.body, self._wording)}"
            elif site.type == PLAYER and self.book.game.roles:
                said[name] += f" ({self.view.player_name(answers[move])})"
        return said

    def why_not(self, name: str) -> str:
        action = self.book.actions.get(name.split()[0].casefold() if name.split() else "")
        offered = {notation.site_of(self.program, move).action for move in notation.options_of(self.position)}
        if action is None or action.number in offered:
            return ""
        refusals = self._refusals()
        reasons = (refusals.of_action(at) for at, site in refusals.barred().items() if site.action == action.number)
        return next(reasons, "That action does not belong to this part of the game.")

    def _spots(self) -> Spots:
        return Spots(self.book, self.program, self.view)

    def _refusals(self) -> Refusals:
        return Refusals(self._spots(), self.rules)

    def offers(self, options: dict[str, int]) -> dict[str, Offer]:
        return self._spots().offers(options)

    def barred(self) -> dict[str, str]:
        spots = self._spots()
        return {f"action {at}": spots.verb_of(site) for at, site in self._refusals().barred().items()}

    def picked(self) -> list[str]:
        spots = self._spots()
        return [spot for each in self._picked if (spot := spots.spot_of(*each))]

    def refusal(self, spots: Sequence[str]) -> str:
        refusals = self._refusals()
        if spots[-1] in self.barred():
            return refusals.of_action(int(spots[-1].removeprefix("action ")))
        if {spots[-1], f"{spots[-1]}/0"} & set(self.picked()):
            return "You have chosen that already. Undo takes it back."
        return refusals.of_thing(*thing) if (thing := self._spots().thing_at(spots[-1])) else ""

    def is_announced(self, move: int) -> bool:
        site = notation.site_of(self.program, move)
        return bool(site.action) and not site.is_secret

    def tie_break(self) -> str:
        return "A tie-break decides it." if self.book.tie_breaks and not self.view[Cell.DECIDED] else ""

    def result(self, winners: list[int]) -> list[str]:
        spec, sides = self.book.game.spec, self._sides()
        lines = list(self._final_scores(sides, winners)) if self.book.scoring else []
        if len(self.seats) == 1:
            return [*lines, f"{self.player(0)} {'wins' if winners else 'loses'}."]
        if spec.cooperative:
            return [*lines, f"The players {'win' if winners else 'lose'} together."]
        won = [name for name, seats in sides.items() if seats[0] in winners]
        if not won or len(won) == len(sides) > 1:
            return [*lines, "It is a draw." if won else "Nobody wins."]
        said = f"{listed(won)} {'share the win' if won[1:] else 'wins'}."
        return [*lines, capital(said)]

    def _sides(self) -> dict[str, list[int]]:
        """The seats that win or lose together, by their name in a sentence."""
        teams: dict[int, list[int]] = {}
        for seat in self.seats:
            teams.setdefault(0 if self.book.game.spec.cooperative else self.view[Cell.TEAM + 1 + seat], []).append(seat)
        return {
            ("the team of " if seats[1:] else "") + listed(map(self.player, seats)): seats for seats in teams.values()
        }

    def _final_scores(self, sides: dict[str, list[int]], winners: list[int]) -> Iterator[str]:
        scores, is_lowest = self.scores(), self.book.game.spec.winner == "lowest"
        is_one_score = self.book.game.spec.cooperative and len(set(scores)) == 1
        for seat in self.seats[: 1 if is_one_score else None] if self.book.scoring[1:] else ():
            parts = (
                (part.id.replace("-", " "), self.view[self.rules.parts_at + number * SEATS + seat + 1])
                for number, part in enumerate(self.book.scoring)
            )
            if said := [f"{points:,} from {name}" for name, points in parts if points]:
                yield f"{'The score is' if is_one_score else f'{self.player(seat)} scores'} {listed(said)}."
        if self.book.game.spec.cooperative and len(set(scores)) > 1:
            sides = {self.player(seat): [seat] for seat in self.seats}
        ranked = sorted(((scores[seats[0]], name) for name, seats in sides.items()), key=lambda pair: -pair[0])
        ranked = ranked[::-1] if is_lowest else ranked
        if not ranked[1:]:
            yield f"Final score: {ranked[0][0]:,}."
            return
        yield f"Final scores{', lowest first' * is_lowest}: {', '.join(f'{n:,} for {name}' for n, name in ranked)}."
        if scores.count(ranked[0][0]) > len(winners) > 0:
            yield self.tie_break()
