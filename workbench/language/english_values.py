"""Numbers, conditions and things in English, filled in from each word's own template."""

import re
from dataclasses import dataclass, field, replace

from workbench.language.phrases import a_or_an
from workbench.language.syntax import Call, Count, Exists, Fold, Junction, Literal, Not, Select, Value, Variable, walk
from workbench.language.words import NUMBER, PLAYER

_FIELD = re.compile(r"\{(\w+)(?::([^}]*))?\}")
_POSSESSIVES = {"you": "your", "them": "their"}
_LONGEST_POSSESSIVE = 3  # words; beyond that "the hand of ..." reads better
_AUXILIARIES = ("is", "are", "was", "were", "can")
_BOUNDS = {
    "equal": "exactly",
    "at_least": "at least",
    "at_most": "at most",
    "more_than": "more than",
    "less_than": "fewer than",
}
_COUNTED = "number of "


@dataclass(frozen=True)
class Wording:
    """How to say values at one point in a sentence."""

    called: dict[Variable, str] = field(default_factory=dict)  # in place of their usual English
    plural: frozenset[Variable] = frozenset()
    actor: Value | None = None  # the subject of the sentence

    def calling(self, variable: Variable, english: str, *, plural: bool = False) -> "Wording":
        plurals = self.plural | {variable} if plural else self.plural
        return replace(self, called={**self.called, variable: english}, plural=plurals)

    def say(self, value: Value) -> str:
        match value:
            case Literal():
                return value.english
            case Variable():
                return self.called.get(value) or (f"\u201c{value.name}\u201d" if value.name else value.english)
            case Call():
                return self._head_count(value) or self.fill(value.word.english, value)
            case Select():
                return self._select(value)
            case Not():
                return self._deny(value.condition)
            case Junction():
                parts = [self._bracketed(part, isinstance(part, Junction)) for part in value.conditions]
                return (" and " if value.needs_all else " or ").join(parts)
            case Exists():
                return f"there is at least one {self._several(value.things, plural=False)}"
            case Count():
                return f"the number of {self._several(value.things, plural=True)}"
            case Fold():
                return self._fold(value)

    def fill(self, template: str, call: Call, mood: str = "") -> str:
        """`mood` is "not" or "may", and changes the template's first verb."""
        arguments = {each.name: value for each, value in zip(call.word.parameters, call.arguments, strict=True)}
        actor = next((arguments[each.name] for each in call.word.parameters if each.acts), self.actor)
        inner = replace(self, actor=actor)

        def one_field(found: re.Match[str]) -> str:
            value, form = arguments[found[1]], found[2]
            text = inner._bracketed(value, call.word.pair and call.type == NUMBER and _is_open_ended(value))
            if not form:
                return text
            if form.startswith("'s"):
                return _owned(text, form.removeprefix("'s"))
            if value.type == NUMBER and not call.word.pair:
                return _counted(value, text, *form.split("/"))
            first, second = form.split("/")
            is_plural = text == "you" or value in self.plural
            return f"{text} {_conjugated(first, second, is_plural, mood if found.start() == 0 else '')}"

        return _FIELD.sub(one_field, template)

    def _head_count(self, call: Call) -> str:
        """A count compared with a plain number: "there are at least 3 tokens". Empty for any other call."""
        match call.arguments:
            case (Count(things), Literal(value=number)) if call.word.key in _BOUNDS and number >= 0:
                bound = _BOUNDS[call.word.key]
            case _:
                return ""
        if (bound, number) in (("exactly", 0), ("at most", 0), ("fewer than", 1)):
            return self._deny(Exists(things))
        if (bound, number) == ("more than", 0):
            return self.say(Exists(things))
        if number != 1:
            return f"there are {bound} {number:,} {self._several(things, plural=True)}"
        match things:
            case Select(pick="every", where=()) if best := self._best(things, plural=False):
                return f"{bound} one {self._described(replace(things, most=None, least=None), False)} has {best}"
        return f"there is {bound} one {self._several(things, plural=False)}"

    def _fold(self, fold: Fold) -> str:
        several = self._several(fold.things, plural=True)
        if not (quality := self._quality(fold.value, fold.item, plural=fold.how == "total")):
            return f"the {fold.how}, over all {several}, of {self.say(fold.value)}"
        if fold.how == "total":
            return f"the total {quality} of all {several}"
        return f"the {fold.how} {quality} of any {self._several(fold.things, plural=False)}"

    def _best(self, select: Select, plural: bool) -> str:
        """What a selector's `most` or `least` looks for: "the most marks". Empty if it cannot be put so."""
        measure = select.most or select.least
        quality = self._quality(measure, select.item, plural, may_refer=True) if measure else ""
        if quality.startswith(_COUNTED):
            return f"the {'most' if select.most else 'fewest'} {quality.removeprefix(_COUNTED)}"
        return quality and f"the {'highest' if select.most else 'lowest'} {quality}"

    def _quality(self, measure: Value, item: Variable, plural: bool, *, may_refer: bool = False) -> str:
        """A number as something that the item has: "game score". With `may_refer` it can end in "of their colour"."""
        parts = list(walk(measure))
        has_rival = any(isinstance(part, Select | Fold) and part.item.type == item.type for part in parts)
        if has_rival or parts.count(item) != 1 or any(isinstance(part, Call) and part.word.pair for part in parts):
            return ""
        is_they = plural or item.type == PLAYER
        text = self.calling(item, "\1", plural=is_they).say(measure)
        if found := re.fullmatch(r"\x01's ([\w ]+)|the (\w+(?: value)?) of \x01", text):
            return str(found[1] or found[2])
        if not (may_refer and text.startswith(f"the {_COUNTED}")):
            return ""
        pronouns = ("their", "that they", "them") if is_they else ("its", "that it", "it")
        for written, pronoun in zip(("\1's", "that \1", "\1"), pronouns, strict=True):
            text = text.replace(written, pronoun)
        return text.removeprefix("the ")

    def _bracketed(self, value: Value, wanted: bool) -> str:
        return f"({self.say(value)})" if wanted else self.say(value)

    def _deny(self, condition: Value) -> str:
        if isinstance(condition, Exists):
            return f"there is no {self._several(condition.things, plural=False)}"
        if isinstance(condition, Call) and condition.word.key != "unequal" and starts_with_verb(condition.word.english):
            return self.fill(condition.word.english, condition, "not")
        return f"it is not so that {self._bracketed(condition, isinstance(condition, Junction))}"

    def _several(self, things: Value, *, plural: bool) -> str:
        if isinstance(things, Select) and things.pick == "every":
            return self._described(things, plural)
        return f"{things.type.plural if plural else things.type.noun} among {self.say(things)}"

    def _select(self, select: Select) -> str:
        amount = f"{self.say(select.amount)} " if select.amount else ""
        described = self._described(select, plural=amount not in ("", "1 "))
        if select.pick == "every":
            return f"each {described}"
        if select.pick not in ("choose", "random"):
            return f"the {select.pick} {amount}{described}"
        return amount + described if amount else a_or_an(described).replace("an other ", "another ", 1)

    def _described(self, select: Select, plural: bool) -> str:
        """The noun with all that narrows it: "other faceup token in this area"."""
        is_named = _needs_its_name(select)
        if not is_named and select.item not in self.called:
            return self.calling(select.item, select.item.english)._described(select, plural)
        adjectives = {part: text for part in select.where if (text := self._adjective(part, select.item))}
        words = [*adjectives.values(), select.type.plural if plural else select.type.noun]
        if is_named:
            words.append(f"({self.say(select.item)})")
        if select.pick == "random":
            words.insert(sum(text == "other" for text in adjectives.values()), "random")
        if select.chooser:
            chooser = self.say(select.chooser)
            words.append(
                "of " + _owned("them" if select.chooser == self.actor and chooser != "you" else chooser, " choice")
            )
        words.append(self._location(select.source))
        clauses = [self._clause(part, select.item, plural) for part in select.where if part not in adjectives]
        if best := self._best(select, plural):
            clauses.append(f"that {'have' if plural else 'has'} {best}" if clauses else f"with {best}")
        elif measure := select.most or select.least:
            extreme = " is highest" if select.most else " is lowest"
            clauses.append(self._clause(measure, select.item, plural) + extreme)
        return " ".join(word for word in (*words, " and ".join(clauses)) if word)

    def _adjective(self, condition: Value, item: Variable) -> str:
        if not isinstance(condition, Call) or not condition.arguments:
            return ""
        if condition.is_short_form:
            return "other"
        return self.fill(condition.word.adjective, condition) if condition.arguments[-1] is item else ""

    def _clause(self, condition: Value, item: Variable, plural: bool) -> str:
        """A relative clause, with "that" or "whose" where the item opens it and is not named again."""
        marker = "\0"
        text = self.calling(item, marker, plural=plural).say(condition)
        if text.count(marker) == 1 and not isinstance(condition, Junction):
            for opening, pronoun in ((f"{marker} ", "that "), (f"{marker}'s ", "whose ")):
                if text.startswith(opening):
                    return pronoun + text.removeprefix(opening)
        return f"{_for_which(item)} {self._bracketed(condition, isinstance(condition, Junction))}"

    def _location(self, source: Value) -> str:
        if not (isinstance(source, Call) and source.word.hidden):
            return f"among {self.say(source)}"
        place = source.arguments[0] if source.arguments else None
        if isinstance(place, Call) and place.word.adjective:
            return place.word.adjective
        return self.say(self._pooled(source))

    def _pooled(self, place: Value) -> Value:
        """A selector looks in all its places together, so "in each hand" would promise a pick from every one."""
        if isinstance(place, Select) and place.pick == "every":
            return Literal(place.type, 0, f"any {self._described(place, False)}")
        if isinstance(place, Call):
            return replace(place, arguments=tuple(map(self._pooled, place.arguments)))
        return place


def _for_which(item: Variable) -> str:
    return "for whom" if item.type == PLAYER else "for which"


def _owned(owner: str, thing: str) -> str:
    if thing and len(owner.split()) > _LONGEST_POSSESSIVE:
        return f"the{thing} of {owner}"
    return _POSSESSIVES.get(owner, f"{owner}'s") + thing


def starts_with_verb(template: str) -> bool:
    """Whether a template opens with a subject and a verb that agrees with it."""
    found = _FIELD.match(template)
    return bool(found and found[2] and "/" in found[2])


def _is_open_ended(value: Value) -> bool:
    """Whether a "plus 2" after it could be read as part of it."""
    return any(isinstance(part, Fold) or (isinstance(part, Call) and _ends_in_number(part)) for part in walk(value))


def _ends_in_number(call: Call) -> bool:
    return call.word.by_chance or (call.word.pair and call.arguments[-1].type == NUMBER)


def _needs_its_name(select: Select) -> bool:
    """Whether it is spoken of within another selector of its type, where "that token" would mean the wrong one."""
    within = (part for part in walk((select.where, select.most, select.least)) if isinstance(part, Select | Fold))
    return bool(select.item.name) and any(
        inner.item.type == select.type and select.item in walk(inner) for inner in within
    )


def _counted(amount: Value, text: str, singular: str, plural: str, just_one: str = "") -> str:
    if just_one and text == "1":
        return just_one
    if isinstance(amount, Literal):
        return f"{text} {singular if abs(amount.value) == 1 else plural}"
    return f"{plural} equal to {text}"


def _conjugated(plain: str, third_person: str, is_plural: bool, mood: str) -> str:
    verb = plain if is_plural else third_person
    if mood == "may":
        return f"may {plain}"
    if mood == "not":
        return f"{verb} not" if verb in _AUXILIARIES else f"{'do' if is_plural else 'does'} not {plain}"
    return verb
