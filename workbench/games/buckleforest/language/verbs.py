"""What Buckleforest's effects can do."""

import re

from workbench.games.buckleforest.language.nouns import AREA, FACE, TOKEN
from workbench.language.words import ACTION, CONDITION, NUMBER, PLAYER, Default, Parameter, Word

_AMOUNT = Parameter("amount", NUMBER, "1")


def _verb(example: str, english: str, doc: str, *parameters: Parameter, needs: str = "", key: str = "") -> Word:
    """The example starts with the verb's name."""
    name = re.findall(r"\w+", example)[0]
    return Word(name, ACTION, parameters, english, doc, key, needs=needs, example=example)


def _for(*fits: str) -> Parameter:
    return Parameter("for", PLAYER, Default.SUBJECT, many=True, fits=(*fits, "for") if fits else (), acts=True)


def _token(fits: str) -> Parameter:
    return Parameter("token", TOKEN, Default.SUBJECT, many=True, fits=(fits, "token"))


def _area(name: str, fits: str) -> Parameter:
    return Parameter(name, AREA, Default.SUBJECT, many=name != "to", fits=(fits, name))


_ACTIONS = (
    _verb(
        "draw: 2",
        "{for:draw/draws} {amount:token/tokens}",
        "From the deck, as many as exist and fit in the hand.",
        _AMOUNT,
        _for("may_draw"),
    ),
    _verb(
        "take: {choose: token, in: discard, where: neutral}",
        "{for:take/takes} {token} into hand",
        "From anywhere, if it fits in the hand.",
        _token("may_remove"),
        _for("has_hand_room"),
    ),
    _verb(
        "discard: {oldest: token, in: here}", "discard {token}", "To the faceup discard pile.", _token("may_discard")
    ),
    _verb(
        "remove: {random: token, in: discard}",
        "remove {token} from the game",
        "It is shown, and never comes back.",
        _token("may_remove"),
    ),
    _verb(
        "{move: {choose: token, in: here}, to: {choose: area, where: other}}",
        "move {token} to {to}",
        "To an area with room. It keeps its face and placer, goes in last, and does not count as placed. "
        "One from anywhere else arrives facedown, with `you` as its placer.",
        _token("may_move"),
        _area("to", "has_room"),
    ),
    _verb(
        "{swap: this, with: {choose: token, in: table}}",
        "swap {token} with {with}",
        "Two tokens in different areas change areas, each going in last.",
        Parameter("token", TOKEN, Default.SUBJECT, fits=("may_swap", "token")),
        Parameter("with", TOKEN, fits=("may_swap_with", "with", "token")),
    ),
    _verb(
        "{place: {choose: token, in: hand}, to: {choose: area}, face: down}",
        "{for:place/places} {token} in {to} ({face})",
        "As on a turn, so all that follows a placement happens. Write `face: {choose: face}` to let the player pick.",
        _token("may_move"),
        Parameter("to", AREA, Default.SUBJECT, fits=("may_place_in", "to", "for")),
        Parameter("face", FACE, fits=("allows_face", "face", "to")),
        _for(),
    ),
    _verb(
        "put_on_deck: {choose: token, in: hand}",
        "put {token} on top of the deck",
        "It is drawn next.",
        _token("may_remove"),
    ),
    _verb(
        "put_under_deck: {every: token, in: discard}",
        "put {token} under the deck",
        "It is drawn last.",
        _token("may_remove"),
    ),
    _verb("shuffle_deck", "shuffle the deck", "Nobody then knows its order."),
    _verb(
        "turn_up: {every: token, in: here}", "turn up {token}", "Its `on_faceup` does not run.", _token("may_turn_up")
    ),
    _verb("turn_down: this", "turn {token} facedown", "Everyone remembers what it is.", _token("may_turn_down")),
    _verb("turn_over: {random: token, in: table}", "turn over {token}", "Either way.", _token("may_turn")),
    _verb(
        "look: {every: token, in: {hand: next_player}}",
        "{for:look/looks} privately at {token}",
        "The player remembers.",
        _token("may_look"),
        _for(),
    ),
    _verb("show: {top_of_deck: 2}", "show {token} to everyone", "It stays where and as it is.", _token("may_look")),
    _verb("gain: 1", "{for:score/scores} {amount:point/points}", "Added to the game score.", _AMOUNT, _for()),
    _verb(
        "{lose: 1, for: {every: player, most: points}}",
        "{for:lose/loses} {amount:point/points}",
        "A score can fall below 0.",
        _AMOUNT,
        _for(),
    ),
    _verb(
        "swap_points: next_player",
        "{for:swap/swaps} game scores with {with}",
        "Each takes the other's game score.",
        Parameter("with", PLAYER),
        _for(),
    ),
    _verb(
        "use_power: {choose: token, in: here, where: coloured}",
        "{for:use/uses} the text that {token} has for being placed faceup",
        "The `on_faceup` of a faceup token runs where it lies, as if that player had just placed it.",
        _token("may_use_power"),
        _for(),
    ),
    _verb(
        "mark_area: 1",
        "put {amount:mark/marks} on {area}",
        "Marks remember a number, which `area_marks` reads. A negative amount takes some off, down to 0.",
        _AMOUNT,
        _area("area", "on_table"),
    ),
    _verb(
        "mark_player: 1",
        "{for:get/gets} {amount:mark/marks}",
        "The same for a player, read by `player_marks`.",
        _AMOUNT,
        _for(),
    ),
    _verb("skip_turn: next_player", "{for:miss/misses} a turn", "Their next one. Two at once count as one.", _for()),
    _verb("extra_turn", "the active player takes another turn after this one", "At most one for each turn."),
    _verb(
        "draw_area: 1",
        "draw {amount:area/areas}",
        "From the area deck, whatever the limit on the table. Each one's `on_reveal` runs.",
        _AMOUNT,
    ),
    _verb(
        "discard_area: {choose: area, where: other}",
        "discard {area} with its tokens",
        "Nobody scores it. An area cannot be discarded during its own battle.",
        _area("area", "is_idle"),
    ),
    _verb(
        "call_battle: {choose: area, where: adjacent}",
        "call a battle in {area}",
        "It is fought, full or not, once every effect now running has ended.",
        _area("area", "on_table"),
    ),
    _verb(
        "support: {for: instigator, amount: 1}",
        "{for:get/gets} {amount:support/support}",
        "In this battle. Any amount above 0 also makes the player a contender.",
        _AMOUNT,
        _for(),
        needs="count",
        key="give_support",
    ),
    _verb(
        "silence: {newest: token, in: here}",
        "silence {token}",
        "A silenced token's text does nothing, and a wizard's token gives no support.",
        _token("may_silence"),
        needs="battle",
    ),
    _verb(
        "[end_battle, discard: this]",
        "the battle ends with no winner, and the area stays",
        "Its tokens stay, faceup. If the area is still full it is fought over again, so take a token out too.",
        needs="count",
    ),
)

# What a verb can work on. They keep useless options from being offered.
_TESTS = {parameter.fits: verb for verb in _ACTIONS for parameter in verb.parameters if parameter.fits}


def _test(fits: tuple[str, ...], verb: Word) -> Word:
    types = {parameter.name: parameter.type for parameter in verb.parameters}
    return Word(fits[0], CONDITION, tuple(Parameter(name, types[name]) for name in fits[1:]), "", "", hidden=True)


VERBS = (*_ACTIONS, *(_test(fits, verb) for fits, verb in _TESTS.items() if fits[0] not in ("has_room", "on_table")))
