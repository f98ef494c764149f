"""When each sort of component's text can run, and what it can refer to then."""

from dataclasses import replace
from enum import IntEnum

from workbench.games.bosk.language.nouns import SQUARE, TERRAIN, TILE, TREE
from workbench.language.words import PLAYER, Binding, Host, Slot, Trigger


class When(IntEnum):
    ON_PLANT = 0
    AFTER_SUMMER = 1
    ON_SHED = 2
    ON_LEAF = 3
    ON_COVER = 4
    ON_SQUIRREL = 5
    AFTER_SHED = 6
    ON_WIN = 7
    AFTER_WINTER = 8


class On(IntEnum):
    TERRAIN = 0
    TREE = 1
    TILE = 2
    RULE = 3


FACTS = {"path": "while a tree is shedding"}
_ON_A_PATH = (When.ON_SHED, When.ON_LEAF, When.ON_COVER)

# Each sort of thing has the same slot under every trigger.
_YOU = Binding("you", PLAYER, Slot.YOU, "the player")
_TREE = Binding("the_tree", TREE, Slot.THIS, "the tree")
_THERE = Binding("here", TERRAIN, Slot.HERE, "the terrain")
_TILE = Binding("the_tile", TILE, Slot.OTHER, "the tile")
_SQUARE = Binding("the_square", SQUARE, Slot.DETAIL, "the square")

_OWNER = replace(_YOU, english="you")
_HERE = replace(_THERE, english="this terrain")
_THIS_TREE = replace(_TREE, name="this", english="this tree")
_THIS_TILE = replace(_TILE, name="this", english="this tile")


def _trigger(when: When, english: str, *bindings: Binding) -> Trigger:
    return Trigger(when.name.lower(), when, english, bindings, frozenset({"path"} if when in _ON_A_PATH else ()))


def _steps(where: str, *bindings: Binding) -> tuple[Trigger, ...]:
    return (
        _trigger(When.ON_LEAF, f"When a leaf is laid{where}", *bindings, _SQUARE),
        _trigger(When.ON_COVER, f"When a rival's leaf is covered by a leaf{where}", *bindings, _SQUARE),
        _trigger(When.ON_SQUIRREL, f"When a squirrel lands{where}", *bindings, _SQUARE),
    )


def _for_the_whole_game(*bindings: Binding) -> tuple[Trigger, ...]:
    return (
        _trigger(When.AFTER_SUMMER, "After summer is scored", *bindings),
        _trigger(When.AFTER_WINTER, "After winter is scored", *bindings),
        Trigger("always", None, "Always", bindings),
    )


TERRAINS = Host(
    On.TERRAIN,
    "terrain",
    "terrains",
    (
        _trigger(When.ON_PLANT, "When a tree is planted touching this terrain", _YOU, _HERE, _TREE),
        *_steps(" here", _YOU, _HERE, _TREE, _TILE),
        _trigger(When.ON_WIN, "For each player who leads here in winter", _YOU, _HERE),
        *_for_the_whole_game(_HERE),
    ),
)

TREES = Host(
    On.TREE,
    "tree",
    "trees",
    (
        _trigger(When.ON_PLANT, "When this tree is planted", _OWNER, _THIS_TREE),
        _trigger(When.ON_SHED, "As this tree begins to shed", _OWNER, _THIS_TREE, _TILE),
        *_steps(" from this tree", _OWNER, _THIS_TREE, _TILE, _THERE),
        _trigger(When.AFTER_SHED, "After this tree has shed", _OWNER, _THIS_TREE, _TILE),
        *_for_the_whole_game(_OWNER, _THIS_TREE),
    ),
)

TILES = Host(
    On.TILE,
    "tile",
    "tiles",
    (
        _trigger(When.ON_SHED, "When this tile is played", _OWNER, _THIS_TILE, _TREE),
        *_steps(" with this tile", _OWNER, _THIS_TILE, _TREE, _THERE),
        _trigger(When.AFTER_SHED, "At the end of this tile's turn", _OWNER, _THIS_TILE, _TREE),
        *_for_the_whole_game(_OWNER, _THIS_TILE),
    ),
)

RULES = Host(
    On.RULE,
    "rule",
    "rules",
    (
        _trigger(When.ON_PLANT, "When a tree is planted", _YOU, _TREE),
        _trigger(When.ON_SHED, "As a tree begins to shed", _YOU, _TREE, _TILE),
        *_steps("", _YOU, _TREE, _TILE, _THERE),
        _trigger(When.AFTER_SHED, "After a tree has shed", _YOU, _TREE, _TILE),
        _trigger(When.ON_WIN, "For each player who leads a terrain in winter", _YOU, _THERE),
        *_for_the_whole_game(),
    ),
)
