"""Counts what happens to each component in a reviewed game, for the report's tables."""

from workbench.engine.compiled.kernel import implements, inlined, kernel
from workbench.engine.effects.machine import Header, bound
from workbench.engine.kernels import contract
from workbench.engine.kernels.status import Result, write_counter
from workbench.engine.outcome import REVIEW
from workbench.games.buckleforest.battle_ways import Way
from workbench.games.buckleforest.kernels.records import DECK, FIRST_HAND, Position, Rules
from workbench.games.buckleforest.language.nouns import Winning
from workbench.games.buckleforest.limits import MOST_AREAS, MOST_SEATS
from workbench.language.records import NONE
from workbench.language.words import Slot

_WAYS = len(Way)
_OF_KINDS = ("copies", "drawn", "played", "fired", "battles", "swung", "stuck")
_KIND_COUNTERS = len(_OF_KINDS)
_OF_AREAS = ("drawn", "played", "fired", "battles", "swung")


@kernel
def begin_review(position: Position, rules: Rules) -> None:
    """Once the tokens are dealt."""
    review = position.review
    review.areas_gone = 0
    for way in range(_WAYS):
        review.ways[way] = 0
    for number in range(rules.kind_count):
        kind = review.kinds[number]
        kind.copies = kind.drawn = kind.played = kind.fired = kind.battles = kind.swung = kind.stuck = 0
    for number in range(rules.area_count):
        area = review.areas[number]
        area.drawn = area.played = area.fired = area.battles = area.swung = 0
    for token in range(position.token_count):
        piece = position.tokens[token]
        review.kinds[piece.kind].copies += 1
        review.kinds[piece.kind].drawn += piece.zone != DECK
        review.has_fired[token] = 0


@kernel
def note_move(position: Position, token: int, origin: int, zone: int) -> None:
    if FIRST_HAND <= zone < DECK:
        position.review.kinds[position.tokens[token].kind].drawn += 1
    elif zone < MOST_AREAS <= origin:
        position.review.has_fired[token] = 0


@kernel
def note_placement(position: Position, token: int, area: int) -> None:
    position.review.kinds[position.tokens[token].kind].played += 1
    position.review.areas[area].played += 1


@inlined
def before_change(position: Position, rules: Rules, is_modifier: bool) -> None:
    if position.is_reviewed:
        _note_firing(position, rules, is_modifier)


@kernel
def _note_firing(position: Position, rules: Rules, is_modifier: bool) -> None:
    machine, review = position.machine, position.review
    component = machine.stack[machine.frame + Header.COMPONENT]
    # A battle runs the modifiers of the whole table, though most speak only of their own area.
    is_bystander = is_modifier and position.battle.area != NONE and bound(machine, Slot.HERE) != position.battle.area
    if component < rules.kind_count:
        token = bound(machine, Slot.THIS)
        if review.has_fired[token] == 0 and (rules.kinds[component].reaches_out or not is_bystander):
            review.has_fired[token] = 1
            review.kinds[component].fired += 1
    elif rules.first_area_component <= component < rules.first_rule_component and not is_bystander:
        review.areas[component - rules.first_area_component].fired = 1


@kernel
def note_way(position: Position) -> None:
    """Once the battle has its winner."""
    position.review.ways[_way(position)] += 1


@kernel
def _way(position: Position) -> int:
    battle = position.battle
    if battle.winner == NONE:
        return Way.NOBODY
    winner, direction = position.players[battle.winner], 1 if battle.wins == Winning.MOST else -1
    ahead = level = 0
    for seat in range(position.status.players):
        rival = position.players[seat]
        if seat != battle.winner and rival.contends:
            ahead += (rival.rank - winner.rank) * direction > 0
            level += rival.rank == winner.rank
    if ahead > 0 or not winner.contends:
        return Way.TIE_TO_OUTSIDER
    if level > 0:
        return Way.TIE_TO_LEADER
    return Way.INSTIGATOR_AHEAD if battle.winner == battle.instigator else Way.RIVAL_AHEAD


@kernel
def note_standings(position: Position) -> None:
    """As an area leaves the table, which each does once at most."""
    review = position.review
    for seat in range(position.status.players):
        review.standings[review.areas_gone * MOST_SEATS + seat] = position.players[seat].points
    review.areas_gone += 1


def review_shapes(rules: Rules) -> dict[str, tuple[int, ...]]:
    """In the order that `read_review` writes them."""
    kinds, areas = int(rules.kind_count), int(rules.area_count)
    shapes = {
        "stages": (),
        "standings": (areas, MOST_SEATS),
        "ways": (_WAYS,),
        **{f"token_{name}": (kinds,) for name in _OF_KINDS},
        **{f"area_{name}": (areas,) for name in _OF_AREAS},
    }
    return {REVIEW + name: shape for name, shape in shapes.items()}


@implements(contract.read_review)
def read_review(position: Position, rules: Rules, result: Result, first: int) -> None:
    review = position.review
    at = write_counter(result, first, review.areas_gone)
    for stage in range(rules.area_count):
        for seat in range(MOST_SEATS):
            is_known = stage < review.areas_gone and seat < position.status.players
            at = write_counter(result, at, review.standings[stage * MOST_SEATS + seat] if is_known else 0)
    for way in range(_WAYS):
        at = write_counter(result, at, review.ways[way])
    for token in range(position.token_count):
        piece = position.tokens[token]
        review.kinds[piece.kind].stuck += FIRST_HAND <= piece.zone < DECK
    for number in range(rules.kind_count):
        kind = review.kinds[number]
        counts = (kind.copies, kind.drawn, kind.played, kind.fired, kind.battles, kind.swung, kind.stuck)
        _write_across(result, at + number, rules.kind_count, counts)
    at += _KIND_COUNTERS * rules.kind_count
    for number in range(rules.area_count):
        area = review.areas[number]
        _write_across(
            result, at + number, rules.area_count, (area.drawn, area.played, area.fired, area.battles, area.swung)
        )


@kernel
def _write_across(result: Result, at: int, width: int, counts: tuple[int, ...]) -> None:
    """One component's place in each of several counters."""
    for counter in range(len(counts)):
        result.counters[at + counter * width] = counts[counter]
