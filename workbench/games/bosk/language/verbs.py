"""What Bosk's effects can do."""

from workbench.games.bosk.language.nouns import SQUARE
from workbench.language.words import ACTION, NUMBER, PLAYER, Default, Parameter, Word

_AMOUNT = Parameter("amount", NUMBER, "1")
_FOR = Parameter("for", PLAYER, Default.SUBJECT, many=True, acts=True)
_ON = Parameter("on", SQUARE, Default.SUBJECT, many=True, fits=("squirrel_free", "on"))

VERBS = (
    Word(
        "gain",
        ACTION,
        (_AMOUNT, _FOR),
        "{for:score/scores} {amount:point/points}",
        "Added to the score at once.",
        example="gain: 2",
    ),
    Word(
        "lose",
        ACTION,
        (_AMOUNT, _FOR),
        "{for:lose/loses} {amount:point/points}",
        "A score can fall below 0.",
        example="lose: 2",
    ),
    Word(
        "lay",
        ACTION,
        (_ON, _FOR),
        "{for:lay/lays} a leaf on {on}",
        "From the supply, if there is one. It costs nothing, is no part of a path and sets off no trigger. "
        "Only a squirrel stops it.",
        example="lay: {choose: square, where: empty}",
    ),
    Word(
        "clear",
        ACTION,
        (_ON,),
        "return the leaves on {on} to their owners",
        "The whole pile goes back to the supplies, unless a squirrel is on it.",
        example="clear: the_square",
    ),
    Word(
        "take_leaves",
        ACTION,
        (_AMOUNT,),
        "the path gets {amount:more leaf/more leaves}",
        "From the active player's supply into their hand, whatever the tree's `most_leaves`. "
        "A negative number puts some back. It does nothing for a squirrel.",
        needs="path",
        example="take_leaves: 2",
    ),
)
