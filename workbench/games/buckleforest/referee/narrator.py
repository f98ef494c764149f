"""Tells a game of Buckleforest. Each watcher has the name of the kernel that it stands in for."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from workbench.engine.compiled.plain import Watchers
from workbench.engine.narration import THE_END, Narrator, Offer, Run
from workbench.engine.outcome import Ending
from workbench.engine.story import Scene, Span, counted
from workbench.games.buckleforest.kernels import moves, table, turn, verbs, zones
from workbench.games.buckleforest.kernels.moves import Sort
from workbench.games.buckleforest.kernels.records import (
    DECK,
    DISCARD,
    FIRST_HAND,
    REMOVED,
    BattleStep,
    Position,
    Rules,
    TurnStep,
)
from workbench.games.buckleforest.language.nouns import Layer
from workbench.games.buckleforest.language.vocabulary import VOCABULARY
from workbench.games.buckleforest.pieces import Pieces
from workbench.games.buckleforest.referee import prompts, scenes
from workbench.games.buckleforest.referee.battles import BattleTeller
from workbench.games.buckleforest.referee.sight import Sight, some_tokens
from workbench.inputs.looks import Look, look_of


class BuckleforestNarrator(Narrator):
    vocabulary = VOCABULARY
    standing_layers = Layer.STRENGTH

    def __init__(self, pieces: Pieces, position: Position, rules: Rules, viewer: int | None) -> None:
        super().__init__(position, rules, viewer, pieces.components)
        self.sight = Sight(pieces, position, viewer)
        self.battles = BattleTeller(self, self.sight)
        self._touched: set[int] = set()  # tokens, in this step
        self._is_told_whole = False  # a kernel is running whose small steps need no sentences of their own

    def watchers(self) -> Watchers:
        return {
            **super().watchers(),
            **self.battles.watchers(),
            moves.apply_move: self._apply_move,
            turn._continue_turn: self._continue_turn,
            table.renew_modifiers: self.renew_modifiers,
            table.lay_area: self._lay_area,
            table.place_token: self._place_token,
            table.clear_area: self._clear_area,
            table.award: self._award,
            zones.relocate: self._relocate,
            zones.set_face: self._set_face,
            zones.shuffle_into_deck: self._shuffle_into_deck,
            verbs.put_on_deck: partial(self._put_in_deck, "on top of"),
            verbs.put_under_deck: partial(self._put_in_deck, "under"),
            verbs.look: self._look,
            verbs.show: self._look,
            verbs.extra_turn: self._extra_turn,
            verbs.skip_turn: self._skip_turn,
            verbs.call_battle: self._call_battle,
            verbs.mark_area: self._mark_area,
            verbs.mark_player: self._mark_player,
            verbs.use_power: self._use_power,
        }

    def player(self, seat: int) -> str:
        return self.sight.player_name(seat)

    def scores(self) -> list[int]:
        return [self.position.players[seat].points for seat in self.seats]

    def scene(self) -> Scene:
        return scenes.scene(self.sight, self._touched) | self.battles.scene()

    def scenery(self) -> Scene:
        return scenes.scenery(self.sight)

    def picture(self) -> list[list[Span]]:
        return scenes.picture(self.sight)

    def as_data(self) -> dict[str, Any]:
        return scenes.as_data(self.sight)

    def question(self) -> str:
        return self.effect_question() if self.position.machine.question.is_open else "What do you do?"

    def choices(self, options: dict[str, int]) -> dict[str, str]:
        return prompts.choices(self.sight, options)

    def why_not(self, name: str) -> str:
        return prompts.why_not(self.sight, self.rules, name)

    def looks(self) -> dict[str, Look]:
        groups = {"kind": self.sight.pieces.kinds, "area": self.sight.pieces.areas}
        return {
            f"{name} {at}": look
            for name, group in groups.items()
            for at, each in enumerate(group)
            if (look := look_of(each.spec))
        }

    def offers(self, options: dict[str, int]) -> dict[str, Offer]:
        return prompts.offers(self.sight, options)

    def refusal(self, spots: Sequence[str]) -> str:
        return prompts.refusal(self.sight, self.rules, spots)

    def bookmark(self) -> Callable[[], None]:
        tell_again = super().bookmark()

        def go_back() -> None:
            tell_again()
            self.battles.forget()

        return go_back

    def tie_break(self) -> str:
        return "The tie goes to whoever has won the most areas."

    def begin_step(self, title: str, seat: int | None = None) -> None:
        super().begin_step(title, seat)
        self._touched.clear()
        self.battles.forget()

    def _quietly(self, run: Run, *arguments: Any) -> None:
        self._is_told_whole = True
        run(*arguments)
        self._is_told_whole = False

    def _apply_move(self, run: Run, position: Position, rules: Rules, move: int) -> None:
        if moves.unpack_move(move)[0] == Sort.PASS:
            self.say(f"{self.player(position.status.active)} can do nothing, and passes.")
        run(position, rules, move)

    def _continue_turn(self, run: Run, position: Position, rules: Rules) -> None:
        if position.step == TurnStep.BEGIN:
            self.begin_turn()
        was_closing = position.step == TurnStep.CLOSE_GAME
        run(position, rules)
        if position.step == TurnStep.CLOSE_GAME and not was_closing:
            self.begin_step(THE_END)
            if position.coming_ending == Ending.FINISHED:
                self.say("No area is left on the table or to draw.")

    def _lay_area(self, run: Run, position: Position, rules: Rules, area: int) -> None:
        run(position, rules, area)
        tile = rules.tiles[area]
        drawn = f"{self.sight.zone_name(area)} (room for {tile.capacity}, worth {tile.score})"
        is_own_move = position.step == TurnStep.WIND_UP and not self.cause
        self.say_of(f"{self.player(position.status.active)} draws an area: " if is_own_move else "Laid out: ", drawn)

    def _place_token(
        self, run: Run, position: Position, rules: Rules, token: int, area: int, faceup: bool, placer: int
    ) -> None:
        self._quietly(run, position, rules, token, area, faceup, placer)
        what, face = some_tokens([self.sight.token_name(token)]), "faceup" if faceup else "facedown"
        filled = f"{position.zones[area].count} of {position.areas[area].capacity}"
        self.say(f"{self.player(placer)} places {what} {face} in {self.sight.zone_name(area)} ({filled}).")

    def _clear_area(self, run: Run, position: Position, rules: Rules, area: int) -> None:
        """A battle's own clearing up goes without saying."""
        tokens = self.sight.tokens(area)
        self._quietly(run, position, rules, area)
        if self.cause:
            lost = f", with {some_tokens([self.sight.token_name(token) for token in tokens])}" if tokens else ""
            self.say(f"{self.sight.zone_name(area)} is discarded unscored{lost}.")

    def _award(self, run: Run, position: Position, player: int, points: int) -> None:
        run(position, player, points)
        self.say_points(player, points)

    def _relocate(self, run: Run, position: Position, rules: Rules, token: int, zone: int) -> None:
        origin = position.tokens[token].zone
        run(position, rules, token, zone)
        self._touched.add(token)
        if self._is_told_whole:
            return
        source = self.sight.zone_name(origin)
        if FIRST_HAND <= zone < DECK:
            taker = self.player(zone - FIRST_HAND)
            words = (f"{taker} draws ", ".") if origin == DECK else (f"{taker} takes ", f" from {source}.")
        elif zone in (DISCARD, REMOVED):
            words = f"{'Discarded' if zone == DISCARD else 'Out of the game'} from {source}: ", "."
        else:
            words = f"Moved from {source} to {self.sight.zone_name(zone)}: ", "."
        self.say_of(words[0], self.sight.token_name(token), words[1], some_tokens)

    def _put_in_deck(self, where: str, run: Run, position: Position, rules: Rules, token: int) -> None:
        source = self.sight.zone_name(position.tokens[token].zone)
        self._quietly(run, position, rules, token)
        self.say_of(f"Put {where} the deck from {source}: ", self.sight.token_name(token), ".", some_tokens)

    def _set_face(self, run: Run, position: Position, rules: Rules, token: int, faceup: bool) -> None:
        run(position, rules, token, faceup)
        self._touched.add(token)
        is_battle_opening = position.battle.step == BattleStep.AREA_TEXT and not self.cause
        if not (self._is_told_whole or is_battle_opening):
            self.say_of("Turned up: " if faceup else "Turned facedown: ", self._lying(token))

    def _lying(self, token: int) -> str:
        name = self.sight.token_name(token)
        return self.sight.spot(token) + (f" ({name})" if name else "")

    def _shuffle_into_deck(self, run: Run, position: Position, rules: Rules, zone: int) -> None:
        is_set_up, tokens = position.shuffles == 0, counted(position.zones[zone].count, "token")
        run(position, rules, zone)
        if is_set_up:
            for seat in self.seats:
                hand = [self.sight.kind_name(kind) for kind in self.sight.hand(seat)]
                self.say(f"{self.player(seat)} starts with {some_tokens(hand) if hand else 'no tokens'}.")
        pile = "The deck" if zone == DECK else "The discard pile"
        self.say(f"{pile} of {tokens} is shuffled{'' if zone == DECK else ' into the deck'}.")

    def _look(self, run: Run, position: Position, rules: Rules, token: int, *player: int) -> None:
        run(position, rules, token, *player)
        opening = f"{self.player(player[0])} looks at " if player else "Everyone is shown "
        if (zone := position.tokens[token].zone) < FIRST_HAND:
            self.say_of(opening, self._lying(token))
        else:
            self.say_of(opening, self.sight.token_name(token), f" in {self.sight.zone_name(zone)}.", some_tokens)

    def _extra_turn(self, run: Run, position: Position, rules: Rules) -> None:
        run(position, rules)
        self.say(f"{self.player(position.status.active)} will take another turn.")

    def _skip_turn(self, run: Run, position: Position, rules: Rules, player: int) -> None:
        run(position, rules, player)
        self.say(f"{self.player(player)} will miss a turn.")

    def _call_battle(self, run: Run, position: Position, rules: Rules, area: int) -> None:
        run(position, rules, area)
        self.say(f"A battle is called in {self.sight.zone_name(area)}.")

    def _mark_area(self, run: Run, position: Position, rules: Rules, amount: int, area: int) -> None:
        run(position, rules, amount, area)
        self.say(f"{self.sight.zone_name(area)} now has {counted(position.areas[area].marks, 'mark')}.")

    def _mark_player(self, run: Run, position: Position, rules: Rules, amount: int, player: int) -> None:
        run(position, rules, amount, player)
        self.say(f"{self.player(player)} now has {counted(position.players[player].marks, 'mark')}.")

    def _use_power(self, run: Run, position: Position, rules: Rules, token: int, player: int) -> None:
        self.say(f"{self.player(player)} uses the text of {self._lying(token)}.")
        run(position, rules, token, player)
