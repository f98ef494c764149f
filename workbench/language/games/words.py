"""The built-in words of a game. The checker, the English, the compiler and the reference all read these.

In English, `{to}` is an option, and a part in square brackets is left out if its options are.
"""

from workbench.language.core_words import CORE_WORDS
from workbench.language.games.forms import ANY, COUNTER, DIE, LABEL, PIECE, SPACE, ZONE
from workbench.language.words import ACTION, CONDITION, NAME, NUMBER, PLAYER, Default, Parameter, Type, Word

NEAREST, OPTIONAL = Default.SUBJECT, Default.OPTIONAL
FACE = Type("way up", options=(("up", "faceup"), ("down", "facedown")))
END = Type("end", options=(("bottom", "bottom"), ("top", "top")))
ORDER = Type(
    "order", options=(("clockwise", "clockwise"), ("anticlockwise", "anticlockwise"), ("snake", "there and back"))
)
ENDING = Type("ending", options=(("finished", "finished"), ("stalled", "as stalled"), ("capped", "as cut off")))
LAST_STAGE = 3  # of modifiers, after each `Change`
WAY = Type("way", options=(("left", "to the next player"), ("right", "to the previous player")))

# No counter, zone or attribute may have one of these names.
OPTION_NAMES: tuple[str, ...] = ("for", "of", "to", "from", "in", "by", "as", "at", "be", "do", "if", "then", "else")
OPTION_NAMES += ("amount", "where", "most", "least", "until", "over", "you", "this", "here", "it", "actor")
OPTION_NAMES += ("yes", "no", "none")

GROUPS: dict[str, list[Word]] = {}
_P = Parameter


def _word(
    group: str, name: str, result: Type, english: str, doc: str, example: str, *options: _P, **more: object
) -> Word:
    word = Word(name, result, options, english, doc, example=example, **more)  # type: ignore[arg-type]
    GROUPS.setdefault(group, []).append(word)
    return word


def _action(group: str, name: str, english: str, doc: str, example: str, *options: _P) -> Word:
    return _word(group, name, ACTION, english, doc, example, *options)


def _hidden(name: str, result: Type, english: str, *options: _P, many: bool = False) -> Word:
    return Word(name, result, options, english, "", many=many, hidden=True)


_PLAYER, _PIECE, _ZONE, _SPACE = (_P("of", type_, NEAREST) for type_ in (PLAYER, PIECE, ZONE, SPACE))
_PIECES, _PLAYERS = _P("pieces", PIECE, NEAREST, many=True), _P("players", PLAYER, NEAREST, many=True)
_AMOUNT, _DO, _ACTOR = _P("amount", NUMBER), _P("do", ACTION), _P("for", PLAYER, NEAREST)
_MAYBE_ACTOR = _P("for", PLAYER, "nearest, if any")
_TO = _P("to", ZONE)
_MANNER = (_P("face", FACE, OPTIONAL), _P("at", END, OPTIONAL))
_OF_COUNTER = _P("of", COUNTER, "points")
SELECTING = (
    _P("in", ANY, OPTIONAL),
    _P("among", ANY, OPTIONAL),
    _P("where", CONDITION, OPTIONAL),
    _P("prefer", CONDITION, OPTIONAL),
    _P("while", CONDITION, OPTIONAL),
    _P("most", NUMBER, OPTIONAL),
    _P("least", NUMBER, OPTIONAL),
    _P("highest_first", NUMBER, OPTIONAL),
    _P("lowest_first", NUMBER, OPTIONAL),
    _P("from", ANY, OPTIONAL),
    _P("to", NUMBER, OPTIONAL),
    _P("as", NAME, OPTIONAL),
)
_WHAT, _HOW_MANY = _P("what", ANY), _P("amount", NUMBER, OPTIONAL)
_CHOOSING = (_HOW_MANY, _P("up_to", NUMBER, OPTIONAL), _P("by", PLAYER, OPTIONAL), _P("secretly", CONDITION, OPTIONAL))
_LAST = _P("last", CONDITION, OPTIONAL)
_COUNTED = _P("counted", CONDITION, OPTIONAL)
_TURNS = (
    _P("from", PLAYER, OPTIONAL),
    _P("order", ORDER, OPTIONAL),
    _P("highest_first", NUMBER, OPTIONAL),
    _P("lowest_first", NUMBER, OPTIONAL),
    _P("where", CONDITION, OPTIONAL),
    _P("until", CONDITION, OPTIONAL),
    _P("finish_round", CONDITION, OPTIONAL),
    _P("otherwise", ACTION, OPTIONAL),
    _COUNTED,
)
_REPEATING = (_P("until", CONDITION, OPTIONAL), _P("while", CONDITION, OPTIONAL), _P("as", NAME, OPTIONAL))

# fmt: off
_G = "Flow"
_action(_G, "take_turns", "", "Players take turns until `until` holds, all drop out, or the game ends.",
        "{take_turns: [work, buy], until: {empty: deck}}", _DO, *_TURNS)
_action(_G, "one_turn_each", "", "Each player takes one turn, or two with `order: snake`.",
        "{one_turn_each: [work], lowest_first: points}", _DO, *_TURNS)
_action(_G, "at_once", "", "All players choose in secret. Then each one's steps are carried out, in turn.",
        "at_once: [work, buy]", _DO, _P("where", CONDITION, OPTIONAL), _P("otherwise", ACTION, OPTIONAL), _COUNTED)
_action(_G, "one_of", "", "A player takes one of these actions, from among those that are possible.",
        "{one_of: [buy], otherwise: {gain: 1}}", _P("actions", NAME), _P("by", PLAYER, NEAREST),
        _P("otherwise", ACTION, OPTIONAL))
_action(_G, "rounds", "", "So many rounds, or rounds `until` a condition holds. They count in `round_number`.",
        "{rounds: 3, do: {one_turn_each: [work]}}", _HOW_MANY, _DO, *_REPEATING)
_action(_G, "phase", "", "Names some steps, for replays, `end_phase` and triggers such as `on_harvest_end`.",
        "{phase: harvest, do: {gain: 1}}", _P("name", NAME), _DO)
_action(_G, "stop", "stop the nearest run of turns, rounds or repeats",
        "Leaves the nearest `repeat`, `rounds`, `take_turns` or `one_turn_each`.", "stop")
_action(_G, "end_turn", "the turn ends", "Skips the rest of the turn.", "end_turn")
_action(_G, "end_round", "the round ends", "Skips the rest of the round.", "end_round")
_action(_G, "end_phase", "the phase ends", "Skips the rest of the phase.", "end_phase")
_action(_G, "end_game", "the game ends[, {how}]",
        "The scores decide who has won. Reports count the games that did not finish.",
        "end_game", _P("how", ENDING, OPTIONAL))
_action(_G, "win_game", "[{players:win/wins} the game]", "Ends the game, whatever the scores. Teams win together.",
        "win_game", _P("players", PLAYER, "nearest, if any", many=True))
_action(_G, "lose_game", "[{players:lose/loses} the game]", "Ends the game, which all the others win.",
        "lose_game", _P("players", PLAYER, "nearest, if any", many=True))
_action(_G, "eliminate", "{players:are/is} out of the game", "The last player or team left wins.",
        "eliminate: next_player", _PLAYERS)
_action(_G, "drop_out", "{players:take/takes} no more of these turns",
        "Passes for the rest of the nearest `take_turns`.",
        "drop_out", _PLAYERS)
_action(_G, "go_next", "{player:go/goes} next", "Gives a player the next turn.", "{go_next: you, if: {roll: 6, is: 6}}",
        _P("player", PLAYER, NEAREST))
_action(_G, "skip", "{players:miss/misses} a turn", "A player misses their next turn.", "skip: next_player", _PLAYERS)
_action(_G, "reverse_order", "the order of play is reversed", "Turns, and `next_player`, go the other way round.",
        "reverse_order")

_G = "Shaping steps"
_action(_G, "if", "", "Steps for when a condition holds. `if` may also sit beside any one step.",
        "{if: {empty: deck}, then: {gain: 2}, else: {gain: 1}}", _P("condition", CONDITION), _P("then", ACTION),
        _P("else", ACTION, OPTIONAL))
_action(_G, "each", "", "Steps for each thing in turn.", "{each: player, least: points, do: {gain: 1}}", _WHAT, _DO,
        *SELECTING)
_action(_G, "repeat", "", "Steps so many times, or `until` or `while` a condition holds.",
        "{repeat: 2, do: {draw: 1}}", _HOW_MANY, _DO, *_REPEATING)
_action(_G, "choose", "", "A player picks. With nothing to pick from, the rest of the list is skipped.",
        "[{choose: card, in: hand}, discard]", _WHAT, *SELECTING, *_CHOOSING)
_action(_G, "may", "", "A player may decline. What is not possible is not offered.",
        "may: [{pay: {coins: 1}}, draw: 1]",
        _DO, _P("by", PLAYER, NEAREST))
_action(_G, "either", "", "A player picks one item of a list, or one of some named lists.",
        "either: {money: {gain: {coins: 2}}, cards: {draw: 1}}", _P("options", ACTION), _P("by", PLAYER, NEAREST))
_action(_G, "require", "go on only if {condition}",
        "Unless this holds, the rest of the list is skipped, or not offered.",
        "[require: {coins: you, at_least: 5}, gain: 1]", _P("condition", CONDITION))
_action(_G, "let", "", "Names a value for the rest of the list. `set`, `gain` and `lose` can change it.",
        "[{let: luck, be: {roll: 6}}, gain: luck]", _P("name", NAME), _P("be", ANY))
_action(_G, "once_a_turn", "", "Only the first time that a turn reaches this line, for each copy or `for_all`.",
        "once_a_turn: {gain: 1}", _DO, _P("for_all", CONDITION, OPTIONAL))
_action(_G, "nothing", "do nothing", "For an action that passes.", "nothing")

_G = "Counters"
_action(_G, "gain", "", "Raises a counter: `points`, unless you name another.", "gain: {coins: 2}", _AMOUNT,
        _OF_COUNTER)
_action(_G, "lose", "", "Lowers a counter, as far as its `min`.", "{lose: 2, of: coins, for: next_player}", _AMOUNT,
        _OF_COUNTER)
_action(_G, "pay", "",
        "A cost, `to` a player or a counter if you like. Unless it can be paid, the rest is skipped or not offered.",
        "{pay: {coins: 3}, to: next_player}", _AMOUNT, _OF_COUNTER, _P("to", PLAYER, OPTIONAL))
_action(_G, "set", "", "Changes a counter, or a piece's `owner` or `shows`. Under `always`, replaces a property.",
        "{set: first_player, to: you}", _P("what", COUNTER), _P("to", ANY), _P("of", ANY, OPTIONAL), _LAST)

_G = "Moving pieces"
_action(_G, "move", "move {pieces} to [the {at} of ]{to}[, {face}]",
        "To the bottom, or the end of a row, if there is room.",
        "{move: {first: card, in: deck}, to: hand}", _PIECES, _TO, *_MANNER)
_action(_G, "draw", "draw {amount:pieces} from {from} to [the {at} of ]{to}[, {face}]",
        "From the top. It stops when there are no more.",
        "draw: 2", _P("amount", NUMBER, "1"), _P("from", ZONE, "deck"), _P("to", ZONE, "hand"), *_MANNER)
_action(_G, "discard", "move {pieces} to {to}", "Moves pieces to the zone called `discard`.",
        "discard: {random: card, in: hand}", _PIECES, _P("to", ZONE, "discard"))
_action(_G, "play", "play {pieces}[ to {to}]",
        "Moves a piece, shows it, and runs its `on_play` unless that is cancelled.",
        "{play: {choose: card, in: hand}, to: stall}", _PIECES, _P("to", ZONE, OPTIONAL), _ACTOR)
_action(_G, "shuffle", "shuffle {zones}", "Those who cannot see into the zone lose track of its pieces.",
        "shuffle: deck", _P("zones", ZONE, NEAREST, many=True))
_action(_G, "swap", "swap {one} with {with}", "Two pieces change places, or two zones their contents.",
        "{swap: hand, with: {hand: next_player}}", _P("one", ANY), _P("with", ANY))
_action(_G, "pass_on", "", "Every player hands all that is in one of their zones to a neighbour.",
        "{pass_on: hand, to: left}", _P("zone", NAME), _P("to", WAY, "left"), _P("into", NAME, OPTIONAL))
_action(_G, "look", "{for:look/looks} at {pieces}", "The player knows them until they are shuffled or mixed up.",
        "look: {first: card, in: deck, amount: 3}", _PIECES, _ACTOR)
_action(_G, "reveal", "show {pieces} to everyone", "They stay where they are.", "reveal: hand", _PIECES)
_action(_G, "turn", "turn {pieces} {face}", "A faceup piece is seen by all. A facedown one has no text at work.",
        "{turn: {first: card, in: stall}, face: down}", _PIECES, _P("face", FACE))
_action(_G, "create", "", "Makes pieces that were not in the game.",
        "{create: camel, in: hand}", _P("kind", LABEL), _P("in", ZONE, NEAREST), _P("amount", NUMBER, "1"),
        _P("face", FACE, OPTIONAL), _MAYBE_ACTOR)
_action(_G, "destroy", "remove {pieces} from the game", "Takes pieces out of the game for good.",
        "destroy: {choose: card, in: hand}", _PIECES, _MAYBE_ACTOR)
_action(_G, "roll", "roll {dice}", "Each die then `shows` a face.", "roll: {every: die}",
        _P("dice", DIE, NEAREST, many=True), _MAYBE_ACTOR)
_action(_G, "copy", "{onto:become/becomes} a copy of {piece}",
        "A piece takes another's attributes and text, until it is moved to a zone that is not in play.",
        "{copy: {last: card, in: discard}, onto: {first: card, in: stall}}", _P("piece", PIECE, NEAREST),
        _P("onto", PIECE, "this"))

_G = "Events and modifiers"
_action(_G, "trigger", "", "One of the game's own `triggers` happens. Its `do` can be cancelled.",
        "{trigger: raid, amount: 2, do: {gain: how_many}}", _P("name", NAME), _P("about", ANY, OPTIONAL),
        _P("amount", NUMBER, "0"), _P("do", ACTION, OPTIONAL), _MAYBE_ACTOR)
_action(_G, "use", "", "Runs one trigger of a piece or space, as if it were yours.",
        "{use: on_play, of: {last: card, in: discard}}", _P("trigger", NAME), _P("of", ANY, OPTIONAL), _ACTOR)
_action(_G, "cancel", "cancel that", "Under a `before_` trigger: it does not happen.", "cancel")
_action(_G, "lasting", "", "Modifiers that hold `until` an event: `turn_end`, unless you name another.",
        "{lasting: {add: -1, to: cost, for: you}, until: your_turn_start}", _DO, _P("until", NAME, "turn_end"))
_action(_G, "add", "", "Under `always`: raises a property, or lowers it with a negative number.",
        "lasting: {add: 1, to: vp, of: {every: card, in: stall}}", _AMOUNT, _P("to", COUNTER), _P("of", ANY, OPTIONAL),
        _LAST)
_action(_G, "multiply", "", "Under `always`: multiplies a property, after all setting and adding.",
        "lasting: {multiply: vp, by: 2, for: you}", _P("what", COUNTER), _P("by", NUMBER), _P("of", ANY, OPTIONAL),
        _LAST)

_G = "Building a vocabulary"
_action(_G, "basic", "", "A step as the language means it, where the game has a word of the same name.",
        "basic: {draw: 1}", _P("step", ACTION))
_word(_G, "basic", ANY, "", "The same for a value.", "gain: {basic: coins}", _P("word", ANY), key="basic_value")
_word(_G, "nearest", ANY, "", "The closest thing of a sort.", "{gain: 1, for: {nearest: player}}", _P("what", NAME))
_action(_G, "say", "", "A line of a replay, for all. It can name the `{player}`, and an `{amount}` or a `{space}`.",
        "{say: '{player} has {amount} coins.', amount: coins}", _P("text", NAME), _P("amount", NUMBER, OPTIONAL),
        _P("space", SPACE, OPTIONAL), _MAYBE_ACTOR)
_action(_G, "carry_out", "", "Runs the text that things, players' roles or the `rules` have under a moment.",
        "{carry_out: on_sale, of: stall}", _P("moment", NAME), _P("of", ANY), _P("by", PLAYER, OPTIONAL),
        _P("where", CONDITION, OPTIONAL), _P("with", ANY, OPTIONAL))
_action(_G, "work_out", "", "Does the steps for each kind of change that `always` makes to these words.",
        "{work_out: toll, do: {carry_out: always, of: stall}}", _P("words", NAME), _DO)
_word(_G, "any_modifier", CONDITION, "", "Some component changes one of these words. The test is free.",
      "{gain: 1, if: {any_modifier: toll}}", _P("words", NAME))
_word(_G, "any_text", CONDITION, "", "Some component has text under a moment. That too is free.",
      "{gain: 1, if: {any_text: on_sale, on: card}}", _P("moment", NAME), _P("on", NAME, OPTIONAL))
_word(_G, "has_text", CONDITION, "", "A piece has text under a moment.",
      "gain: {count: cards, in: stall, where: {has_text: on_sale}}", _P("moment", NAME), _PIECE)
_word(_G, "its_space", SPACE, "the space of {of}", "The space that the same entry of a sort makes.",
      "gain: {count: cards, in: {its_space: {first: hand}}}", _P("of", PIECE, NEAREST, many=True))
_word(_G, "its_player", PLAYER, "the player whom {of} is for", "Whoever has the role that brings it into the game.",
      "{gain: 1, for: {its_player: {first: hand}}}", _PIECE)

_G = "Picking things"
_word(_G, "every", ANY, "", "All that qualify.", "discard: {every: card, in: hand, where: spice}", _WHAT, *SELECTING)
_word(_G, "choose", ANY, "", "A player picks, within another step.", "discard: {choose: card, in: hand}", _WHAT,
      *SELECTING, *_CHOOSING)
for _name, _doc in (
    ("first", "The top of a deck, the oldest in a row, or the player whose turn it is."),
    ("last", "The bottom of a deck, or the newest in a row or a discard pile."),
    ("oldest", "The same as `first`."),
    ("newest", "The same as `last`."),
    ("random", "Picked by chance."),
):
    _word(_G, _name, ANY, "", _doc, f"discard: {{{_name}: card, in: hand}}", _WHAT, *SELECTING, _HOW_MANY)

_G = "Numbers"
_word(_G, "count", NUMBER, "", "How many there are.", "gain: {count: cards, in: hand}", _WHAT, *SELECTING)
for _name, _doc in (
    ("total", "A number added up over things."),
    ("highest", "The highest of a number over things, or 0."),
    ("lowest", "The lowest of a number over things, or 0."),
    ("different", "How many different values an attribute has among things, not counting none."),
):
    _word(_G, _name, NUMBER, "", _doc, f"gain: {{{_name}: cost, in: stall}}", _P("value", NUMBER),
          _P("over", ANY, OPTIONAL), *SELECTING)
_word(_G, "roll", NUMBER, "a roll from 1 to {sides}", "A die with so many sides.", "gain: {roll: 6}",
      _P("sides", NUMBER), by_chance=True, key="roll_number")
_word(_G, "remainder", NUMBER, "the remainder of {left} divided by {right}", "0 or 1 for a division by 2.",
      "gain: {remainder: [turn_number, 2]}", _P("left", NUMBER), _P("right", NUMBER), pair=True)
_word(_G, "by_players", NUMBER, "", "A number for each number of players.", "draw: {by_players: {2: 7, 3-4: 5}}",
      _P("numbers", NAME))
_word(_G, "from_table", NUMBER, "", "The item of a list at a place from 1. Before it is 0, and after it the last.",
      "gain: {from_table: [1, 3, 6, 10], at: {count: stall}}", _P("numbers", NAME), _P("at", NUMBER))
_word(_G, "player_count", NUMBER, "the number of players", "How many began the game.", "gain: player_count")
_word(_G, "turn_number", NUMBER, "the turn number", "Counts every player's turns, from 1.", "gain: turn_number")
_word(_G, "round_number", NUMBER, "the round number", "Counts from 1.", "gain: round_number")
_word(_G, "score", NUMBER, "{of:'s score}", "All the parts of the scoring together.",
      "gain: {highest: score, over: players}",
      _PLAYER)
_word(_G, "seat", NUMBER, "{of:'s seat number}", "Counts from 1.", "gain: seat", _PLAYER)
_word(_G, "room", NUMBER, "the free room in {of}", "How many more pieces a zone holds.", "gain: {room: market}", _ZONE)
_word(_G, "position", NUMBER, "{of:'s place in its zone}", "Counts from 1 at the top, or the oldest.",
      "gain: {position: {last: card, in: market}}", _PIECE)
_word(_G, "shows", NUMBER, "what {of} shows", "The face of a die.", "gain: {total: shows, over: dice}", _PIECE)

_G = "Conditions"
_word(_G, "any", CONDITION, "", "There is at least one.", "require: {any: card, in: hand, where: spice}", _WHAT,
      *SELECTING)
_word(_G, "not", CONDITION, "", "The opposite.", "require: {not: {empty: hand}}", _P("condition", CONDITION))
_word(_G, "any_of", CONDITION, "", "At least one of a list holds. A plain list needs all.",
      "require: {any_of: [{empty: hand}, {coins: 0}]}", _P("list", CONDITION))
_word(_G, "other", CONDITION, "", "Under `where`: not `you` or `this`, or what an outer `each` has reached.",
      "{gain: 1, for: {every: player, where: other}}")
_word(_G, "empty", CONDITION, "{of:are/is} empty", "It holds no piece.", "require: {empty: hand}",
      _P("of", ZONE, NEAREST, many=True), adjective="empty")
_word(_G, "full", CONDITION, "{of:are/is} full", "It holds as many as its `size`.", "require: {full: market}",
      _P("of", ZONE, NEAREST, many=True), adjective="full")
_word(_G, "inside", CONDITION, "{of:are/is} in {zones}", "A piece lies in a zone, or in one of several.",
      "gain: {count: cards, where: {inside: stall}}", _P("zones", ZONE, many=True), _PIECE)
_word(_G, "faceup", CONDITION, "{of:are/is} faceup", "It lies so that everyone can see it.",
      "gain: {count: cards, in: stall, where: faceup}", _PIECE, adjective="faceup")
_word(_G, "same", CONDITION, "", "Two things have the same value of an attribute.",
      "gain: {count: cards, in: hand, where: {same: cost, as: {first: market}}}", _P("value", ANY), _P("as", ANY))
_word(_G, "is_a", CONDITION, "{of:are/is} {name}", "A piece has this id, tag or value. A name alone says the same.",
      "gain: {count: cards, in: hand, where: {is_a: spice}}", _P("name", LABEL), _PIECE)
_word(_G, "is_one_of", CONDITION, "{of:are/is} one of {things}", "A thing is in a list.",
      "require: {is_one_of: [you, next_player], of: active_player}", _P("things", ANY), _P("of", ANY, OPTIONAL))
_word(_G, "dropped_out", CONDITION, "{of:are/is} sitting these turns out", "See `drop_out`.",
      "require: {dropped_out: next_player}",
      _PLAYER)
_word(_G, "eliminated", CONDITION, "{of:are/is} out of the game", "Such a player is left out of `every: player`.",
      "require: {eliminated: first_player}", _PLAYER)

_G = "Players, pieces and names"
_word(_G, "active_player", PLAYER, "the active player", "Whose turn it is, or last was.",
      "{gain: 1, for: active_player}")
_word(_G, "next_player", PLAYER, "the player after {of}", "In the order of play.", "{gain: 1, for: next_player}",
      _PLAYER)
_word(_G, "previous_player", PLAYER, "the player before {of}", "In the order of play.",
      "{gain: 1, for: previous_player}", _PLAYER)
_word(_G, "player_in_seat", PLAYER, "the player in seat {seat}", "Counts from 1.",
      "{gain: 1, for: {player_in_seat: 2}}",
      _P("seat", NUMBER))
_word(_G, "owner", PLAYER, "{of:'s owner}", "Whose zone it was last in, or who played or made it.",
      "{gain: 1, for: {owner: {last: discard}}}", _P("of", PIECE, NEAREST, many=True))
_word(_G, "location", ZONE, "the place where {of} lies", "The zone or space that a piece is in.",
      "shuffle: {location: {first: camel}}", _P("of", PIECE, NEAREST, many=True))
_word(_G, "anywhere", ZONE, "any zone", "Every zone and space.", "gain: {count: camel, in: anywhere}", many=True)
_word(_G, "in_play", ZONE, "play", "The zones that are `in_play`.", "gain: {count: cards, in: in_play}", many=True)
_word(_G, "kind", LABEL, "{of:'s kind}", "A piece's id.", "{create: {kind: {first: market}}, in: hand}", _PIECE)
_word(_G, "role", LABEL, "{of:'s role}", "The id of a player's role.", "require: {role: trader}", _PLAYER)
_word(_G, "difficulty", LABEL, "the difficulty", "One of the game's `difficulties`.", "require: {difficulty: hard}")
_word(_G, "value_of", ANY, "", "Works a value out with something as the nearest thing.",
      "gain: {value_of: coins, with: next_player}", _P("value", ANY), _P("with", ANY))
_word(_G, "if", ANY, "", "One of two values.",
      "gain: {if: {empty: hand}, then: 2, else: 1}", _P("condition", CONDITION), _P("then", ANY),
      _P("else", ANY, OPTIONAL),
      key="if_value")
_word(_G, "let", ANY, "", "Names a value for use within another.",
      "gain: {let: size, be: {count: stall}, then: {times: [size, size]}}", _P("name", NAME), _P("be", ANY),
      _P("then", ANY), key="let_value")

_G = "Boards"
_word(_G, "column", NUMBER, "{of:'s column}", "From 1 in the west, or along a track.", "gain: {column: b2}", _SPACE)
_word(_G, "row", NUMBER, "{of:'s row}", "From 1 in the south.", "gain: {row: b2}", _SPACE)
_word(_G, "painted", SPACE, "what is drawn on {of}", "On a `drawn` board, that letter's space in the legend, or none.",
      "gain: {count: spaces, where: {is: [painted, none]}}", _SPACE)
_word(_G, "space_at", SPACE, "", "The space at a column and a row, or none.",
      "{move: {first: hand}, to: {space_at: town, column: 1, row: 2}}", _P("board", SPACE, many=True),
      _P("column", NUMBER), _P("row", NUMBER, "1"))
_word(_G, "adjacent", CONDITION, "{of:are/is} next to {to}", "Two spaces touch. A piece stands for its space.",
      "gain: {count: spaces, where: {adjacent: a1}}", _P("to", SPACE, "here", many=True), _SPACE)
_word(_G, "around", SPACE, "the spaces next to {of}", "The spaces that touch it.",
      "gain: {count: cards, in: {around: a1}}",
      _P("of", SPACE, NEAREST, many=True), many=True)
_word(_G, "distance", NUMBER, "the distance from {of} to {to}",
      "In steps between adjacent spaces; 999 if there is no way.",
      "gain: {distance: c3, of: a1}", _P("to", SPACE), _SPACE)
_word(_G, "step", SPACE, "the space {by} {direction} of {from}",
      "So many spaces in a direction, or none if that is off the board.",
      "{move: {first: hand}, to: {step: north, from: a1, by: 2}}", _P("direction", LABEL, NEAREST),
      _P("from", SPACE, NEAREST), _P("by", NUMBER, "1"))
_word(_G, "line", SPACE, "the line {direction} from {from}", "The spaces in a direction, as far as the edge.",
      "gain: {count: spaces, in: {line: east, from: a1}, while: empty}", _P("direction", LABEL, NEAREST),
      _P("from", SPACE, NEAREST), many=True)
_word(_G, "opposite", LABEL, "the direction opposite to {direction}", "South, for north.",
      "gain: {count: {line: {opposite: west}, from: a1}}", _P("direction", LABEL, NEAREST))
_word(_G, "connected", SPACE, "", "A space, and all that are joined to it through spaces `where` something holds.",
      "gain: {count: {connected: a1, where: empty}}", _P("to", SPACE, NEAREST, many=True), _P("where", CONDITION),
      many=True)
# fmt: on

PAIRS = {word.name: word for word in CORE_WORDS if word.pair}
COMPARISONS = {name: word for name, word in PAIRS.items() if word.result == CONDITION}
GROUPS["Numbers"] += [word for word in PAIRS.values() if word.result == NUMBER]
GROUPS["Conditions"] += COMPARISONS.values()
BUILT_IN = [word for group in GROUPS.values() for word in group]

# What the checker makes of other words.
LIST = _hidden("list", ANY, "", _P("items", ANY), many=True)
NUMBERS = _hidden("numbers", NUMBER, "from {from} to {to}", _P("from", NUMBER), _P("to", NUMBER), many=True)
PLAYERS = _hidden("players", PLAYER, "[starting with {from}]", _P("from", PLAYER), many=True)
PIECES_IN = _hidden("pieces_in", PIECE, "in {zones}", _P("zones", ZONE), many=True)
FIXED_LIST = _hidden("fixed_list", ANY, "", many=True)
ANSWERS_TO = _hidden("answers_to", CONDITION, "{of:are/is} {label}", _P("label", LABEL), _P("of", ANY))
CHANGE = _hidden("change", ACTION, "", _P("amount", ANY), _P("counter", COUNTER), _P("to", COUNTER), _P("for", PLAYER))
MODIFY = _hidden("modify", ACTION, "", _P("value", ANY), _P("item", ANY), _P("of", ANY), _P("for", PLAYER))
FOLD = _hidden("fold", NUMBER, "", _P("things", ANY), _P("item", ANY), _P("value", NUMBER))
WITH = _hidden("with", ANY, "", _P("name", ANY), _P("be", ANY), _P("then", ANY))
WITHIN = _hidden("within", ANY, "in {things}", _P("item", ANY), _P("things", ANY), _P("found", ANY), many=True)
GIVEN = _hidden("given", ANY, "", _P("values", ANY), _P("body", ANY))
CALL = _hidden("call", ACTION, "", _P("values", ANY))
ALTER = _hidden("alter", ACTION, "", _DO)
ROLES_PLAYER = _hidden("roles_player", PLAYER, "{role}", _P("role", LABEL))
HOW_MANY = _hidden("how_many", NUMBER, "the amount")
TURNS = _hidden("turns", ACTION, "", _P("you", PLAYER), _DO, *_TURNS[:-2])
LOOP = _hidden("loop", ACTION, "", _HOW_MANY, _DO, *_REPEATING)
AT_ONCE = _hidden("sealed", ACTION, "", _P("you", PLAYER), _P("menu", ACTION), _P("players", PLAYER))
