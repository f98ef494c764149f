"""Tells a battle: who gets what support from where, and why the winner wins."""

from collections import Counter, defaultdict
from functools import partial
from typing import Any

from workbench.engine.compiled.plain import Watchers
from workbench.engine.narration import Narrator, Run
from workbench.engine.story import Scene, listed
from workbench.games.buckleforest.kernels import area_words, battle, player_words, token_words, verbs
from workbench.games.buckleforest.kernels.records import Position, Rules
from workbench.games.buckleforest.language.nouns import TieRule, Winning
from workbench.games.buckleforest.referee.sight import Sight, some_tokens
from workbench.language.records import NONE

_OWN_TOKENS = "their own tokens"


class BattleTeller:
    def __init__(self, narrator: Narrator, sight: Sight) -> None:
        self.narrator, self.sight, self.say = narrator, sight, narrator.say
        self._sources: dict[int, Counter[str]] = defaultdict(Counter)  # of each seat's support
        self._shown: Scene = {}

    def watchers(self) -> Watchers:
        return {
            battle.begin_battle: self._begin_battle,
            battle.add_support: self._add_support,
            battle._find_winner: self._find_winner,
            battle._settle_up: self._settle_up,
            battle._call_off: self._call_off,
            verbs.silence: self._silence,
            verbs.end_battle: self._end_battle,
            token_words.set_strength: self._set_strength,
            area_words.set_wins: self._set_wins,
            area_words.set_ties: self._set_ties,
            player_words.set_rank: partial(self._set_for_player, "rank"),
            player_words.set_wins_ties: partial(self._set_for_player, "wins_ties"),
            player_words.set_contending: partial(self._set_for_player, "contends"),
        }

    def scene(self) -> Scene:
        return {"battle": self._shown} if self._shown else {}

    def forget(self) -> None:
        self._shown = {}
        self._sources.clear()

    def _begin_battle(self, run: Run, position: Position, rules: Rules, area: int, instigator: int) -> None:
        name, is_full = self.sight.zone_name(area), position.zones[area].count >= position.areas[area].capacity
        self.narrator.begin_step(f"Battle for {name}")
        self._shown = {"area": area, "sums": []}
        reason = "is full" if is_full else "has been called"
        self.say(f"{name} {reason}, and {self.sight.player_name(instigator)} is the instigator.")
        tokens = self.sight.tokens(area)
        were_faceup = all(position.tokens[token].faceup for token in tokens)
        run(position, rules, area, instigator)
        if tokens:
            held = some_tokens([self.sight.token_name(token) for token in tokens])
            self.say(f"It holds {held}." if were_faceup else f"With all turned up, it holds {held}.")

    def _add_support(self, run: Run, position: Position, player: int, amount: int) -> None:
        run(position, player, amount)
        cause = self.narrator.cause
        self._sources[player][cause.name if cause else _OWN_TOKENS] += amount
        if cause and amount:
            change = "loses" if amount < 0 else "gets"
            self.say(f"{self.sight.player_name(player)} {change} {abs(amount):,} support.")

    def _find_winner(self, run: Run, position: Position) -> int:
        winner: int = run(position)
        for seat in self.narrator.seats:
            if (fighter := position.players[seat]).contends:
                ranked = f", but is ranked at {fighter.rank:,}" if fighter.rank != fighter.support else ""
                self.say(f"{self.sight.player_name(seat)} has {fighter.support:,} support{self._sum(seat)}{ranked}.")
                self._shown["sums"].append([seat, fighter.rank])
        self.say(self._verdict(position, winner))
        self._shown["winner"] = None if winner == NONE else winner
        return winner

    def _settle_up(self, run: Run, position: Position, rules: Rules) -> None:
        """The picture shows the tokens as they were counted, before any text takes some away."""
        run(position, rules)
        self.narrator.hold_scene()

    def _sum(self, seat: int) -> str:
        sources = {source: amount for source, amount in self._sources[seat].items() if amount}
        if len(sources) < 2:
            return "".join(f", from {source}" for source in sources)
        text = " ".join(f"{'-' if each < 0 else '+'} {abs(each):,} from {source}" for source, each in sources.items())
        return f" ({'-' * text.startswith('-')}{text[2:]})"

    def _verdict(self, position: Position, winner: int) -> str:
        fight, name = position.battle, self.sight.player_name
        contenders = {seat: each for seat in self.narrator.seats if (each := position.players[seat]).contends}
        best = (max if fight.wins == Winning.MOST else min)((each.rank for each in contenders.values()), default=0)
        leaders = [seat for seat, each in contenders.items() if each.rank == best]
        area = self.sight.zone_name(fight.area)
        is_ranked = any(each.rank != each.support for each in contenders.values())
        measures = ("highest rank", "lowest rank") if is_ranked else ("most support", "least support")
        if len(leaders) == 1:
            why = f"with the {measures[fight.wins]}" if len(contenders) > 1 else "as the only contender"
            return f"{name(winner)} wins {area} {why}."
        tie = f"{listed(map(name, leaders))} tie for the {measures[fight.wins]}" if leaders else "Nobody contends"
        if winner == NONE:
            return f"{tie}, so nobody wins {area}."
        by_text = fight.ties == NONE and [seat for seat in leaders if contenders[seat].wins_ties] == [winner]
        return f"{tie}, so {area} goes to {name(winner)}, {'who wins ties' if by_text else 'the instigator'}."

    def _call_off(self, run: Run, position: Position, rules: Rules) -> None:
        self._shown["winner"] = None
        self.narrator.hold_scene()
        self.say(f"Nobody scores, and {self.sight.zone_name(position.battle.area)} stays on the table.")
        run(position, rules)

    def _silence(self, run: Run, position: Position, rules: Rules, token: int) -> None:
        run(position, rules, token)
        self.narrator.say_of("Silenced: ", self.sight.token_name(token), ".", some_tokens)

    def _end_battle(self, run: Run, position: Position, rules: Rules) -> None:
        run(position, rules)
        self.say("The battle is called off.")

    def _set_strength(self, run: Run, position: Position, rules: Rules, token: int, value: int) -> None:
        piece = position.tokens[token]
        before = piece.strength
        run(position, rules, token, value)
        if piece.strength != before and piece.kind < rules.wizard_count:
            opening = f"Strength goes from {before:,} to {piece.strength:,} for "
            self.narrator.say_of(opening, self.sight.token_name(token), ".", some_tokens)

    def _set_wins(self, run: Run, position: Position, *arguments: Any) -> None:
        before = position.battle.wins
        run(position, *arguments)
        if position.battle.wins != before:
            self.say(f"The {Winning(position.battle.wins).name.lower()} support wins this battle.")

    def _set_ties(self, run: Run, position: Position, *arguments: Any) -> None:
        before = position.battle.ties
        run(position, *arguments)
        if position.battle.ties != before:
            self.say(f"A tie here goes to {'nobody' if position.battle.ties == TieRule.NOBODY else 'the instigator'}.")

    def _set_for_player(self, field: str, run: Run, position: Position, rules: Rules, seat: int, *rest: int) -> None:
        before = getattr(position.players[seat], field)
        run(position, rules, seat, *rest)
        if (now := getattr(position.players[seat], field)) != before:
            said = {
                "rank": f"is ranked at {now:,}",
                "wins_ties": "would win a tie" if now else "would not win a tie",
                "contends": "contends" if now else "does not contend",
            }
            self.say(f"{self.sight.player_name(seat)} {said[field]}.")
