"""What Bosk's effects can ask about. Those with a layer are properties, which `always` can change."""

from workbench.games.bosk.language.nouns import (
    DIRECTION,
    OF_PLAYER,
    OF_SQUARE,
    OF_TERRAIN,
    OF_TILE,
    OF_TREE,
    PLACING,
    SQUARE,
    TERRAIN,
    TILE,
    TILE_KIND,
    TREE,
    TREE_KIND,
    WINNING,
    Layer,
)
from workbench.language.words import CONDITION, NUMBER, PLAYER, Default, Parameter, Type, Word

_WHO = Parameter("player", PLAYER, "you")
_IN_TERRAIN = Parameter("in", TERRAIN, Default.SUBJECT)


def _number(name: str, of: Parameter, english: str, doc: str) -> Word:
    return Word(name, NUMBER, (of,), english, doc, layer=Layer.STANDING)


def _switch(name: str, of: Parameter, off: str, on: str, doc: str, usually: bool = True) -> Word:
    example = f"{{set: {name}, to: {'no' if usually else 'yes'}}}"
    return Word(name, CONDITION, (of,), on, doc, layer=Layer.STANDING, set_english=(off, on), example=example)


def _lister(thing: Type) -> Word:
    return Word(thing.lister, thing, (), "", "", many=True, hidden=True)


_OF_TERRAINS = (
    _lister(TERRAIN),
    _number(
        "leaf_cost",
        OF_TERRAIN,
        "the cost in leaves of laying a leaf in {of}",
        "The leaves in hand that one step uses up, before any pile is paid for: 1, the leaf that is laid. "
        "The rest are thrown away. At least 1.",
    ),
    _switch(
        "allows_leaves",
        OF_TERRAIN,
        "no path may enter {of}",
        "paths may enter {of}",
        "Whether a path of leaves may enter it. A squirrel still may.",
    ),
    _switch(
        "allows_covering",
        OF_TERRAIN,
        "leaves may not cover a rival's leaf in {of}",
        "leaves may cover a rival's leaf in {of}",
        "Whether a path may enter a square there with a rival's leaf on top. A squirrel still may.",
    ),
    _switch(
        "allows_squirrels",
        OF_TERRAIN,
        "no squirrel may land in {of}",
        "squirrels may land in {of}",
        "Whether a squirrel may land there. It can always pass over.",
    ),
    Word(
        "payout",
        NUMBER,
        (OF_TERRAIN, Parameter("being", PLACING, "any_placing")),
        "what {of} pays for being {being}",
        "Winter points for being `alone`, `first`, `second`, `tied_first` or `tied_second`. "
        "A modifier without `being` changes all five.",
        layer=Layer.STANDING,
        example="{set: payout, being: first, to: 8}",
    ),
    Word(
        "any_placing",
        PLACING,
        (),
        "in any paid place",
        "All five rows of a payout table.",
        many=True,
        example="{multiply: payout, being: any_placing, by: 2}",
    ),
    Word(
        "wins",
        WINNING,
        (OF_TERRAIN,),
        "the way to win {of}",
        "Whether the player with the `most` strength leads it, or the one with the `least`. Either needs at least 1.",
        layer=Layer.STANDING,
        set_english=tuple(f"among players present in {{of}}, the {way} leads" for way in ("strongest", "weakest")),
    ),
)

_OF_SQUARES = (
    Word("squares_in", SQUARE, (_IN_TERRAIN,), "in {in}", "", many=True, hidden=True),
    Word(
        "terrain_of",
        TERRAIN,
        (OF_SQUARE,),
        "the terrain of {of}",
        "The terrain that a square is part of.",
        example="gain: {strength: you, in: {terrain_of: the_square}}",
    ),
    Word("height", NUMBER, (OF_SQUARE,), "the number of leaves on {of}", "Everyone's, covered or not."),
    Word(
        "holder",
        PLAYER,
        (OF_SQUARE,),
        "the player on top of {of}",
        "Whose leaf or squirrel is on top, if any.",
        example="{gain: 1, for: {holder: the_square}}",
    ),
    Word(
        "held_by",
        CONDITION,
        (_WHO, OF_SQUARE),
        "{of:are/is} held by {player}",
        "Their leaf or squirrel is on top.",
        example="gain: {count: square, where: {held_by: you}}",
    ),
    Word("empty", CONDITION, (OF_SQUARE,), "{of:are/is} empty", "Nothing is on it.", adjective="empty"),
    Word("squirrel_free", CONDITION, (OF_SQUARE,), "{of:are/is} free of squirrels", "No squirrel is on it."),
    Word("on_edge", CONDITION, (OF_SQUARE,), "{of:are/is} on the edge", "It is in the outer ring of the map."),
    Word(
        "adjacent",
        CONDITION,
        (Parameter("other_square", SQUARE, "the_square"), OF_SQUARE),
        "{of:are/is} next to {other_square}",
        "The two squares share a side.",
        example="lay: {choose: square, where: [empty, adjacent]}",
    ),
)

_OF_TREES = (
    _lister(TREE),
    Word(
        "tree_kind",
        CONDITION,
        (Parameter("id", TREE_KIND), OF_TREE),
        "{of:are/is} a {id}",
        "It has this id.",
        example="{gain: 1, if: {tree_kind: KIND, of: this}}",
    ),
    Word("tree_owner", PLAYER, (OF_TREE,), "the owner of {of}", "Whose tree it is."),
    Word(
        "standing", CONDITION, (OF_TREE,), "{of:are/is} standing", "Planted, and not yet removed.", adjective="standing"
    ),
    Word(
        "touches",
        CONDITION,
        (Parameter("ground", TERRAIN, "here"), OF_TREE),
        "{of:touch/touches} {ground}",
        "One of the four squares round its crossing is in that terrain. It still counts once the tree is removed.",
        example="gain: {count: tree, where: touches}",
    ),
    Word(
        "squares_around",
        SQUARE,
        (OF_TREE,),
        "the squares around {of}",
        "The four that it touches; none before it is planted.",
        many=True,
        example="lay: {choose: square, in: squares_around}",
    ),
    Word("tree_value", NUMBER, (OF_TREE,), "the value of {of}", "As printed. It decides in which round it may shed."),
    _number("summer_value", OF_TREE, "the summer value of {of}", "What it adds to its two trails. At first its value."),
    _number(
        "most_leaves",
        OF_TREE,
        "the most leaves that {of} can shed",
        "No tile takes more leaves than this for it, counting those then thrown away. At first there is no limit.",
    ),
)

_OF_TILES = (
    _lister(TILE),
    Word(
        "tile_kind",
        CONDITION,
        (Parameter("id", TILE_KIND), OF_TILE),
        "{of:are/is} a {id}",
        "It has this id.",
        example="{gain: 1, if: {tile_kind: KIND, of: this}}",
    ),
    Word("tile_owner", PLAYER, (OF_TILE,), "the owner of {of}", "Whose tile it is."),
    Word("played", CONDITION, (OF_TILE,), "{of:are/is} played", "In this turn or an earlier one.", adjective="played"),
    _number("tile_number", OF_TILE, "the number of {of}", "The lowest played leads the next round."),
    _number("leaves", OF_TILE, "the number of leaves that {of} takes", "From the supply. At first its printed number."),
    _number("reach", OF_TILE, "the reach of the squirrel of {of}", "The most steps that its squirrel can go."),
    _switch(
        "places_squirrel",
        OF_TILE,
        "{of} lays leaves, not a squirrel",
        "{of} places a squirrel",
        "Whether it places a squirrel in place of leaves. Each such tile brings its own squirrel.",
        usually=False,
    ),
)

_OF_PLAYERS = (
    Word("points", NUMBER, (OF_PLAYER,), "{of:'s score}", "Points so far."),
    Word("supply", NUMBER, (OF_PLAYER,), "the number of leaves in {of:'s supply}", "Not on the board or in hand."),
    Word(
        "strength",
        NUMBER,
        (OF_PLAYER, _IN_TERRAIN),
        "{of:'s strength} in {in}",
        "What winter compares. At first the number of squares there with the player's leaf or squirrel on top.",
        layer=Layer.STRENGTH,
        example="{add: 1, to: strength, of: {every: player}}",
    ),
    Word("leaves_in_hand", NUMBER, (), "the number of leaves in hand", "Taken for this path, and not yet used."),
    Word("round_number", NUMBER, (), "the number of the round", "Of autumn, from 1; 0 until the wind is chosen."),
    Word(
        "wind_is",
        CONDITION,
        (Parameter("toward", DIRECTION),),
        "the wind blows {toward}",
        "Toward `north`, `east`, `south` or `west`. None holds until the wind is chosen.",
        example="{gain: 1, if: {wind_is: north}}",
    ),
)

ATTRIBUTES = (*_OF_TERRAINS, *_OF_SQUARES, *_OF_TREES, *_OF_TILES, *_OF_PLAYERS)
