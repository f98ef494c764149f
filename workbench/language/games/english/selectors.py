"""Things that are picked or counted, with all that narrows them."""

import re
from dataclasses import dataclass, replace
from typing import Any, Self, cast

from workbench.language.english_values import Wording
from workbench.language.games.english.defined import spelt_out
from workbench.language.games.english.grammar import (
    looks_plural,
)
from workbench.language.games.english.holdings import Holdings
from workbench.language.games.forms import PIECE, SPACE, USUAL, ZONE, Defined, Form, Pick, key_of
from workbench.language.phrases import a_or_an
from workbench.language.syntax import Junction, Literal, Not, Select, Value, Variable, walk
from workbench.language.words import PLAYER, Type

IT = "\0"  # stands for the thing that a relative clause is about


@dataclass(frozen=True)
class SelectorWording(Wording):
    holdings: Holdings | None = None
    opener: str = "the active player"  # from whom players are gone over

    def calling(self, variable: Variable, english: str, *, plural: bool = False) -> Self:
        return cast(Self, super().calling(variable, english, plural=plural))

    def noun(self, things: Any) -> Type:
        """The narrowest that is known to fit."""
        if self.holdings and things.type == PIECE:
            return self.holdings.noun_for(things)
        if self.holdings and things.type == ZONE and self.holdings.are_spaces(things):
            return SPACE
        return things.type if things.type.plural else Type(things.type.noun, f"{things.type.noun}s")

    def is_plural(self, value: Any) -> bool:
        if isinstance(value, Variable):
            if value in self.called:
                return self.called[value] == "you" or value in self.plural
            return value.english == "you" or value.many or looks_plural(value.name)
        if key_of(value) == "counter":
            return looks_plural(value.word.meaning.english)
        return key_of(value) == "list"

    def _is_unique(self, test: Form) -> bool:
        found = self.holdings.game.answering_to(*test.meaning) if self.holdings and test.meaning[1] == PIECE else []
        is_placed = self.holdings and [each for each in self.holdings.book.placings if each.kind in found]
        return bool(
            is_placed and len(is_placed) == 1 and is_placed[0].count == 1 and is_placed[0].owners(2) == range(1)
        )

    def _several(self, things: Any, *, plural: bool) -> str:
        if isinstance(things, Select) and things.pick == "every":
            return self._described(things, plural)
        noun = self.noun(things)
        return f"{noun.plural if plural else noun.noun} among {self.say(things)}"

    def _select(self, select: Select) -> str:
        test = select.where[0] if len(select.where) == 1 else None
        is_named = isinstance(test, Form) and test.word.key == "answers_to" and not self._location(select.source)
        if isinstance(test, Form) and is_named and select.pick in ("first", "every") and self._is_unique(test):
            return f"the {self.say(test['label'])}"
        if isinstance(select, Pick) and select.up_to:
            fewest = f"{self.say(select.amount)} to" if select.amount else "up to"
            return f"{fewest} {self._so_many(select, select.up_to)}"
        if select.pick == "every":
            return f"each {self._described(select, plural=False)}"
        if select.pick in ("choose", "random"):
            if select.amount:
                return self._so_many(select, select.amount)
            return a_or_an(self._described(select, plural=False)).replace("an other ", "another ", 1)
        if (select.most or select.least) and not select.amount:
            return f"the {self._described(select, plural=False)} (the {select.pick}, in a tie)"
        if key_of(select.source) == "players" and select.source.arguments == (None,):  # type: ignore[union-attr]
            if select.pick == "first" and select == Pick("first", select.source, select.item):
                return self.opener
            described = self._so_many(select, select.amount) if select.amount else self._described(select, False)
            return f"the {select.pick} {described} (counting from {self.opener})"
        zone = select.source["zones"] if key_of(select.source) == "pieces_in" else None  # type: ignore[index]
        is_deck = key_of(zone) == "zone" and zone.word.meaning[0].spec.seen_by == "nobody"  # type: ignore[union-attr]
        end = {"first": "top", "last": "bottom"}[select.pick] if is_deck else select.pick
        return f"the {end} {self._so_many(select, select.amount) if select.amount else self._described(select, False)}"

    def _so_many(self, select: Select, amount: Value) -> str:
        if isinstance(amount, Literal):
            return f"{amount.english} {self._described(select, plural=amount.value != 1)}"
        return f"{self._described(select, plural=True)}, as many as {self.say(amount)}"

    def _described(self, select: Select, plural: bool) -> str:
        """The noun with all that narrows it: "other red card in your hand"."""
        noun, item = self.noun(select), select.item
        is_named = bool(item.name) and any(
            inner.item.type.accepts(item.type) and item in walk(inner)
            for inner in walk((select.where, select.most, select.least))
            if isinstance(inner, Select)
        )
        inner = self if is_named or item in self.called else self.calling(item, f"that {noun.noun}")
        adjectives = [(part, inner._adjective(part, item)) for part in select.where]
        words = sorted((text for _, text in adjectives if text), key=lambda text: text != "other")
        words.insert(words[:1] == ["other"], "random" * (select.pick == "random"))
        words += [
            noun.plural if plural else noun.noun,
            f"({self.say(item)})" * (is_named and item not in self.called),
            self._location(select.source),
        ]
        tests = [part for part, text in adjectives if not text]
        clauses = [inner._clause(part, item, plural, is_alone=len(tests) == 1) for part in tests]
        if best := inner._best(select, plural):
            clauses.append(f"that {'have' if plural else 'has'} {best}" if clauses else f"with {best}")
        elif measure := select.most or select.least:
            clauses.append(inner._clause(measure, item, plural) + (" is highest" if select.most else " is lowest"))
        notes = "; ".join(inner._notes(select)) if isinstance(select, Pick) else ""
        return " ".join(filter(None, (*words, " and ".join(clauses), notes and f"({notes})")))

    def _notes(self, pick: Pick) -> list[str]:
        notes = (
            [f"stopping before the first {self._clause(Not(pick.as_long_as), pick.item, False)}"]
            if pick.as_long_as
            else []
        )
        notes += [
            f"{'then, ' * bool(number)}if possible, one {self._clause(each, pick.item, False)}"
            for number, each in enumerate(pick.prefer)
        ]
        if pick.order:
            notes.append(f"in order of {self.say(pick.order)}, {'lowest' if pick.is_rising else 'highest'} first")
        return notes

    def _adjective(self, condition: Value, item: Variable) -> str:
        if isinstance(condition, Form) and condition.word.key == "answers_to" and condition["of"] is item:
            return self.say(condition["label"])
        if isinstance(condition, Form) and condition.word.key == "is_a" and condition["of"] is item:
            return self.say(condition["name"]) if isinstance(condition["name"], Literal) else ""
        return super()._adjective(condition, item)

    def _best(self, select: Select, plural: bool) -> str:
        best = super()._best(select, plural)
        if key_of(measure := select.most or select.least) == "counter" and self.is_plural(measure):
            return best.replace("the highest", "the most", 1).replace("the lowest", "the fewest", 1)
        return best

    def _clause(self, condition: Any, item: Variable, plural: bool, *, is_alone: bool = True) -> str:
        """A relative clause, with "that" or "whose" where the item opens it and is not named again."""
        if isinstance(condition := spelt_out(condition), Junction):
            parts = (self._clause(each, item, plural, is_alone=False) for each in condition.conditions)
            text = (" and " if condition.needs_all else ", or ").join(parts)
            return text if is_alone else f"({text})"
        forgetful = replace(self, called={name: each for name, each in self.called.items() if each != IT})
        text = forgetful.calling(item, IT, plural=plural).say(condition)
        if text.count(IT) == 1:
            for opening, pronoun in ((f"{IT} ", "who " if item.type == PLAYER else "that "), (f"{IT}'s ", "whose ")):
                if text.startswith(opening):
                    return pronoun + text.removeprefix(opening)
        if found := re.fullmatch(rf"there (?:is|are) ([^{IT}]*) in {IT}", text):
            return f"with {found[1]} in {'them' if plural else 'it'}"
        return f"{'for whom' if item.type == PLAYER else 'for which'} {self.say(condition)}"

    def _location(self, source: Any) -> str:
        key = key_of(source)
        if isinstance(source, Defined) and source.name == USUAL:
            return ""
        if key == "within":
            return self.say(source)
        if key == "pieces_in" and key_of(zones := source["zones"]) in ("anywhere", "board"):
            return f"on {self.say(zones)}" if key_of(zones) == "board" else ""
        if isinstance(source, Select) and source.pick == "every":
            return f"among the {self._described(source, plural=True)}"
        if key == "around":
            return self.fill("next to {of}", source)
        if key == "line":
            is_named = isinstance(source["direction"], Literal)
            return self.fill("{direction} of {from}" if is_named else "in {direction} from {from}", source)
        if key in ("fixed_list", "board", "list"):
            return {"fixed_list": "", "board": f"on {self.say(source)}", "list": f"out of {self.say(source)}"}[key]
        return super()._location(source)
