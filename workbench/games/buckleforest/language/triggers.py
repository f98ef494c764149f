"""When each sort of component's text can run, and what it can refer to then."""

from dataclasses import replace
from enum import IntEnum

from workbench.games.buckleforest.language.nouns import AREA, TOKEN
from workbench.language.words import CONDITION, PLAYER, Binding, Host, Slot, Trigger


class When(IntEnum):
    ON_FACEUP = 0
    ON_TURNED_UP = 1
    ON_MOVED = 2
    ON_DISCARD = 3
    ON_REVEAL = 4
    ON_PLACE = 5
    AFTER_FACEUP = 6
    ON_TURN_START = 7
    ON_TURN_END = 8
    ON_GAME_START = 9
    ON_GAME_END = 10
    ON_BATTLE_START = 11
    BEFORE_COUNT = 12
    ON_BATTLE = 13
    ON_WIN = 14
    ON_LOSE = 15
    AFTER_BATTLE = 16


class On(IntEnum):
    TOKEN = 0
    AREA = 1
    WIZARD = 2
    RULE = 3


FACTS = {
    "moment": "when something happens",
    "battle": "during a battle",
    "count": "in a battle, up to the count of support",
    "result": "once a battle has been decided",
}
_AT_A_MOMENT = frozenset({"moment"})
_UP_TO_THE_COUNT = _AT_A_MOMENT | {"battle", "count"}
_AFTER_THE_COUNT = _AT_A_MOMENT | {"battle", "result"}

_YOU = Binding("you", PLAYER, Slot.YOU, "you")
_THIS = Binding("this", TOKEN, Slot.THIS, "this token")
_HERE = Binding("here", AREA, Slot.HERE, "this area")
_THERE = replace(_HERE, english="the area")
_LOSER = Binding("loser", PLAYER, Slot.OTHER, "the loser")
_PLACED = (
    Binding("placed", TOKEN, Slot.OTHER, "the placed token"),
    Binding("placed_faceup", CONDITION, Slot.DETAIL, "the token was placed faceup"),
)


def _trigger(when: When, english: str, *bindings: Binding) -> Trigger:
    facts = (
        _AT_A_MOMENT if when < When.ON_BATTLE_START else _UP_TO_THE_COUNT if when < When.ON_WIN else _AFTER_THE_COUNT
    )
    return Trigger(when.name.lower(), when, english, bindings, facts)


def _always(english: str, *bindings: Binding) -> Trigger:
    return Trigger("always", None, english, bindings, frozenset({"battle"}))


def _you(english: str) -> Binding:
    return replace(_YOU, english=english)


_ITSELF = (_YOU, _THIS, _HERE)


def _happenings(token: str) -> tuple[Trigger, ...]:
    return (
        _trigger(When.ON_FACEUP, f"When {token} is placed faceup", *_ITSELF),
        _trigger(When.ON_TURNED_UP, f"When {token} is turned up outside a battle", *_ITSELF),
        _trigger(When.ON_MOVED, f"When {token} is moved while faceup", *_ITSELF),
        _trigger(When.ON_DISCARD, f"When an effect discards {token} from an area", *_ITSELF),
    )


TOKENS = Host(
    On.TOKEN,
    "token",
    "tokens",
    (
        *_happenings("this"),
        _trigger(When.ON_PLACE, "When another token is placed here", *_ITSELF, *_PLACED),
        _trigger(When.ON_TURN_START, "At the start of every turn", *_ITSELF),
        _trigger(When.ON_TURN_END, "At the end of every turn", *_ITSELF),
        _trigger(When.ON_GAME_END, "When the game ends", *_ITSELF),
        _trigger(When.ON_BATTLE_START, "As a battle begins here", *_ITSELF),
        _trigger(When.BEFORE_COUNT, "In a battle here, before support is counted", *_ITSELF),
        _trigger(When.ON_BATTLE, "In a battle here", *_ITSELF),
        _trigger(When.ON_WIN, "When anyone wins this area", *_ITSELF),
        _trigger(When.ON_LOSE, "For each loser of a battle here", *_ITSELF, _LOSER),
        _trigger(When.AFTER_BATTLE, "After a battle here", *_ITSELF),
        _always("While faceup", *_ITSELF),
    ),
)

_ACTIVE = _you("the active player")
_INSTIGATOR = _you("the instigator")

AREAS = Host(
    On.AREA,
    "area",
    "areas",
    (
        _trigger(When.ON_REVEAL, "When this area is revealed", _ACTIVE, _HERE),
        _trigger(When.ON_PLACE, "When a token is placed here", _you("the placer"), _HERE, *_PLACED),
        _trigger(When.ON_TURN_START, "At the start of every turn", _ACTIVE, _HERE),
        _trigger(When.ON_TURN_END, "At the end of every turn", _ACTIVE, _HERE),
        _trigger(When.ON_GAME_END, "When the game ends", _ACTIVE, _HERE),
        _trigger(When.ON_BATTLE, "As a battle begins here", _INSTIGATOR, _HERE),
        _trigger(When.BEFORE_COUNT, "In a battle here, before support is counted", _INSTIGATOR, _HERE),
        _trigger(When.ON_WIN, "When this area is won", _you("the winner"), _HERE),
        _trigger(When.ON_LOSE, "For each loser of a battle here", _you("the loser"), _HERE, _LOSER),
        _trigger(When.AFTER_BATTLE, "After a battle here", _INSTIGATOR, _HERE),
        _always("Always", _HERE),
    ),
)

# A wizard's text about `this` belongs to each of its tokens. The rest belongs to its player, and is always on.
WIZARDS = Host(
    On.WIZARD,
    "wizard",
    "wizards",
    (
        *_happenings("one of its tokens"),
        _trigger(When.ON_PLACE, "When you place a token", _YOU, _THERE, *_PLACED),
        _trigger(When.ON_TURN_START, "At the start of your turn", _YOU),
        _trigger(When.ON_TURN_END, "At the end of your turn", _YOU),
        _trigger(When.ON_GAME_START, "When the game begins", _YOU),
        _trigger(When.ON_GAME_END, "When the game ends", _YOU),
        _trigger(When.ON_BATTLE_START, "As any battle begins", _YOU, _THERE),
        _trigger(When.BEFORE_COUNT, "In every battle, before support is counted", _YOU, _THERE),
        _trigger(When.ON_BATTLE, "In every battle", _YOU, _THERE),
        _trigger(When.ON_WIN, "When you win a battle", _YOU, _THERE),
        _trigger(When.ON_LOSE, "When you lose a battle", _YOU, _THERE),
        _trigger(When.AFTER_BATTLE, "After every battle", _YOU, _THERE),
        _always("Always", _YOU, replace(_HERE, english="the area being fought over")),
    ),
)

RULES = Host(
    On.RULE,
    "rule",
    "rules",
    (
        _trigger(When.ON_REVEAL, "When an area is revealed", _ACTIVE, _THERE),
        _trigger(When.ON_PLACE, "When a token is placed in an area", _you("the placer"), _THERE, *_PLACED),
        _trigger(
            When.AFTER_FACEUP, "After a token is placed faceup in an area", _you("the placer"), _THERE, _PLACED[0]
        ),
        _trigger(When.ON_TURN_START, "At the start of every turn", _ACTIVE),
        _trigger(When.ON_TURN_END, "At the end of every turn", _ACTIVE),
        _trigger(When.ON_GAME_START, "When the game begins", _ACTIVE),
        _trigger(When.ON_GAME_END, "When the game ends", _ACTIVE),
        _trigger(When.ON_BATTLE_START, "As any battle begins", _INSTIGATOR, _THERE),
        _trigger(When.BEFORE_COUNT, "In every battle, before support is counted", _INSTIGATOR, _THERE),
        _trigger(When.ON_BATTLE, "In every battle", _INSTIGATOR, _THERE),
        _trigger(When.ON_WIN, "When an area is won", _you("the winner"), _THERE),
        _trigger(When.ON_LOSE, "For each loser of a battle", _you("the loser"), _THERE, _LOSER),
        _trigger(When.AFTER_BATTLE, "After every battle", _INSTIGATOR, _THERE),
        _always("Always", replace(_HERE, english="the area being fought over")),
    ),
)
