"""Writes random, well-typed effects as plain YAML values, from the word definitions and without the checker."""

from dataclasses import dataclass, replace
from itertools import count

from workbench.language.words import ACTION, CONDITION, NUMBER, PLAYER, Default

_NAMES = count()


@dataclass(frozen=True)
class Writer:
    random: object
    vocabulary: object
    ids: dict  # for each type's noun, the ids that stand for one
    trigger: object
    variables: tuple = ()  # name, type, whether several
    depth: int = 4
    may_ask: bool = True
    may_roll: bool = True
    rolls_in_tests: bool = True

    @classmethod
    def under(cls, trigger, random, vocabulary, ids, **more):
        variables = tuple((binding.name, binding.type, False) for binding in trigger.bindings)
        has_you = any(binding.name == "you" for binding in trigger.bindings)
        may_roll = trigger.code is not None
        return cls(random, vocabulary, ids, trigger, variables, may_ask=may_roll and has_you, may_roll=may_roll, **more)

    @property
    def deeper(self):
        return replace(self, depth=self.depth - 1)

    @property
    def is_standing(self):
        return self.trigger.code is None

    def knowing(self, name, type_, many=False):
        return replace(self, variables=(*(v for v in self.variables if v[0] != name), (name, type_, many)))

    def testing(self, thing):
        return replace(
            self.deeper.knowing(f"that_{thing.noun}", thing),
            may_ask=False,
            may_roll=self.may_roll and self.rolls_in_tests,
        )

    def words(self, type_, many=False):
        return [
            word
            for word in self.vocabulary.words
            if word.result == type_
            and not word.hidden
            and ((many and type_.plural) or not word.many)
            and (not word.needs or word.needs in self.trigger.facts)
            and (self.may_roll or not word.by_chance)
        ]

    def block(self):
        actions, writer = [], self
        for _ in range(self.random.randint(1, 2)):
            if self.depth > 1 and self.random.random() < 0.15:
                name, type_ = f"name{next(_NAMES)}", self.random.choice([NUMBER, *self.vocabulary.things])
                many = bool(type_.plural) and self.random.random() < 0.5
                value = writer.deeper.selector(type_, many) if type_.plural else writer.deeper.value(type_)
                actions.append({"let": name, "be": value})
                writer = writer.knowing(name, type_, many)
            actions.append(writer.action())
        return actions

    def action(self):
        forms = ["if", "each"] if self.is_standing else ["if", "each", "may", "may", "either", "repeat", "once_a_turn"]
        forms = [form for form in forms if self.may_ask or form not in ("may", "either")]
        form, inner = self.random.choice(forms), self.deeper
        if self.depth <= 1 or self.random.random() < 0.55:
            return self.modifier() if self.is_standing else self.call(self.random.choice(self.words(ACTION)))
        if form == "if":
            return {"if": inner.value(CONDITION), "then": inner.block(), "else": inner.block()}
        if form == "each":
            thing = self.random.choice(self.vocabulary.things)
            return {"each": inner.selector(thing, True), "do": inner.knowing(f"that_{thing.noun}", thing).block()}
        if form == "either":
            return {"either": [inner.block(), inner.block()]}
        return {"repeat": self.random.randint(0, 3), "do": inner.block()} if form == "repeat" else {form: inner.block()}

    def modifier(self):
        word = self.random.choice(
            [word for word in self.vocabulary.words if word.layer is not None and word in self.words(word.result)]
        )
        owners = {parameter.name: self.deeper.value(parameter.type, many=True) for parameter in word.parameters}
        value = self.deeper.value(word.result)
        changes = [
            {"set": word.name, "to": value},
            {"add": value, "to": word.name},
            {"multiply": word.name, "by": value},
        ]
        return self.random.choice(changes if word.result == NUMBER else changes[:1]) | owners

    def call(self, word):
        if word.pair:
            return {word.name: [self.deeper.value(NUMBER), self.deeper.value(NUMBER)]}
        given = [each for each in word.parameters if not (self._has_default(each) and self.random.random() < 0.5)]
        arguments = {each.name: self.deeper.value(each.type, each.many) for each in given}
        return {word.name: arguments} if arguments else word.name

    def _has_default(self, parameter):
        if parameter.default is Default.SUBJECT:
            return any(parameter.type.accepts(binding.type) for binding in self.trigger.bindings)
        names = {binding.name for host in self.vocabulary.hosts for each in host.triggers for binding in each.bindings}
        is_unbound = parameter.default in names and parameter.default not in [name for name, _, _ in self.variables]
        is_several = any(word.many and word.name == parameter.default for word in self.vocabulary.words)
        return isinstance(parameter.default, str) and not is_unbound and not (is_several and not parameter.many)

    def value(self, type_, many=False):
        type_ = self.random.choice([type_, *type_.includes])
        plain = [name for name, each, several in self.variables if each == type_ and (many or not several)]
        plain += [*(option for option, _ in type_.options), *self.ids.get(type_.noun, ())]
        plain += {NUMBER: [-1, 0, 1, 1, 2, 3], CONDITION: ["yes", "no"], PLAYER: ["active_player"]}.get(type_, [])
        words = self.words(type_, many)
        if self.depth <= 0:
            plain += [word.name for word in words if not word.parameters]
        if plain and (self.depth <= 0 or not (words or type_.plural) or self.random.random() < 0.3):
            return self.random.choice(plain)
        if type_.plural and (self.depth <= 0 or not words or self.random.random() < 0.7):
            return self.selector(type_, many and self.random.random() < 0.5)
        if type_ in (NUMBER, CONDITION) and self.random.random() < 0.3:
            return self.form(type_)
        return self.call(self.random.choice(words))

    def form(self, type_):
        thing, inner = self.random.choice(self.vocabulary.things), self.deeper
        things = inner.selector(thing, True)
        if type_ == NUMBER:
            fold = {
                self.random.choice(["total", "highest", "lowest"]): self.testing(thing).value(NUMBER),
                "over": things,
            }
            return self.random.choice([{"count": things}, fold])
        pair = [inner.value(CONDITION), inner.value(CONDITION)]
        return self.random.choice([{"any": things}, {"not": pair[0]}, {"any_of": pair}, pair])

    def selector(self, thing, many):
        picks = ["first", "last", *["choose"] * 3 * self.may_ask, *["random"] * self.may_roll]
        pick = "every" if many and self.random.random() < 0.7 else self.random.choice(picks)
        selector = {pick: thing.noun}
        if many and pick != "every":
            selector["amount"] = self.random.randint(0, 3)
        for parameter in self.vocabulary.keyed(thing.lister).parameters:
            if not self._has_default(parameter) or self.random.random() < 0.6:
                selector["in"] = self.deeper.value(parameter.type, many=True)
        for key, type_, odds in (("where", CONDITION, 0.4), (self.random.choice(["most", "least"]), NUMBER, 0.15)):
            if self.depth > 0 and self.random.random() < odds:
                selector[key] = self.testing(thing).value(type_)
        return selector


def random_effects(random, vocabulary, host, ids, **more):
    triggers = random.sample(host.triggers, min(len(host.triggers), random.randint(1, 2)))
    return {trigger.name: Writer.under(trigger, random, vocabulary, ids, **more).block() for trigger in triggers}
