"""Reads effects back as sentences, so that a designer can see what was understood."""

from collections.abc import Iterable
from dataclasses import replace

from workbench.language.english_values import Wording, starts_with_verb
from workbench.language.syntax import (
    Action,
    Block,
    Call,
    Change,
    Each,
    Effect,
    Either,
    If,
    Let,
    Literal,
    May,
    Modify,
    Once,
    Repeat,
    Require,
    Value,
    walk,
)

_MULTIPLIED = {"0": "0", "2": "doubled", "3": "tripled"}


def effects_in_english(effects: Iterable[Effect]) -> str:
    sentences = [f"{effect.trigger.english}: {_block(effect.body, Wording())}." for effect in effects]
    return " ".join(sentences) or "No effect."


def action_in_english(action: Action) -> str:
    return _action(action, Wording())


def _block(block: Block, wording: Wording) -> str:
    is_standing = any(isinstance(part, Modify) for part in walk(block))
    text, link = "", ""
    for action in block:
        said = _action(action, wording)
        text, link = text + link + said, _link_after(action, said, is_standing)
    return text or "nothing happens"


def _link_after(action: Action, said: str, is_standing: bool) -> str:
    """What comes next must not seem to share this action's condition, or to be repeated with it."""
    link = "; and" if is_standing else "; then"
    if isinstance(action, If | May | Either | Once):
        return f"{link}, in any case, "
    if isinstance(action, Repeat) or (isinstance(action, Each) and said.startswith("for ")):
        return f"{link}, just once, "
    return f"{link} "


def _inner(block: Block, wording: Wording, *, has_rival: bool = False) -> str:
    """A block under another action, bracketed if its end would otherwise be unclear.

    With `has_rival` an "otherwise" or an "or" comes next, which must not seem to belong to anything inside.
    """
    is_long = len(block) > 1 or any(isinstance(action, If) and action.otherwise for action in block)
    is_open = has_rival and any(isinstance(part, If | May | Either) for part in walk(block))
    return f"({_block(block, wording)})" if is_long or is_open else _block(block, wording)


def _action(action: Action, wording: Wording) -> str:
    match action:
        case Call():
            return wording.say(action)
        case If():
            otherwise = f", and otherwise {_inner(action.otherwise, wording)}" if action.otherwise else ""
            then = _inner(action.then, wording, has_rival=bool(otherwise))
            return f"if {wording.say(action.condition)}, {then}{otherwise}"
        case Each():
            return _each(action, wording)
        case May():
            return _may(action, wording)
        case Either():
            options = (
                f"({number}) {_inner(option, wording, has_rival=True)}"
                for number, option in enumerate(action.options, 1)
            )
            chooser = wording.say(action.chooser)
            return f"{chooser} {'pick' if chooser == 'you' else 'picks'} one: {' or '.join(options)}"
        case Let():
            return f"let {wording.say(action.variable)} be {wording.say(action.value)}"
        case Repeat():
            amount = wording.say(action.amount)
            times = f"{amount} times" if isinstance(action.amount, Literal) else f"as many times as {amount}"
            return f"{times}, {_inner(action.body, wording)}"
        case Once():
            return f"once a turn, {_inner(action.body, wording)}"
        case Modify():
            return _modifier(action, wording)
        case Require():
            return wording.say(action.condition)


def _each(action: Each, wording: Wording) -> str:
    things, only = wording.say(action.things), action.body[0] if len(action.body) == 1 else None
    direct = only.target if isinstance(only, Modify) else only
    if isinstance(direct, Call) and action.item in direct.arguments and _mentions(action.body, action.item) == 1:
        return _block(action.body, wording.calling(action.item, things))
    if action.things.many and not things.startswith("each "):
        things = f"each of {things}"
    name = f" ({wording.say(action.item)})" if action.item.name else ""
    return f"for {things}{name}, {_inner(action.body, wording)}"


def _mentions(block: Block, variable: Value) -> int:
    return sum(part is variable for part in walk(block))


def _may(action: May, wording: Wording) -> str:
    chooser, first = wording.say(action.chooser), action.body[0] if action.body else None
    rest = f", and if so, {_inner(action.body[1:], wording)}" if action.body[1:] else ""
    if isinstance(first, Call):
        actors = [value for each, value in zip(first.word.parameters, first.arguments, strict=True) if each.acts]
        if starts_with_verb(first.word.english) and actors == [action.chooser]:
            return wording.fill(first.word.english, first, "may") + rest
        if not first.word.english.startswith(("{", "the ")):
            return f"{chooser} may {replace(wording, actor=action.chooser).say(first)}{rest}"
    return f"if {chooser} so {'wish' if chooser == 'you' else 'wishes'}, {_inner(action.body, wording)}"


def _modifier(action: Modify, wording: Wording) -> str:
    target, value = action.target, action.value
    if target.word.set_english and isinstance(value, Literal):
        return wording.fill(target.word.set_english[value.value], target)
    subject = wording.say(target)
    if action.change == Change.SET:
        return f"{subject} {'exactly when' if target.word.set_english else 'is'} {wording.say(value)}"
    if action.change == Change.MULTIPLY:
        factor = wording.say(value)
        return f"{subject} is {_MULTIPLIED.get(factor, f'multiplied by {factor}')}, after all other changes"
    if isinstance(value, Literal) and value.value < 0:
        return f"{subject} is lowered by {wording.say(replace(value, english=str(-value.value)))}"
    return f"{subject} is raised by {wording.say(value)}"
