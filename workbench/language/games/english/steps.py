"""What a game's steps do."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from workbench.language.games.english.events import event_in_english
from workbench.language.games.english.grammar import amount_of, capital, conjugated, listed, owned, spaced
from workbench.language.games.english.outline import OR, OTHERWISE, Said, clauses
from workbench.language.games.english.values import GameWording, cases_of
from workbench.language.games.forms import PIECE, UNSAID, Choice, Defined, Form, Menu, MenuEntry, Steps, key_of
from workbench.language.games.rulebook import Text
from workbench.language.games.words import LAST_STAGE
from workbench.language.phrases import a_or_an
from workbench.language.syntax import Change, Each, If, Let, Literal, Not, Value, Variable
from workbench.language.words import CONDITION, NUMBER, PLAYER

_LONGEST_SUBJECT = 5  # words; a longer one goes at the end of its sentence
_ONCE = "\2"


def told(steps: Steps, wording: GameWording) -> tuple[Said, ...]:
    return tuple(said for step in steps for said in _step(step, wording)) or (Said("do nothing"),)


def inline(steps: Steps, wording: GameWording) -> str:
    return "; then ".join(clauses(told(steps, wording)))


def _step(step: Any, wording: GameWording) -> tuple[Said, ...]:
    if isinstance(step, Defined):
        own = wording.defined(step, steps=lambda steps: Said("", told(steps, wording)).run_in())
        return (Said(own),) if own else told(step.body, wording)
    if _is_silent(step):
        return ()
    said = own_way(step, wording) if (own_way := _STEPS.get(key_of(step))) else Said(wording.say(step))
    return (said,) if isinstance(said, Said) else tuple(said)


def _is_silent(step: Any) -> bool:
    """It is no part of the rules."""
    if isinstance(step, Each):
        return bool(step.body) and all(map(_is_silent, step.body))
    return key_of(step) == "say" or (key_of(step) == "nothing" and step.meaning == UNSAID)


def _does(wording: GameWording, player: Value, verb: str) -> str:
    """An order for "you", and a statement about anyone else."""
    who = wording.say(player)
    return verb if who == "you" else f"{who} {verb}s"


def _if(step: If, wording: GameWording) -> Iterator[Said]:
    joint = ", and " if any(key_of(each) in ("modify", "alter") for each in step.then) else ", then "
    yield Said(f"if {wording.say(step.condition)},", told(step.then, wording), joint)
    if step.otherwise:
        yield Said(OTHERWISE, told(step.otherwise, wording), joint)


def _each(step: Each, wording: GameWording) -> Said | tuple[Said, ...]:
    things, body = wording.say(step.things), step.body
    if not step.things.many and key_of(step.things) in ("Variable", "counter", "active_player"):
        return told(body, wording.calling(step.item, things))
    is_brief = len(body) == 1 and isinstance(body[0], Form) and tuple not in map(type, body[0].arguments)
    is_brief |= len(body) == 1 and (
        key_of(body[0]) == "alter" or (isinstance(body[0], Defined) and bool(body[0].opened))
    )
    if is_brief and not step.item.name and inline(body, wording.calling(step.item, _ONCE)).count(_ONCE) == 1:
        return told(body, wording.calling(step.item, things))
    things = things if things.startswith("each ") or not step.things.many else f"each of {things}"
    return Said(f"for {things}{f' ({wording.say(step.item)})' if step.item.name else ''},", told(body, wording))


def choice_in_english(choice: Choice, wording: GameWording) -> str:
    return wording.say(choice.pick)


def _choice(choice: Choice, wording: GameWording) -> Iterator[Said]:
    pick = choice.pick
    assert pick.chooser
    verb = _does(wording, pick.chooser, f"{'secretly ' * choice.is_secret}choose")
    name = f"{wording.say(choice.variable)}: " if choice.variable.name else ""
    wording = wording.calling(pick.item, wording.say(choice.variable)) if name and not pick.many else wording
    if pick.most or pick.least or not pick.prefer:
        yield Said(f"{verb} {name}{wording.say(pick)}")
        return
    opening = f"{verb} {name}{wording.say(replace(pick, prefer=()))}, keeping to "
    wishes = [_wish(each, wording) for each in pick.prefer]
    if not wishes[1:]:
        yield Said(f"{opening}this if possible:", wishes[0], "; ")
    else:
        numbered = tuple(Said(f"rule {number}:", each, "; ") for number, each in enumerate(wishes, 1))
        yield Said(f"{opening}each of these rules in turn, if possible:", numbered, "; ")


def _wish(condition: Value, wording: GameWording) -> tuple[Said, ...]:
    return tuple(
        Said(f"{'otherwise, ' * bool(number)}{f'if {wording.say(test)}, ' if test else ''}{wording.say(value)}")
        for number, (test, value) in enumerate(cases_of(condition))
    )


def _let(step: Let, wording: GameWording) -> Said:
    if step.variable.type == CONDITION:
        return Said(f"note whether {wording.say(step.value)}, and call that “{spaced(step.variable.name)}”")
    return Said(f"note {wording.say(step.variable)}: {wording.say(step.value)}")


def action_name(entry: MenuEntry) -> str:
    return entry.name.replace("-", " ").capitalize()


def _menu(menu: Menu, wording: GameWording) -> Iterator[Said]:
    chooser, actions = wording.say(menu.chooser), [action_name(entry) for entry in menu.entries if entry.you]
    which = f"{'one action:' if actions[1:] else 'the action'} {listed(actions, 'or')}"
    if menu.word == "steps":
        yield from told(menu.entries[0].body, wording)
    elif menu.word == "may" and actions:
        yield Said(f"{chooser} may take {which}")
    elif menu.word == "may":
        yield Said(
            f"if {chooser} {conjugated('wishes', is_plural=chooser == 'you')},", told(menu.entries[0].body, wording)
        )
    elif menu.word == "either":
        options = (Said(f"{entry.name.replace('-', ' ')}:", told(entry.body, wording)) for entry in menu.entries)
        yield Said(f"{_does(wording, menu.chooser, 'pick')} one of these:", tuple(options), OR)
    else:
        yield Said(f"{_does(wording, menu.chooser, 'take')} {which}")
        if menu.otherwise:
            yield Said("if no such action is possible,", told(menu.otherwise, wording))


def _change(form: Form, wording: GameWording) -> Said | tuple[Said, Said]:
    target, verb, amount = form["counter"], form.meaning, wording.say(form["amount"])
    counter = getattr(getattr(target, "word", None), "meaning", None)
    if verb == "set" and target.type == CONDITION:
        no, yes = (Said(f"from now on, {wording.say(each)}") for each in (Not(target), target))
        if isinstance(form["amount"], Literal):
            return yes if form["amount"].value else no
        return Said(f"if {amount},", (yes,)), Said(OTHERWISE, (no,))
    if verb == "set" and target.type == PLAYER and not isinstance(form["amount"], Literal):
        return Said(f"{amount} {conjugated('becomes', is_plural=amount == 'you')} {wording.say(target)}")
    if verb == "set":
        return Said(f"{wording.say(target)} {conjugated('becomes', is_plural=wording.is_plural(target))} {amount}")
    if counter is None or counter.owner != PLAYER:
        said = f"{'raise' if verb == 'gain' else 'lower'} {wording.say(target)} by {amount}"
        return Said(said + " as a cost" * (verb == "pay"))
    owner, to = wording.say(target["of"]), f" to {wording.say(form['to']['of'])}" if form["to"] else ""
    what = amount_of(amount, counter.english, isinstance(form["amount"], Literal))
    if verb == "gain" and len(owner.split()) > _LONGEST_SUBJECT:
        return Said(f"award {what} to {owner}")
    return Said(f"{_does(wording, target['of'], verb)} {what}{to}")


def _modifier(form: Form, wording: GameWording) -> Said:
    said = (_alter if form.word.key == "alter" else _modify)(form, wording)
    return Said(said.text + ", after all other changes" * (form.meaning[0] == LAST_STAGE))


def _alter(form: Form, wording: GameWording) -> Said:
    change, now, value = form.meaning[2:]
    if now.type == CONDITION and isinstance(value, Literal):
        return Said(wording.say(now if value.value else Not(now)))
    if now.type == CONDITION:
        return Said(f"{wording.say(now)} if, and only if, {wording.say(value)}")
    return _changed(wording.say(now), change, value, wording)


def _modify(form: Form, wording: GameWording) -> Said:
    (_, noun, change), value, item = form.meaning, form["value"], form["item"]
    name, whom = spaced(noun.name), form["for"] and wording.say(form["for"])
    if item.type == PLAYER:
        subject = owned(whom or "everyone", name)
    else:
        things = wording.say(form["of"]) if form["of"] else f"every {wording.noun(item).noun}"
        subject = f"for {whom}, " * bool(whom) + (
            owned(things, name) if things.startswith("th") else f"the {name} of {things}"
        )
    if noun.result == CONDITION:
        return Said(
            f"{subject} counts as {wording.say(value)}"
            if isinstance(value, Literal)
            else f"{subject} holds only if {wording.say(value)}"
        )
    return _changed(subject, change, value, wording)


def _changed(subject: str, change: Change, value: Value, wording: GameWording) -> Said:
    if change == Change.ADD and isinstance(value, Literal):
        return Said(f"{subject} is {abs(value.value)} {'lower' if value.value < 0 else 'higher'}")
    verb = {Change.SET: "is", Change.ADD: "is raised by", Change.MULTIPLY: "is multiplied by"}[change]
    return Said(f"{subject} {verb} {wording.say(value)}")


def _loop(form: Form, wording: GameWording) -> Said:
    amount, is_plain = form["amount"] and wording.say(form["amount"]), isinstance(form["amount"], Literal)
    ends = ", and".join(f" {key} {wording.say(form[key])}" for key in ("until", "while") if form[key] is not None)
    verb, noun = ("play", "rounds") if form.meaning else ("do this", "times")
    if amount:
        opening = f"{verb} {amount_of(amount, noun) if is_plain else f'as many {noun} as {amount}'}"
        opening = opening.replace("this 2 times", "this twice") + ", but only" * bool(ends)
    else:
        opening = "play rounds" if form.meaning else "repeat" if ends else "do this again and again"
    name = f", counting {wording.say(form['as'])} from 1" if form["as"].name else ""
    return Said(f"{opening}{ends}{name}:", told(form["do"], wording))


def _turns(form: Form, wording: GameWording) -> Said:
    (is_once, is_nested), order = form.meaning, form["order"] and wording.say(form["order"])
    count = "two turns" if order == "there and back" else "one turn"
    parts = [f"each player takes {count}" if is_once else "players take turns", order]
    for key in ("highest_first", "lowest_first"):
        if form[key]:
            parts.append(f"in order of {wording.calling(form['you'], 'them').say(form[key])}, {spaced(key)}")
    if form["from"] or not (form["highest_first"] or form["lowest_first"]):
        parts.append(f"starting with {wording.say(form['from']) if form['from'] else wording.opener}")
    if form["until"]:
        fair = form["finish_round"]
        when = "" if not fair or isinstance(fair, Literal) else f", if {wording.say(fair)}"
        waits = f" (tested only once all have had as many turns{when})" if fair and getattr(fair, "value", 1) else ""
        parts.append(f"until {wording.say(form['until'])}{waits}")
    inner = wording if is_nested else wording.between_turns(is_so=False)
    only = f" You get one only if {wording.say(form['where'])}." if form["where"] else ""
    return Said(f"{', '.join(filter(None, parts))}.{only} On your turn,", told(form["do"], inner))


def _at_once(form: Form, wording: GameWording) -> Said:
    who = wording._several(form["players"], plural=True)
    opening = f"all {who} choose at once and in secret, and then act in turn from {wording.opener}."
    inner = wording if form.meaning else wording.between_turns(is_so=False)
    return Said(f"{opening} For your part,", told((form["menu"],), inner))


def _trigger(form: Form, wording: GameWording) -> Said:
    who, what = (wording.say(each) if each else "" for each in (form["for"], form["about"]))
    amount = "" if form["amount"] == Literal(NUMBER, 0, "0") else f", and the amount is {wording.say(form['amount'])}"
    opening = event_in_english(form.meaning, who or "the game", what, what) + amount
    return Said(f"{opening}. Unless that is cancelled,", told(form["do"], wording)) if form["do"] else Said(opening)


def _create(form: Form, wording: GameWording) -> Said:
    amount, kind = form["amount"], wording.say(form["kind"])
    copies = "a new copy" if getattr(amount, "value", 0) == 1 else amount_of(wording.say(amount), "new copies")
    what = f"a new {kind}" if copies == "a new copy" and isinstance(form["kind"], Literal) else f"{copies} of {kind}"
    if not isinstance(amount, Literal):
        what = f"new copies of {kind}, as many as {wording.say(amount)},"
    return Said(f"add {what}{wording.fill(' to {in}[, {face}]', form)}")


def _lasting(form: Form, wording: GameWording) -> Said:
    event, whose = form.meaning[0], "you" if form["until"] else "a player"
    until = _UNTIL.get((event.name, whose)) or event_in_english(event, whose)
    return Said(f"until {until},", told(form["do"], wording), ", and ")


_UNTIL = {
    ("turn_end", "a player"): "the end of this turn",
    ("round_end", "a player"): "the end of this round",
    ("turn_start", "you"): "your next turn starts",
    ("turn_end", "you"): "you next end a turn",
}


def _ending(form: Form, wording: GameWording) -> Said:
    is_together = wording.holdings and wording.holdings.game.spec.cooperative
    if is_together or form["players"] is None:
        return Said(f"everyone {'wins' if form.word.key == 'win_game' else 'loses'} the game")
    return Said(wording.say(form))


def _carry_out(form: Form, wording: GameWording) -> Said:
    whose = wording.say(form["of"]) if form["of"] else "the rules"
    where = f", if {wording.say(form['where'])}" if form["where"] else ""
    return Said(f"carry out the “{spaced(form.meaning.key)}” text of {whose}{where}")


def _pass_on(form: Form, wording: GameWording) -> Said:
    source, destination = form.meaning
    into = f"'s {destination.english}" * (source is not destination)
    return Said(f"every player passes all that is in their {source.english} {wording.say(form['to'])}{into}")


_STEPS: dict[str, Callable[[Any, GameWording], Any]] = {
    "If": _if,
    "Each": _each,
    "Choice": _choice,
    "Let": _let,
    "Menu": _menu,
    "Once": lambda step, wording: Said("once a turn,", told(step.body, wording)),
    "change": _change,
    "modify": _modifier,
    "alter": _modifier,
    "carry_out": _carry_out,
    "work_out": lambda form, wording: Said(
        f"work out {listed([f'“{spaced(each)}”' for each in sorted(form.meaning)])}:", told(form["do"], wording)
    ),
    "OnceForAll": lambda step, wording: Said("once a turn,", told(step.body, wording)),
    "loop": _loop,
    "turns": _turns,
    "sealed": _at_once,
    "trigger": _trigger,
    "create": _create,
    "lasting": _lasting,
    "win_game": _ending,
    "lose_game": _ending,
    "pass_on": _pass_on,
    "phase": lambda form, wording: Said(f"{spaced(form.meaning)} phase:", told(form["do"], wording)),
    "use": lambda form, wording: Said(
        wording.fill(f"carry out the “on {spaced(form.meaning.name)}” text of {{of}}", form)
    ),
}


def text_in_english(text: Text, wording: GameWording) -> str:
    """What a component does under one key, in sentences."""
    if text.event is None:
        return f"Always: {'; and '.join(clauses(told(text.body, wording)))}."
    is_between_turns = text.event.name.startswith(("game_", "round_"))
    first, *rest = clauses(told(text.body, wording.between_turns(is_between_turns)))
    when = f"{'Before' if text.is_before else 'When'} {_moment(text, wording)}"
    if text.event.name == text.key:  # one of the game's own moments
        when = text.event.english or capital(spaced(text.key))
    sentences = [f"{when}: {first}", *map(capital, rest)]
    return ". ".join(sentences) + "."


def _moment(text: Text, wording: GameWording) -> str:
    assert text.event
    this, it = text.names.get("this"), text.names.get("it")
    things = {"piece": "a piece", "zone": "a zone"}
    if isinstance(it, Variable):
        things["piece" if PIECE.accepts(it.type) else "zone"] = a_or_an(wording.noun(it).noun)
    is_piece = bool(this and PIECE.accepts(this.type))
    if this and text.hears == "own":
        things["piece" if is_piece else "zone"] = this.english
    # Where the text belongs to nobody, `you` is whoever acted.
    is_yours = text.hears == "your" or (text.hears == "own" and (not is_piece or text.event.name in ("play", "roll")))
    is_a_rule = wording.holdings and any(
        text in wording.holdings.book.texts[each] for each in wording.holdings.game.rules
    )
    return event_in_english(text.event, "you" if is_yours or is_a_rule else "a player", **things)
