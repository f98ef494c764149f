"""Tells any game in YAML, from the events that its interpreter records."""

from typing import Any

from workbench.engine.compiled.plain import Watchers
from workbench.engine.narration import Narrator, Run
from workbench.engine.story import Cause, Scene, Span
from workbench.engine.yaml_games import notation, scenes
from workbench.engine.yaml_games.describe import wording_of
from workbench.engine.yaml_games.kernels import records
from workbench.engine.yaml_games.scoring import Scorer
from workbench.engine.yaml_games.view import TableView
from workbench.language.games.english import action_name, choice_in_english, inline, text_in_english
from workbench.language.games.forms import Choice
from workbench.language.games.layout import SITE_SHIFT, Cell, Frame, Told
from workbench.language.games.program import Program
from workbench.language.games.rulebook import Rulebook


class YamlNarrator(Narrator):
    standing_layers = 0

    def __init__(self, book: Rulebook, program: Program, position: Any, rules: Any, viewer: int | None) -> None:
        super().__init__(position, rules, viewer, ())
        self.book, self.program, self.has_secrets = book, program, book.has_secrets
        self.view = TableView(book.game, position, 0 if viewer is None else viewer + 1)
        self._scorer, self._wording = Scorer(position, rules), wording_of(book)

    def watchers(self) -> Watchers:
        return {records.tell: self._tell}

    def _tell(self, run: Run, position: Any, event: int, *details: int) -> None:
        if event == Told.TURN:
            title = f"Turn {position.status.turns + 1}: {self.view.player_name(details[0]) if details[0] else 'all at once'}"
            self.begin_step(title, details[0] - 1 if details[0] else None)
        elif parts := notation.sentence_parts(self.program, self.view, event, details):
            before, thing, after = parts
            self.say_of(before, thing, after) if thing else self.say(before + after)

    @property
    def cause(self) -> Cause | None:
        """Text is not named to a viewer who does not know its piece."""
        machine = self.position.machine
        script, this = (machine.stack[machine.frame + field] for field in (Frame.SCRIPT, Frame.THIS))
        running = self.program.scripts[script]
        if running.component is None:
            return None
        is_piece = this >= self.rules.pieces_at
        if is_piece and not self.view.knows(this):
            return None
        name = self.view.piece_name(this) if is_piece else running.component.name
        own_words = running.component.spec.text
        return Cause(name, own_words or " ".join(text_in_english(text, self._wording) for text in running.texts))

    def player(self, seat: int) -> str:
        return self.view.player_name(seat + 1)

    def scores(self) -> list[int]:
        return self._scorer.scores(self.view.viewer)

    def scene(self) -> Scene:
        return scenes.scene(self.view)

    def scenery(self) -> Scene:
        return scenes.scenery(self.book, self.view)

    def picture(self) -> list[list[Span]]:
        return scenes.picture(self.book, self.view)

    def as_data(self) -> dict[str, Any]:
        return self.view.as_data()

    def question(self) -> str:
        asks = notation.site_of(self.program, next(iter(notation.options_of(self.position)))).asks
        opening = f'{cause.name} says: "{cause.text}" ' if (cause := self.cause) else ""
        if isinstance(asks, Choice):
            return f"{opening}Choose {choice_in_english(asks, self._wording)}."
        if asks.word == "may" and not asks.entries[0].you:
            return f"{opening}Will you {inline(asks.entries[0].body, self._wording)}?"
        return f"{opening}{'Pick one.' if asks.word == 'either' else 'What do you do?'}"

    def choices(self, options: dict[str, int]) -> dict[str, str]:
        said = {}
        for name, move in options.items():
            site = self.program.sites[(move >> SITE_SHIFT) - 1]
            is_unnamed = site.entry and site.name.startswith("option ")
            said[name] = f"{name}: {inline(site.entry.body, self._wording)}" if site.entry and is_unnamed else name
        return said

    def why_not(self, name: str) -> str:
        action = self.book.actions.get(name.split()[0].casefold() if name.split() else "")
        offered = {notation.site_of(self.program, move).action for move in notation.options_of(self.position)}
        if action is None or action.number in offered:
            return ""
        return f"{action_name(action)} needs you to {inline(action.body, self._wording)}."

    def tie_break(self) -> str:
        return "A tie-break decides it." if self.book.tie_breaks and not self.view[Cell.DECIDED] else ""

    def result(self, winners: list[int]) -> list[str]:
        lines = []
        if self.book.scoring:
            scores, sign = self.scores(), 1 if self.book.game.spec.winner == "lowest" else -1
            ranked = sorted(self.seats, key=lambda seat: sign * scores[seat])
            lines.append(f"Final scores: {', '.join(f'{scores[seat]:,} for {self.player(seat)}' for seat in ranked)}.")
            if scores.count(scores[ranked[0]]) > len(winners) > 0:
                lines.append(self.tie_break())
        if self.book.game.spec.cooperative or len(self.seats) == 1:
            return [*lines, "The game is won." if winners else "The game is lost."]
        is_draw = len(winners) in (0, len(self.seats))
        return [*lines, "It is a draw." if is_draw else self.winners_in_words(winners)]
