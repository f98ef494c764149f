"""What Buckleforest's effects can do."""

from workbench.effects.words import ACTION, CONDITION, NUMBER, PLAYER, Default, Parameter, Word
from workbench.games.buckleforest.language.nouns import AREA, FACE, TOKEN

_AMOUNT = Parameter("amount", NUMBER, "1")


def _verb(name: str, english: str, doc: str, *parameters: Parameter, needs: str = "", key: str = "") -> Word:
    return Word(name, ACTION, parameters, english, doc, key, needs=needs)


def _for(*fits: str) -> Parameter:
    return Parameter("for", PLAYER, Default.SUBJECT, many=True, fits=(*fits, "for") if fits else (), acts=True)


def _token(fits: str) -> Parameter:
    return Parameter("token", TOKEN, Default.SUBJECT, many=True, fits=(fits, "token"))


def _area(name: str, fits: str) -> Parameter:
    return Parameter(name, AREA, Default.SUBJECT, many=name != "to", fits=(fits, name))


_ACTIONS = (
    _verb(
        "draw",
        "{for:draw/draws} {amount:token/tokens}",
        "From the deck, as many as exist and fit in the hand.",
        _AMOUNT,
        _for("may_draw"),
    ),
    _verb(
        "take",
        "{for:take/takes} {token} into hand",
        "From anywhere, if it fits in the hand.",
        _token("may_remove"),
        _for("has_hand_room"),
    ),
    _verb("discard", "discard {token}", "To the faceup discard pile.", _token("may_discard")),
    _verb("remove", "remove {token} from the game", "It is shown, and never comes back.", _token("may_remove")),
    _verb(
        "move",
        "move {token} to {to}",
        "To an area with room. It keeps its face and placer, goes in last, and does not count as placed. "
        "One from a hand or the deck arrives facedown, with the subject player of the trigger as its placer.",
        _token("may_move"),
        _area("to", "has_room"),
    ),
    _verb(
        "swap",
        "swap {token} with {with}",
        "Two tokens in different areas change areas, each going in last.",
        Parameter("token", TOKEN, Default.SUBJECT, fits=("may_swap", "token")),
        Parameter("with", TOKEN, fits=("may_swap_with", "with", "token")),
    ),
    _verb(
        "place",
        "{for:place/places} {token} in {to} ({face})",
        "As on a turn, so all that follows a placement happens. Write `face: {choose: face}` to let the player pick.",
        _token("may_move"),
        _area("to", "has_room"),
        Parameter("face", FACE, fits=("allows_face", "face", "to")),
        _for(),
    ),
    _verb("put_on_deck", "put {token} on top of the deck", "It is drawn next.", _token("may_remove")),
    _verb("put_under_deck", "put {token} under the deck", "It is drawn last.", _token("may_remove")),
    _verb("shuffle_deck", "shuffle the deck", "Nobody then knows its order."),
    _verb("turn_up", "turn up {token}", "Its `on_faceup` does not run.", _token("may_turn_up")),
    _verb("turn_down", "turn {token} facedown", "Everyone remembers what it is.", _token("may_turn_down")),
    _verb("turn_over", "turn over {token}", "Either way.", _token("may_turn")),
    _verb("look", "{for:look/looks} privately at {token}", "The player remembers.", _token("may_look"), _for()),
    _verb("show", "show {token} to everyone", "It stays where and as it is.", _token("may_look")),
    _verb("gain", "{for:score/scores} {amount:point/points}", "Added to the game score.", _AMOUNT, _for()),
    _verb("lose", "{for:lose/loses} {amount:point/points}", "A score can fall below 0.", _AMOUNT, _for()),
    _verb("extra_turn", "the active player takes another turn after this one", "At most one for each turn."),
    _verb(
        "draw_area",
        "draw {amount:area/areas}",
        "From the area deck, whatever the limit on the table. Each one's `on_reveal` runs.",
        _AMOUNT,
    ),
    _verb(
        "discard_area",
        "discard {area} with its tokens",
        "Nobody scores it. An area cannot be discarded during its own battle.",
        _area("area", "is_idle"),
    ),
    _verb(
        "call_battle",
        "call a battle in {area}",
        "It is fought, full or not, once every effect now running has ended.",
        _area("area", "on_table"),
    ),
    _verb(
        "support",
        "{for:get/gets} {amount:support/support}",
        "In this battle. Any amount above 0 also makes the player a contender.",
        _AMOUNT,
        _for(),
        needs="count",
        key="give_support",
    ),
    _verb(
        "silence",
        "silence {token}",
        "A silenced token's text does nothing, and a wizard's token gives no support.",
        _token("may_silence"),
        needs="battle",
    ),
    _verb(
        "end_battle",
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
