"""What a person at the table is offered, and why something that they typed is not."""

import re
from collections.abc import Sequence

from workbench.engine.narration import Offer
from workbench.games.buckleforest.kernels.moves import Sort, unpack_move
from workbench.games.buckleforest.kernels.records import FIRST_HAND, Rules
from workbench.games.buckleforest.language.nouns import AREA, TOKEN, FaceRule
from workbench.games.buckleforest.language.vocabulary import VOCABULARY
from workbench.games.buckleforest.referee.scenes import token_in_words
from workbench.games.buckleforest.referee.sight import Sight
from workbench.inputs.nodes import as_id
from workbench.inputs.problems import quoted, suggestion
from workbench.language.words import PLAYER

_PLACEMENT = re.compile(r"place\s+(?P<kind>\S+)\s+(?P<area>.+?)\s+(?P<face>up|down)", re.IGNORECASE)


def choices(sight: Sight, options: dict[str, int]) -> dict[str, str]:
    """In notation, so that the menu teaches what can be typed."""
    if not sight.position.machine.question.is_open:
        placing = {name: unpack_move(move) for name, move in options.items()}
        return {name: name for name in sorted(options, key=lambda name: _place_in_menu(sight, *placing[name]))}
    machine, on_table, elsewhere = sight.position.machine, dict[str, str](), dict[str, str]()
    thing = VOCABULARY.askable[machine.question.thing]
    for name, move in options.items():
        option = unpack_move(move)[2] - 1
        item = machine.stack[machine.question.first + option]
        if option < 0 or thing != TOKEN:
            is_to_draw = option >= 0 and thing == AREA and item not in sight.row
            (elsewhere if is_to_draw else on_table)[name] = f"option {name}" if name.isdecimal() else name
        elif (zone := sight.position.tokens[item].zone) < FIRST_HAND:
            on_table[name] = f"{name} {token_in_words(sight, item)}"
        else:
            elsewhere[name] = f"{sight.kind(item)} from {sight.zone_name(zone)}"
    return on_table | dict(sorted(elsewhere.items()))  # the order of a hand or a deck is not for the chooser to see


def offers(sight: Sight, options: dict[str, int]) -> dict[str, Offer]:
    """The spots are those that `table.js` marks."""
    return {name: _offer(sight, name, words, options[name]) for name, words in choices(sight, options).items()}


def _offer(sight: Sight, name: str, words: str, move: int) -> Offer:
    (sort, area, subject), machine = unpack_move(move), sight.position.machine
    if sort in (Sort.PLACE_UP, Sort.PLACE_DOWN):
        face = "faceup" if sort == Sort.PLACE_UP else "facedown"
        clicks = (f"hand {sight.viewer} {subject}",), (f"area {area}",)
        return Offer(f"Place {sight.kind_name(subject)} {face} in {sight.zone_name(area)}", clicks, False, "Place")
    thing, spot = VOCABULARY.askable[machine.question.thing], name if sort in (Sort.DRAW_TOKEN, Sort.DRAW_AREA) else ""
    if sort == Sort.ANSWER and subject > 0:
        item = machine.stack[machine.question.first + subject - 1]
        spot = {AREA: f"area {item}", PLAYER: f"seat {item}"}.get(thing, "")
        if thing == TOKEN and (zone := sight.position.tokens[item].zone) < FIRST_HAND:
            return Offer(words, ((f"lying {zone} {sight.tokens(zone).index(item)}",),), has_button=False)
        if thing == TOKEN:
            spot = f"hand {zone - FIRST_HAND} {sight.known_kind(item)}"
    return Offer(words[:1].upper() + words[1:], ((spot,),) if spot else ())


def refusal(sight: Sight, rules: Rules, spots: Sequence[str]) -> str:
    """As for the move that these clicks would have spelt."""
    if sight.position.machine.question.is_open:
        return ""
    if not (last := re.fullmatch(r"(hand|area|lying) (\d+) ?(\w*)", spots[-1])):
        return why_not(sight, rules, spots[-1])
    if last[1] == "hand":
        is_own = int(last[2]) == sight.viewer
        return "No area is open to it." if is_own else "You can place only the tokens in your own hand."
    if int(last[2]) in sight.row and sight.position.areas[int(last[2])].closed_to >> sight.position.status.active & 1:
        return f"{sight.zone_name(int(last[2]))} is closed to you."
    return "" if spots[1:] else "First pick a token from your hand."


def _place_in_menu(sight: Sight, sort: int, area: int, kind: int) -> tuple[int, ...]:
    is_placement = sort in (Sort.PLACE_UP, Sort.PLACE_DOWN)
    return (0, kind, sight.row.index(area), -sort) if is_placement else (1, sort)


def why_not(sight: Sight, rules: Rules, name: str) -> str:
    position, words = sight.position, as_id(name)
    if position.machine.question.is_open:
        return ""
    seat = position.status.active
    if words == "pass":
        return "You may pass only if you can do nothing else."
    if words == "draw-token":
        is_full = position.zones[FIRST_HAND + seat].count >= position.players[seat].hand_limit
        return "Your hand is full." if is_full else "There is no token left to draw."
    if words == "draw-area":
        if not position.area_deck_length:
            return "There is no area left to draw."
        numbers = "capacities" if rules.limit_counts_capacity else "scores"
        return f"The {numbers} of the areas on the table must add up to less than {rules.area_limit}."
    if parts := _PLACEMENT.fullmatch(name.strip()):
        return _why_not_place(sight, seat, as_id(parts["kind"]), as_id(parts["area"]))
    return "Write a placement as `place TOKEN AREA up`, or `down`." if words.startswith("place") else ""


def _why_not_place(sight: Sight, seat: int, kind: str, area_id: str) -> str:
    areas = {sight.area(area): area for area in sight.row}
    if kind not in (hand := sorted(sight.kinds(FIRST_HAND + seat))):
        return f"You hold no {quoted(kind)}. {suggestion(kind, hand)}" if hand else "Your hand is empty."
    if not areas:
        return "There is no area on the table."
    if area_id not in areas:
        return f"{quoted(area_id)} is not on the table. {suggestion(area_id, areas)}"
    tile, name = sight.position.areas[areas[area_id]], sight.zone_name(areas[area_id])
    if tile.closed_to >> seat & 1:
        return f"{name} is closed to you."
    return f"Tokens go into {name} {'faceup' if tile.placing == FaceRule.UP else 'facedown'} only."
