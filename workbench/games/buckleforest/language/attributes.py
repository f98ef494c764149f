"""What Buckleforest's effects can ask about. Those with a layer are properties, which `always` can change."""

from workbench.games.buckleforest.language.nouns import (
    AREA,
    FACE,
    FACE_RULE,
    KIND,
    OF_AREA,
    OF_PLAYER,
    OF_TOKEN,
    PLACE,
    ROW,
    TIE_RULE,
    TOKEN,
    WINNING,
    Layer,
)
from workbench.language.words import CONDITION, NUMBER, PLAYER, Default, Parameter, Word

_WHO = Parameter("player", PLAYER, Default.SUBJECT)
_IN_AREA = Parameter("in", AREA, Default.SUBJECT)


def _adjective(name: str, of: Parameter, doc: str) -> Word:
    return Word(name, CONDITION, (of,), f"{{of:are/is}} {name}", doc, adjective=name)


def _permission(name: str, done: str) -> Word:
    return Word(
        name,
        CONDITION,
        (OF_TOKEN,),
        f"{{of:can/can}} be {done}",
        f"Whether effects are allowed to have a token in an area {done}.",
        layer=Layer.STANDING,
        set_english=(f"{{of}} cannot be {done}", f"{{of}} can be {done}"),
    )


_PLACES = (
    Word("tokens_in", TOKEN, (Parameter("in", PLACE, Default.SUBJECT),), "in {in}", "", many=True, hidden=True),
    Word("areas_in", AREA, (Parameter("in", ROW, "table"),), "{in}", "", many=True, hidden=True),
    Word("both_faces", FACE, (), "", "", many=True, hidden=True),
    Word(
        "table",
        PLACE,
        (),
        "the table",
        "Every area, from the left.",
        adjective="on the table",
        example="gain: {count: tokens, in: table, where: facedown}",
    ),
    Word(
        "deck",
        PLACE,
        (),
        "the deck",
        "From the top. It may be empty; see `top_of_deck`.",
        example="look: {first: token, in: deck}",
    ),
    Word(
        "discard",
        PLACE,
        (),
        "the discard pile",
        "From the token discarded first.",
        key="discard_pile",
        example="take: {newest: token, in: discard}",
    ),
    Word(
        "hand",
        PLACE,
        (Parameter("of", PLAYER, Default.SUBJECT, many=True),),
        "{of:'s hand}",
        "A player's hand.",
        example="discard: {random: token, in: {hand: {choose: player, where: other}}}",
    ),
    Word(
        "top_of_deck",
        TOKEN,
        (Parameter("amount", NUMBER, "1"),),
        "the top {amount:token/tokens/token} of the deck",
        "If the deck is short, the discard pile is first shuffled and put under it.",
        many=True,
        needs="moment",
        disturbs=True,
        example="{move: top_of_deck, to: here}",
    ),
)

_OF_TOKENS = (
    _adjective("faceup", OF_TOKEN, "It lies faceup in an area."),
    _adjective("facedown", OF_TOKEN, "It lies facedown in an area. To effects it then has no kind or colour."),
    _adjective("neutral", OF_TOKEN, "It is listed under `tokens`, so is no wizard's own."),
    Word("coloured", CONDITION, (OF_TOKEN,), "{of:are/is} a wizard's", "It is some wizard's own.", adjective="wizard"),
    Word(
        "kind",
        CONDITION,
        (Parameter("id", KIND), OF_TOKEN),
        "{of:are/is} of the kind {id}",
        "It has this id. The id of a token made per wizard covers all its versions.",
        adjective="{id}",
        example="discard: {every: token, in: here, where: {kind: KIND}}",
    ),
    Word(
        "same_kind",
        CONDITION,
        (Parameter("token", TOKEN, "this"), OF_TOKEN),
        "{of:are/is} of the same kind as {token}",
        "The two are copies.",
        example="gain: {count: tokens, in: table, where: same_kind}",
    ),
    Word(
        "colour",
        CONDITION,
        (_WHO, OF_TOKEN),
        "{of:are/is} of {player:'s colour}",
        "It is that wizard's own.",
        example="gain: {count: tokens, in: here, where: {colour: you}}",
    ),
    Word(
        "placed_by",
        CONDITION,
        (_WHO, OF_TOKEN),
        "{of:were/was} placed by {player}",
        "That player put it there.",
        example="take: {every: token, in: here, where: {placed_by: next_player}}",
    ),
    Word(
        "lies_in",
        CONDITION,
        (Parameter("where", PLACE), OF_TOKEN),
        "{of:are/is} in {where}",
        "It is there now.",
        example="{draw: 1, if: {lies_in: here}}",
    ),
    Word(
        "placer",
        PLAYER,
        (OF_TOKEN,),
        "the placer of {of}",
        "Who put it in an area.",
        example="{draw: 1, for: {placer: {oldest: token}}}",
    ),
    Word(
        "its_wizard",
        PLAYER,
        (OF_TOKEN,),
        "the wizard shown on {of}",
        "The player of a wizard's token, or the one that a token made per wizard is for.",
        example="{draw: 1, for: {its_wizard: {oldest: token}}}",
    ),
    Word(
        "order",
        NUMBER,
        (OF_TOKEN,),
        "the position of {of} in its area",
        "1 for the oldest; 0 if in no area.",
        example="turn_up: {every: token, in: table, where: {is: [order, 2]}}",
    ),
    Word(
        "area_of",
        AREA,
        (OF_TOKEN,),
        "the area of {of}",
        "Where it is now, if in an area.",
        example="call_battle: {area_of: {choose: token, in: table}}",
    ),
    Word(
        "strength",
        NUMBER,
        (OF_TOKEN,),
        "the strength of {of}",
        "The support that a wizard's token gives its wizard. A neutral token gives support with `support` instead.",
        layer=Layer.STRENGTH,
        example="{add: 1, to: strength, of: {oldest: token, where: coloured}}",
    ),
    Word(
        "immune",
        CONDITION,
        (OF_TOKEN,),
        "{of:are/is} immune",
        "Other components cannot move, turn, take, discard, silence or change it.",
        adjective="immune",
        layer=Layer.IMMUNITY,
        set_english=("other components can affect {of}", "other components cannot affect {of}"),
    ),
    _permission("can_be_turned", "turned over"),
    _permission("can_be_seen", "looked at"),
    _permission("can_be_moved", "moved"),
    _permission("can_be_removed", "taken or discarded"),
)

_OF_AREAS = (
    Word("capacity", NUMBER, (OF_AREA,), "the capacity of {of}", "At least 1.", layer=Layer.STANDING),
    Word("score", NUMBER, (OF_AREA,), "the score of {of}", "What its winner gains.", layer=Layer.STANDING),
    Word("room", NUMBER, (OF_AREA,), "the number of free places in {of}", "Its capacity less its tokens."),
    Word("has_room", CONDITION, (OF_AREA,), "{of:have/has} room", "It is on the table and not full."),
    Word("on_table", CONDITION, (OF_AREA,), "{of:are/is} on the table", "It has been drawn, and not yet won."),
    _adjective("full", OF_AREA, "It has no free place."),
    _adjective("called", OF_AREA, "Its battle has been called, and not yet begun."),
    Word(
        "adjacent",
        CONDITION,
        (Parameter("area", AREA, "here"), OF_AREA),
        "{of:are/is} next to {area}",
        "Next in the row, on either side.",
        example="turn_up: {choose: token, in: {every: area, where: adjacent}}",
    ),
    Word("column", NUMBER, (OF_AREA,), "the position of {of} in the row", "1 for the leftmost; 0 if not on the table."),
    Word("area_marks", NUMBER, (OF_AREA,), "the number of marks on {of}", "See `mark_area`."),
    Word(
        "left_of",
        AREA,
        (OF_AREA,),
        "the area to the left of {of}",
        "If there is one.",
        example="{move: this, to: left_of}",
    ),
    Word(
        "right_of",
        AREA,
        (OF_AREA,),
        "the area to the right of {of}",
        "If there is one.",
        example="{move: {oldest: token}, to: right_of}",
    ),
    Word(
        "battlefield",
        AREA,
        (),
        "the area being fought over",
        "If a battle is on.",
        example="{if: {is: [battlefield, here]}, then: {add: 2, to: score}}",
    ),
    Word(
        "placing",
        FACE_RULE,
        (OF_AREA,),
        "the way that tokens must be placed in {of}",
        "Which way up tokens may be placed: `any`, `down` or `up`.",
        layer=Layer.STANDING,
        set_english=tuple(
            f"tokens {way} in {{of}}"
            for way in ("may be placed either way up", "must be placed facedown", "must be placed faceup")
        ),
    ),
    Word(
        "wins",
        WINNING,
        (OF_AREA,),
        "the way to win {of}",
        "Whether the contender with the `most` support wins, or the one with the `least`.",
        layer=Layer.VERDICT,
        set_english=tuple(f"the contender with the {way} support wins {{of}}" for way in ("most", "least")),
    ),
    Word(
        "ties",
        TIE_RULE,
        (OF_AREA,),
        "the tie rule of {of}",
        "Who wins on a tie, or with no contender: the `instigator` or `nobody`. Setting it overrides `wins_ties`.",
        layer=Layer.VERDICT,
        set_english=tuple(f"on a tie or with no contender, {who} wins {{of}}" for who in ("the instigator", "nobody")),
    ),
)

_OF_PLAYERS = (
    Word("wizard_player", PLAYER, (Parameter("wizard", NUMBER),), "{wizard}", "", hidden=True),
    Word("points", NUMBER, (OF_PLAYER,), "{of:'s game score}", "Points so far."),
    Word("tiles", NUMBER, (OF_PLAYER,), "the number of areas that {of:have/has} won", "Areas won so far."),
    Word(
        "hand_limit", NUMBER, (OF_PLAYER,), "{of:'s hand limit}", "Lowering it discards nothing.", layer=Layer.STANDING
    ),
    Word("player_marks", NUMBER, (OF_PLAYER,), "{of:'s number of marks}", "See `mark_player`."),
    Word(
        "can_place",
        CONDITION,
        (OF_PLAYER, _IN_AREA),
        "{of:can/can} place tokens in {in}",
        "Whether the area is open to that player. Tokens can still be moved in.",
        layer=Layer.STANDING,
        set_english=("{of} cannot place tokens in {in}", "{of} can place tokens in {in}"),
        example="{set: can_place, of: {every: player, most: points}, to: no}",
    ),
    Word("instigator", PLAYER, (), "the instigator", "The active player, in a battle.", needs="battle"),
    Word("winner", PLAYER, (), "the winner", "Of this battle, if anyone won.", needs="result"),
    Word(
        "contending",
        CONDITION,
        (OF_PLAYER, _IN_AREA),
        "{of:are/is} a contender in {in}",
        "The player has a token of their colour in this battle, or has been given support.",
        needs="battle",
        layer=Layer.VERDICT,
        set_english=("{of:are/is} no contender in {in}", "{of:are/is} a contender in {in}"),
    ),
    Word(
        "support",
        NUMBER,
        (OF_PLAYER, _IN_AREA),
        "{of:'s support} in {in}",
        "As counted so far; 0 outside that area's battle. Raising it makes the player a contender.",
        layer=Layer.SUPPORT,
    ),
    Word(
        "rank",
        NUMBER,
        (OF_PLAYER, _IN_AREA),
        "the number that stands in for {of:'s support} in {in}",
        "What contenders are compared by. It starts as their support.",
        layer=Layer.VERDICT,
        example="{set: rank, of: {every: player}, to: {count: tokens, in: hand}}",
    ),
    Word(
        "wins_ties",
        CONDITION,
        (OF_PLAYER, _IN_AREA),
        "{of:win/wins} ties in {in}",
        "The player wins a tie for first that includes them, unless another tied player does too.",
        layer=Layer.VERDICT,
        set_english=("{of:have/has} no edge in a tie in {in}", "{of:win/wins} any tie for first in {in}"),
    ),
)

ATTRIBUTES = (*_PLACES, *_OF_TOKENS, *_OF_AREAS, *_OF_PLAYERS)
