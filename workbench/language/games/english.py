"""Reads a game back in English, so that a designer can see what was understood."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from workbench.inputs.nodes import Scalar
from workbench.language.english_values import Wording
from workbench.language.games.forms import PIECE, Choice, Defined, Event, Form, Menu, MenuEntry, Pick, Steps, key_of
from workbench.language.games.models import Varying
from workbench.language.games.rulebook import Text
from workbench.language.syntax import Call, Change, Each, Literal, Not, Select, Value, Variable
from workbench.language.words import CONDITION, NUMBER, PLAYER, Parameter, Word

_OPTIONAL_PART = re.compile(r"\[([^\]]*)\]")
_OPTION = re.compile(r"\{(\w+)(?::[^}]*)?\}")


def listed(items: list[str], joint: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if items[1:] else "".join(items)


def varying(number: int, players: range = range(1, 9)) -> str:
    if not isinstance(number, Varying):
        return f"{number:,}"
    counts: dict[int, list[str]] = {}
    for each in players:
        counts.setdefault(number.by_players[each], []).append(str(each))
    parts = [f"{value:,} with {listed(those, 'or')}" for value, those in counts.items()]
    return f"{', '.join(parts)} players" if parts[1:] else f"{next(iter(counts)):,}"


@dataclass(frozen=True)
class GameWording(Wording):
    players: range = range(1, 9)

    def say(self, value: Any) -> str:
        if isinstance(value, tuple):
            return inline(value, self)
        if isinstance(value, Defined):
            return self.defined(value) or self.say(value.body)
        if own := _VALUES.get(key_of(value)):
            return own(self, value)
        if isinstance(value, Not) and isinstance(inner := value.condition, Form) and inner.word.key == "answers_to":
            return super().fill(self.say(inner).replace(" is ", " is not ", 1).replace(" are ", " are not ", 1), inner)
        return super().say(value)

    def fill(self, template: str, call: Call, mood: str = "") -> str:
        given = {
            each.name for each, value in zip(call.word.parameters, call.arguments, strict=True) if value is not None
        }
        kept = _OPTIONAL_PART.sub(lambda part: part[1] * (set(_OPTION.findall(part[1])) <= given), template)
        return super().fill(kept, call, mood)

    def defined(self, use: Defined) -> str:
        """Empty if the word has no English of its own."""
        options = {
            name: Literal(NUMBER, 0, each.text) if isinstance(each, Scalar) else each
            for name, each in use.options.items()
        }
        template = _OPTIONAL_PART.sub(
            lambda part: part[1] * all(map(_is_given(options), _OPTION.findall(part[1]))), use.english
        )
        return _OPTION.sub(lambda found: self._option(options.get(found[1]), found[0]), template)

    def _option(self, value: Any, field: str) -> str:
        if not hasattr(value, "type") and not isinstance(value, tuple):
            return field.strip("{}").partition(":")[0].replace("_", " ")
        if isinstance(value, Form) and value.word.key in ("attribute", "counter", "zone") and field.endswith(":name}"):
            return value.word.name.replace("_", " ")
        if isinstance(value, tuple) or not re.fullmatch(r"\{\w+:('s.*|[^/]*/[^/]*)\}", field):
            return self.say(value)
        word = Word("", NUMBER, (Parameter("it", NUMBER),), "", "")
        return super().fill(f"{{it:{field.partition(':')[2]}", Call(word, (value,)))

    def _described(self, select: Select, plural: bool) -> str:
        if select.type == NUMBER:
            select = replace(select, item=_as_noun(select.item))
        said = super()._described(select, plural)
        if not isinstance(select, Pick):
            return said
        notes = [f"as far as {self.say(select.as_long_as)}"] if select.as_long_as else []
        notes += [f"if possible one for which {self.say(each)}" for each in select.prefer]
        notes += (
            [f"in order of {self.say(select.order)}, {'lowest' if select.is_rising else 'highest'} first"]
            if select.order
            else []
        )
        return f"{said} ({'; then, '.join(notes)})" if notes else said

    def _adjective(self, condition: Value, item: Variable) -> str:
        if isinstance(condition, Form) and condition.word.key == "answers_to" and condition["of"] is item:
            return self.say(condition["label"])
        return super()._adjective(condition, item)

    def _location(self, source: Value) -> str:
        key = key_of(source)
        if key == "pieces_in" and key_of(source.arguments[0]) in ("anywhere", "board"):  # type: ignore[union-attr]
            zones = source.arguments[0]  # type: ignore[union-attr]
            return f"on {self.say(zones)}" if key_of(zones) == "board" else ""
        if key in ("fixed_list", "board", "list"):
            return {"fixed_list": "", "board": f"on {self.say(source)}", "list": f"out of {self.say(source)}"}[key]
        return super()._location(source)

    def _select(self, select: Select) -> str:
        if isinstance(select, Pick) and select.up_to:
            fewest = f"{self.say(select.amount)} to" if select.amount else "up to"
            return f"{fewest} {self.say(select.up_to)} {self._described(select, plural=True)}"
        return super()._select(select)


def _as_noun(item: Variable) -> Variable:
    return Variable(replace(NUMBER, plural="numbers"), item.english, name=item.name)


def _is_given(options: dict[str, Any]) -> Callable[[str], bool]:
    return lambda name: name in options and not (isinstance(options[name], Literal) and options[name].english == "none")


def _answers_to(wording: GameWording, form: Form) -> str:
    return wording.fill("{of:are/is} ", form) + wording.say(form["label"])


def _fold(wording: GameWording, form: Form) -> str:
    things, value = wording._several(form["things"], plural=True), form["value"]
    is_plain = key_of(value) in ("attribute", "counter", "score") and value.arguments[:1] == (form["item"],)
    what = value.word.name.replace("_", " ") if is_plain else f"value of {wording.say(value)}"
    if form.meaning == "different":
        return f"the number of different values of {what.removeprefix('value of ')} among the {things}"
    return f"the {form.meaning} {what} {'of' if is_plain else 'over'} the {things}"


def _with(wording: GameWording, form: Form) -> str:
    if not form["name"].name:
        return wording.calling(form["name"], wording.say(form["be"])).say(form["then"])
    return f"{wording.say(form['then'])}, where {wording.say(form['name'])} is {wording.say(form['be'])}"


def _equal(wording: GameWording, call: Call) -> str:
    left, right = call.arguments
    if left.type == CONDITION and isinstance(right, Literal):
        return wording.say(left if bool(right.value) == (call.word.key == "equal") else Not(left))
    return wording.fill(call.word.english, call)


def _is_one_of(wording: GameWording, form: Form) -> str:
    things = form["things"]
    among = (
        listed(list(map(wording.say, things["items"])), "or")
        if key_of(things) == "list"
        else f"one of {wording.say(things)}"
    )
    return f"{wording.say(form['of'])} {'are' if wording.say(form['of']) == 'you' else 'is'} {among}"


_VALUES: dict[str, Callable[[GameWording, Any], str]] = {
    "answers_to": _answers_to,
    "fold": _fold,
    "with": _with,
    "equal": _equal,
    "unequal": _equal,
    "is_one_of": _is_one_of,
    "list": lambda wording, form: listed(list(map(wording.say, form["items"]))),
    "by_players": lambda wording, form: f"({varying(form.meaning, wording.players)})",
    "from_table": lambda wording, form: (
        f"{listed([str(each) for each in form.meaning[1:]], 'or')}, as {wording.say(form['at'])} is "
        f"{listed([str(each) for each in range(1, len(form.meaning))], 'or')} and more"
    ),
    "space_at": lambda wording, form: wording.fill("the space of {board} at column {column} and row {row}", form),
    "connected": lambda wording, form: wording.fill("the spaces joined to {to} through those for which {where}", form),
}


@dataclass(frozen=True)
class Said:
    """A line of a rulebook, with those that are indented under it."""

    text: str
    under: tuple["Said", ...] = ()
    joint: str = "; then "  # between those, when they are run into one sentence

    @property
    def inline(self) -> str:
        inner = self.joint.join(each.inline for each in self.under)
        return f"{self.text} ({inner})" if self.under[1:] else f"{self.text} {inner}".strip()

    def outline(self, depth: int = 0) -> Iterator[tuple[int, str]]:
        is_short = len(self.under) == 1 and not self.under[0].under
        text = self.inline + "." if is_short or not self.under else self.text.rstrip(",:") + ":"
        yield depth, text[:1].upper() + text[1:]
        for each in () if is_short else self.under:
            yield from each.outline(depth + 1)


def told(steps: Steps, wording: GameWording) -> tuple[Said, ...]:
    return tuple(said for step in steps for said in _step(step, wording)) or (Said("do nothing"),)


def inline(steps: Steps, wording: GameWording) -> str:
    return "; then ".join(each.inline for each in told(steps, wording))


def _step(step: Any, wording: GameWording) -> tuple[Said, ...]:
    if isinstance(step, Defined):
        return (Said(own),) if (own := wording.defined(step)) else told(step.body, wording)
    said = _STEPS.get(key_of(step), lambda step, wording: Said(wording.say(step)))(step, wording)
    return said if isinstance(said, tuple) else (said,)


def _if(step: Any, wording: GameWording) -> tuple[Said, ...]:
    then = Said(f"if {wording.say(step.condition)},", told(step.then, wording))
    return (then, Said("if not,", told(step.otherwise, wording))) if step.otherwise else (then,)


def _each(step: Each, wording: GameWording) -> Said | tuple[Said, ...]:
    things = wording.say(step.things)
    is_brief = (
        len(step.body) == 1
        and isinstance(step.body[0], Form)
        and not any(isinstance(each, tuple) for each in step.body[0].arguments)
    )
    if isinstance(step.things, Variable) and not step.things.many:
        return told(step.body, wording.calling(step.item, things))
    if (
        is_brief
        and (direct := inline(step.body, wording.calling(step.item, "\0"))).count("\0") == 1
        and not step.item.name
    ):
        return Said(inline(step.body, wording.calling(step.item, things)) if direct else "")
    things = things if things.startswith("each ") or not step.things.many else f"each of {things}"
    return Said(f"for {things}{f' ({wording.say(step.item)})' if step.item.name else ''},", told(step.body, wording))


def choice_in_english(choice: Choice, wording: GameWording) -> str:
    return wording.say(replace(choice.pick, chooser=None))


def _choice(choice: Choice, wording: GameWording) -> Said:
    chooser = wording.say(choice.pick.chooser)
    verb = f"{'secretly ' * choice.is_secret}choose"
    name = f" ({wording.say(choice.variable)})" if choice.variable.name else ""
    return Said(f"{verb if chooser == 'you' else f'{chooser} {verb}s'} {choice_in_english(choice, wording)}{name}")


def action_name(entry: MenuEntry) -> str:
    return entry.name.replace("-", " ").capitalize()


def _menu(menu: Menu, wording: GameWording) -> tuple[Said, ...]:
    chooser = wording.say(menu.chooser)
    subject, s = ("", "") if chooser == "you" else (f"{chooser} ", "s")
    names = listed([action_name(entry) for entry in menu.entries if entry.you], "or")
    if menu.word == "steps":
        return told(menu.entries[0].body, wording)
    if menu.word == "may":
        body = (Said(f"take the action {names}"),) if names else told(menu.entries[0].body, wording)
        return (Said(f"if {chooser} wish{'es' * bool(s)},", body),)
    if menu.word == "either":
        options = (Said(f"({entry.name.removeprefix('option ')})", told(entry.body, wording)) for entry in menu.entries)
        return (Said(f"{subject}pick{s} one:", tuple(options), " or "),)
    first = Said(f"{subject}take{s} {'one of these actions:' if menu.entries[1:] else 'the action'} {names}")
    return (first, Said("if that is not possible,", told(menu.otherwise, wording))) if menu.otherwise else (first,)


def amount_of(amount: str, noun: str, is_plain: bool = True) -> str:
    if not is_plain:
        return f"{noun} equal to {amount}"
    return f"{amount} {noun[:-1] if amount == '1' and noun.endswith('s') and not noun.endswith('ss') else noun}"


def _change(form: Form, wording: GameWording) -> Said:
    target, verb, amount = form["counter"], form.meaning, wording.say(form["amount"])
    counter = getattr(getattr(target, "word", None), "meaning", None)
    if verb == "set":
        if target.type == CONDITION:
            return Said(f"from now on, {wording.say(Call(_IS, (target, form['amount'])))}")
        return Said(f"{wording.say(target)} becomes {amount}")
    if counter is None or counter.owner != PLAYER:
        return Said(
            f"{'raise' if verb == 'gain' else 'lower'} {wording.say(target)} by {amount}"
            + " as a cost" * (verb == "pay")
        )
    owner, to = wording.say(target["of"]), f" to {wording.say(form['to']['of'])}" if form["to"] else ""
    what = amount_of(amount, counter.english, isinstance(form["amount"], Literal))
    return Said(f"{verb if owner == 'you' else f'{owner} {verb}s'} {what}{to}")


_IS = Word(
    "is",
    CONDITION,
    (Parameter("left", CONDITION), Parameter("right", CONDITION)),
    "{left} exactly when {right}",
    "",
    "equal",
)


def _modify(form: Form, wording: GameWording) -> Said:
    (change, noun), value = form.meaning, form["value"]
    name, whom = noun.name.replace("_", " "), form["for"] and wording.say(form["for"])
    owner = (
        wording.say(form["of"])
        if form["of"]
        else None
        if form["item"].type == PLAYER
        else f"every {form['item'].type.noun}"
    )
    subject = (f"the {name} of {owner}" if owner else f"the {name}") + (f", for {whom}," if whom else "")
    if change == Change.ADD and isinstance(value, Literal):
        return Said(f"{subject} is {abs(value.value)} {'lower' if value.value < 0 else 'higher'}")
    verb = {Change.SET: "is", Change.ADD: "is raised by", Change.MULTIPLY: "is multiplied by"}[change]
    return Said(f"{subject} {verb} {wording.say(value)}")


def _loop(form: Form, wording: GameWording) -> Said:
    amount = form["amount"] and wording.say(form["amount"])
    is_plain = isinstance(form["amount"], Literal)
    if form.meaning:
        opening = f"play {amount_of(amount, 'rounds', is_plain) if amount else 'rounds'}"
    else:
        opening = "again and again" if not amount else f"{amount} times" if is_plain else f"as many times as {amount}"
    ends = [f" {key} {wording.say(form[key])}" for key in ("until", "while") if form[key] is not None]
    name = f", counting {wording.say(form['as'])} from 1" if form["as"].name else ""
    return Said(f"{opening}{','.join(ends)}{name}:", told(form["do"], wording))


def _turns(form: Form, wording: GameWording) -> Said:
    is_once, is_nested = form.meaning
    parts = ["each player takes one turn" if is_once else "players take turns"]
    parts += [wording.say(form["order"])] if form["order"] else []
    for key in ("highest_first", "lowest_first"):
        parts += (
            [f"in order of {wording.calling(form['you'], 'them').say(form[key])}, {key.replace('_', ' ')}"]
            if form[key]
            else []
        )
    if form["from"] or not (form["highest_first"] or form["lowest_first"]):
        parts.append(
            f"starting with {wording.say(form['from']) if form['from'] else 'the active player' if is_nested else 'the first player'}"
        )
    parts += (
        [f"until {wording.say(form['until'])}" + " when a round of turns is complete" * bool(form["finish_round"])]
        if form["until"]
        else []
    )
    only = f", if {wording.say(form['where'])}" if form["where"] else ""
    return Said(f"{', '.join(parts)}. On your turn{only}:", told(form["do"], wording))


def _at_once(form: Form, wording: GameWording) -> Said:
    who = wording._several(form["players"], plural=True)
    return Said(f"all {who} choose in secret, and then act in seat order:", told((form["menu"],), wording))


def event_in_english(event: Event, player: str, thing: str = "") -> str:
    names = {
        "player": player,
        "piece": thing or "a piece",
        "zone": thing if thing and event.about != PIECE else "a zone",
    }

    def one(found: re.Match[str]) -> str:
        name, forms = names.get(found[1], found[1]), found[0].strip("{}").partition(":")[2].split("/")
        return f"{name} {forms[name != 'you']}" if len(forms) == 2 else name

    return _OPTION.sub(one, event.english)


def _trigger(form: Form, wording: GameWording) -> Said:
    who, what = (wording.say(each) if each else "" for each in (form["for"], form["about"]))
    amount = "" if form["amount"] == Literal(NUMBER, 0, "0") else f", and the amount is {wording.say(form['amount'])}"
    opening = event_in_english(form.meaning, who or "the game", what) + amount
    return Said(f"{opening}. Unless that is cancelled,", told(form["do"], wording)) if form["do"] else Said(opening)


def _draw(form: Form, wording: GameWording) -> Said:
    amount = wording.say(form["amount"])
    template = " from {from} to [the {at} of ]{to}[, {face}]"
    return Said(
        f"draw {amount if isinstance(form['amount'], Literal) else f'as many as {amount}'}{wording.fill(template, form)}"
    )


_STEPS: dict[str, Callable[[Any, GameWording], Any]] = {
    "If": _if,
    "Each": _each,
    "Choice": _choice,
    "Menu": _menu,
    "change": _change,
    "modify": _modify,
    "loop": _loop,
    "turns": _turns,
    "sealed": _at_once,
    "trigger": _trigger,
    "draw": _draw,
    "Let": lambda step, wording: Said(f"let {wording.say(step.variable)} be {wording.say(step.value)}"),
    "Once": lambda step, wording: Said("once a turn,", told(step.body, wording)),
    "phase": lambda form, wording: Said(f"{form.meaning.replace('-', ' ')}:", told(form["do"], wording)),
    "win_game": lambda form, wording: Said(wording.say(form) or "the players win"),
    "lose_game": lambda form, wording: Said(wording.say(form) or "the players lose"),
    "use": lambda form, wording: Said(
        f"carry out the “on {form.meaning.name.replace('_', ' ')}” text of {wording.say(form['of'])}"
    ),
    "lasting": lambda form, wording: Said(
        f"until {event_in_english(form.meaning[0], 'you' if form['until'] else 'a player')},",
        told(form["do"], wording),
        "; and ",
    ),
    "pass_on": lambda form, wording: Said(
        f"every player passes all of their {form.meaning[0].english} {wording.say(form['to'])}"
        + f"'s {form.meaning[1].english}" * (form.meaning[0] is not form.meaning[1])
    ),
}


def text_in_english(text: Text, wording: GameWording) -> str:
    """What a component does under one key, as a sentence."""
    if text.event is None:
        return f"Always: {'; and '.join(each.inline for each in told(text.body, wording))}."
    this = text.names.get("this")
    player = "you" if text.hears == "your" else "a player"
    own = this.english if this and text.hears == "own" else ""
    if own and this and not PIECE.accepts(this.type) and text.event.about == PIECE:
        event = event_in_english(replace(text.event, about=None), player).replace("a zone", own)
    else:
        event = event_in_english(text.event, "you" if own and text.event.name in ("play", "roll") else player, own)
    return f"{'Before' if text.is_before else 'When'} {event}: {inline(text.body, wording)}."
