"""The words that every game shares."""

from workbench.effects.words import ACTION, CONDITION, NAME, NUMBER, PLAYER, THING, Default, Parameter, Type, Word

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


def _form(name: str, result: Type, doc: str, *parameters: Parameter) -> Word:
    return Word(name, result, parameters, "", doc)


def _selector(name: str, doc: str, *parameters: Parameter) -> Word:
    return _form(name, THING, doc, Parameter("what", NAME), *SELECTOR_PARAMETERS, *parameters)


SELECTORS = (
    _selector("every", "All that qualify."),
    _selector("choose", "A player picks. With nothing to pick from, nobody is asked.", _AMOUNT, _BY),
    _selector("first", "The first: oldest in an area, top of a deck, leftmost in a row.", _AMOUNT),
    _selector("last", "The last: newest in an area, bottom of a deck, rightmost in a row.", _AMOUNT),
    _selector("oldest", "The same as `first`.", _AMOUNT),
    _selector("newest", "The same as `last`.", _AMOUNT),
    _selector("random", "Picked by chance.", _AMOUNT),
)

# Forms shape an effect rather than do or measure something, so they have no kernel.
FORMS = (
    *SELECTORS,
    _form(
        "if",
        ACTION,
        "Do something only when a condition holds. `if` may also sit beside any single action.",
        Parameter("condition", CONDITION),
        Parameter("then", ACTION),
        Parameter("else", ACTION, _OPTIONAL),
    ),
    _form("each", ACTION, "Do something for each thing in turn.", _THINGS, _DO, *SELECTOR_PARAMETERS),
    _form("may", ACTION, "A player may decline. What cannot be done is not offered.", _DO, _BY),
    _form("either", ACTION, "A player picks one item of a list to carry out.", Parameter("options", ACTION), _BY),
    _form(
        "let",
        ACTION,
        "Give a name to a number, a condition or things, for the actions that follow.",
        Parameter("name", NAME),
        Parameter("be", THING, many=True),
    ),
    _form("repeat", ACTION, "Do something several times.", Parameter("amount", NUMBER), _DO),
    _form("once_a_turn", ACTION, "Only the first time that a turn reaches this line, for all copies together.", _DO),
    _form(
        "set",
        ACTION,
        "Under `always`: replace a property.",
        Parameter("property", NAME),
        Parameter("to", NUMBER),
    ),
    _form(
        "add",
        ACTION,
        "Under `always`: raise a property, or lower it with a negative number.",
        Parameter("amount", NUMBER),
        Parameter("to", NAME),
    ),
    _form(
        "multiply",
        ACTION,
        "Under `always`: multiply a property, after all setting and adding.",
        Parameter("property", NAME),
        Parameter("by", NUMBER),
    ),
    _form("not", CONDITION, "The opposite.", Parameter("condition", CONDITION)),
    _form("any_of", CONDITION, "At least one of a list holds. A plain list needs all.", Parameter("list", CONDITION)),
    _form("any", CONDITION, "There is at least one.", _THINGS, *SELECTOR_PARAMETERS),
    _form("other", CONDITION, "Under `where`: not `you`, `this` or `here`, or what an outer `each` has reached."),
    _form("count", NUMBER, "How many there are.", _THINGS, *SELECTOR_PARAMETERS),
    _form("total", NUMBER, "A number added up over things.", _VALUE, _OVER),
    _form("highest", NUMBER, "The highest of a number over things; 0 if there are none.", _VALUE, _OVER),
    _form("lowest", NUMBER, "The lowest of a number over things; 0 if there are none.", _VALUE, _OVER),
)


def _pair(name: str, result: Type, english: str, doc: str, key: str = "", operand: Type = NUMBER) -> Word:
    return Word(name, result, (Parameter("left", operand), Parameter("right", operand)), english, doc, key, pair=True)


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
    ),
    Word("turn_number", NUMBER, (), "the number of this turn", "Counts every player's turns, from 1."),
    Word("active_player", PLAYER, (), "the active player", "Whose turn it is."),
    Word("next_player", PLAYER, _OF_PLAYER, "the player after {of}", "The next in seat order."),
    Word("previous_player", PLAYER, _OF_PLAYER, "the player before {of}", "The one before in seat order."),
    Word("seat", NUMBER, _OF_PLAYER, "{of:'s seat number}", "Counts from 1."),
    Word("players", PLAYER, (), "", "In seat order, from the active player.", many=True, hidden=True),
    Word("first_use", CONDITION, (Parameter("line", NUMBER),), "", "Behind `once_a_turn`.", hidden=True),
)
