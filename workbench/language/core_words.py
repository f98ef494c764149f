"""The words that every game shares. Their examples borrow `gain` and `points` from the game."""

from workbench.language.words import ACTION, CONDITION, NAME, NUMBER, PLAYER, THING, Default, Parameter, Type, Word

_OPTIONAL = Default.OPTIONAL

SELECTOR_PARAMETERS = (
    Parameter("in", THING, _OPTIONAL, many=True),
    Parameter("where", CONDITION, _OPTIONAL),
    Parameter("most", NUMBER, _OPTIONAL),
    Parameter("least", NUMBER, _OPTIONAL),
    Parameter("as", NAME, _OPTIONAL),
)
_AMOUNT = Parameter("amount", NUMBER, _OPTIONAL)
_BY = Parameter("by", PLAYER, _OPTIONAL)
_DO = Parameter("do", ACTION)
_THINGS = Parameter("things", THING, many=True)
_OVER = Parameter("over", THING, many=True)
_VALUE = Parameter("value", NUMBER)


def _form(name: str, result: Type, doc: str, example: str, *parameters: Parameter) -> Word:
    return Word(name, result, parameters, "", doc, example=example)


def _selector(name: str, doc: str, *parameters: Parameter) -> Word:
    example = f"{{gain: 1, for: {{{name}: player, where: other}}}}"
    return _form(name, THING, doc, example, Parameter("what", NAME), *SELECTOR_PARAMETERS, *parameters)


SYNONYMS = {"oldest": "first", "newest": "last"}
SELECTORS = (
    _selector("every", "All that qualify."),
    _selector("choose", "A player picks. With nothing to pick from, nobody is asked.", _AMOUNT, _BY),
    _selector("first", "The first: oldest in an area, top of a deck, leftmost in a row. Also `oldest`.", _AMOUNT),
    _selector("last", "The last: newest in an area, bottom of a deck, rightmost in a row. Also `newest`.", _AMOUNT),
    *(_selector(name, f"The same as `{meaning}`.", _AMOUNT) for name, meaning in SYNONYMS.items()),
    _selector("random", "Picked by chance.", _AMOUNT),
)

# Forms shape an effect rather than do or measure something, so they have no kernel.
FORMS = (
    *SELECTORS,
    _form(
        "if",
        ACTION,
        "Do something only when a condition holds. `if` may also sit beside any single action.",
        "{if: {points: you, less_than: 5}, then: {gain: 2}, else: {gain: 1}}",
        Parameter("condition", CONDITION),
        Parameter("then", ACTION),
        Parameter("else", ACTION, _OPTIONAL),
    ),
    _form(
        "each",
        ACTION,
        "Do something for each thing in turn.",
        "{each: player, least: points, do: {gain: 1}}",
        _THINGS,
        _DO,
        *SELECTOR_PARAMETERS,
    ),
    _form("may", ACTION, "A player may decline. What cannot be done is not offered.", "may: {gain: 1}", _DO, _BY),
    _form(
        "either",
        ACTION,
        "A player picks one item of a list to carry out.",
        "either: [gain: 1, {gain: 2, for: {every: player}}]",
        Parameter("options", ACTION),
        _BY,
    ),
    _form(
        "let",
        ACTION,
        "Give a name to a number, a condition or things, for the actions that follow.",
        "[{let: friend, be: {choose: player, where: other}}, {gain: 1, for: friend}]",
        Parameter("name", NAME),
        Parameter("be", THING, many=True),
    ),
    _form(
        "repeat",
        ACTION,
        "Do something several times.",
        "{repeat: 2, do: {gain: 1, for: {random: player}}}",
        Parameter("amount", NUMBER),
        _DO,
    ),
    _form(
        "once_a_turn",
        ACTION,
        "Only the first time that a turn reaches this line, for all copies together.",
        "once_a_turn: {gain: 1}",
        _DO,
    ),
    _form(
        "set",
        ACTION,
        "Under `always`: replace a property.",
        "{set: NUMBER, to: 2}",
        Parameter("property", NAME),
        Parameter("to", NUMBER),
    ),
    _form(
        "add",
        ACTION,
        "Under `always`: raise a property, or lower it with a negative number.",
        "{add: 1, to: NUMBER}",
        Parameter("amount", NUMBER),
        Parameter("to", NAME),
    ),
    _form(
        "multiply",
        ACTION,
        "Under `always`: multiply a property, after all setting and adding.",
        "{multiply: NUMBER, by: 2}",
        Parameter("property", NAME),
        Parameter("by", NUMBER),
    ),
    _form(
        "not", CONDITION, "The opposite.", "{gain: 1, if: {not: {seat: you, is: 1}}}", Parameter("condition", CONDITION)
    ),
    _form(
        "any_of",
        CONDITION,
        "At least one of a list holds. A plain list needs all.",
        "{gain: 1, if: {any_of: [{seat: you, is: 1}, {points: you, is: 0}]}}",
        Parameter("list", CONDITION),
    ),
    _form(
        "any",
        CONDITION,
        "There is at least one.",
        "{gain: 1, if: {any: player, where: {at_least: [points, 10]}}}",
        _THINGS,
        *SELECTOR_PARAMETERS,
    ),
    _form(
        "other",
        CONDITION,
        "Under `where`: not `you`, `this` or `here`, or what an outer `each` has reached.",
        "{gain: 1, for: {every: player, where: other}}",
    ),
    _form(
        "count",
        NUMBER,
        "How many there are.",
        "gain: {count: players, where: {at_least: [points, 10]}}",
        _THINGS,
        *SELECTOR_PARAMETERS,
    ),
    _form("total", NUMBER, "A number added up over things.", "gain: {total: seat, over: players}", _VALUE, _OVER),
    _form(
        "highest",
        NUMBER,
        "The highest of a number over things; 0 if there are none.",
        "gain: {highest: seat, over: {every: player, where: other}}",
        _VALUE,
        _OVER,
    ),
    _form(
        "lowest",
        NUMBER,
        "The lowest of a number over things; 0 if there are none.",
        "gain: {lowest: points, over: players}",
        _VALUE,
        _OVER,
    ),
)


def _pair(name: str, result: Type, english: str, doc: str, key: str = "") -> Word:
    example = f"gain: {{{name}: [seat, 2]}}" if result == NUMBER else f"{{gain: 1, if: {{seat: you, {name}: 2}}}}"
    operands = Parameter("left", NUMBER), Parameter("right", NUMBER)
    return Word(name, result, operands, english, doc, key, pair=True, example=example)


COMPARISONS = (
    _pair("at_least", CONDITION, "{left:are/is} at least {right}", "The same or more."),
    _pair("at_most", CONDITION, "{left:are/is} at most {right}", "The same or less."),
    _pair("more_than", CONDITION, "{left:are/is} more than {right}", "More."),
    _pair("less_than", CONDITION, "{left:are/is} less than {right}", "Less."),
    _pair("is", CONDITION, "{left:are/is} {right}", "The same number or thing.", "equal"),
    _pair("is_not", CONDITION, "{left:are/is} not {right}", "A different number or thing.", "unequal"),
)

_OF_PLAYER = (Parameter("of", PLAYER, Default.SUBJECT),)

CORE_WORDS = (
    *COMPARISONS,
    _pair("plus", NUMBER, "{left} plus {right}", "The sum."),
    _pair("minus", NUMBER, "{left} minus {right}", "The first less the second."),
    _pair("times", NUMBER, "{left} times {right}", "The product."),
    _pair("divide", NUMBER, "{left} divided by {right}, rounded down", "Rounded down. Dividing by 0 gives 0."),
    _pair("larger", NUMBER, "the larger of {left} and {right}", "The larger of two numbers."),
    _pair("smaller", NUMBER, "the smaller of {left} and {right}", "The smaller of two numbers."),
    Word(
        "roll",
        NUMBER,
        (Parameter("sides", NUMBER),),
        "a roll from 1 to {sides}",
        "A die with this many sides.",
        by_chance=True,
        example="{gain: 3, if: {roll: 6, at_least: 5}}",
    ),
    Word("turn_number", NUMBER, (), "the number of this turn", "Counts every player's turns, from 1."),
    Word("active_player", PLAYER, (), "the active player", "Whose turn it is."),
    Word("next_player", PLAYER, _OF_PLAYER, "the player after {of}", "The next in seat order."),
    Word("previous_player", PLAYER, _OF_PLAYER, "the player before {of}", "The one before in seat order."),
    Word("seat", NUMBER, _OF_PLAYER, "{of:'s seat number}", "Counts from 1."),
    Word("players", PLAYER, (), "", "In seat order, from the active player.", many=True, hidden=True),
    Word("first_use", CONDITION, (Parameter("line", NUMBER),), "", "Behind `once_a_turn`.", hidden=True),
)
