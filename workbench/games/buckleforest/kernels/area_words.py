"""The kernels of the words in `language/attributes.py` that concern areas."""

from workbench.engine.compiled.kernel import kernel
from workbench.engine.effects.machine import list_item
from workbench.games.buckleforest.kernels.records import Position, Rules
from workbench.games.buckleforest.kernels.zones import room_in
from workbench.games.buckleforest.language.nouns import Row, TieRule, Winning
from workbench.games.buckleforest.limits import MOST_TOKENS
from workbench.language.records import NONE


@kernel
def areas_in(position: Position, rules: Rules, row: int) -> None:
    if row == Row.TABLE:
        for index in range(position.row_length):
            list_item(position, position.row[index])
    else:  # in the pack's order, since nobody knows the deck's
        for area in range(rules.area_count):
            for index in range(position.area_deck_length):
                if position.area_deck[index] == area:
                    list_item(position, area)


@kernel
def on_table(position: Position, rules: Rules, area: int) -> bool:
    return position.areas[area].column != NONE


@kernel
def capacity(position: Position, rules: Rules, area: int) -> int:
    return position.areas[area].capacity


@kernel
def set_capacity(position: Position, rules: Rules, area: int, value: int) -> None:
    if on_table(position, rules, area):
        position.areas[area].capacity = max(1, min(value, MOST_TOKENS + 1))


@kernel
def score(position: Position, rules: Rules, area: int) -> int:
    return position.areas[area].score


@kernel
def set_score(position: Position, rules: Rules, area: int, value: int) -> None:
    if on_table(position, rules, area):
        position.areas[area].score = value


@kernel
def placing(position: Position, rules: Rules, area: int) -> int:
    return position.areas[area].placing


@kernel
def set_placing(position: Position, rules: Rules, area: int, value: int) -> None:
    if on_table(position, rules, area):
        position.areas[area].placing = value


@kernel
def room(position: Position, rules: Rules, area: int) -> int:
    return room_in(position, area)


@kernel
def has_room(position: Position, rules: Rules, area: int) -> bool:
    return on_table(position, rules, area) and room_in(position, area) > 0


@kernel
def full(position: Position, rules: Rules, area: int) -> bool:
    return room_in(position, area) == 0


@kernel
def called(position: Position, rules: Rules, area: int) -> bool:
    return position.areas[area].called


@kernel
def adjacent(position: Position, rules: Rules, first: int, second: int) -> bool:
    columns = position.areas[first].column, position.areas[second].column
    return min(columns) != NONE and abs(columns[0] - columns[1]) == 1


@kernel
def left_of(position: Position, rules: Rules, area: int) -> int:
    index = position.areas[area].column
    return position.row[index - 1] if index > 0 else NONE


@kernel
def right_of(position: Position, rules: Rules, area: int) -> int:
    index = position.areas[area].column
    return position.row[index + 1] if 0 <= index < position.row_length - 1 else NONE


@kernel
def battlefield(position: Position, rules: Rules) -> int:
    return position.battle.area


@kernel
def wins(position: Position, rules: Rules, area: int) -> int:
    return position.battle.wins if area == position.battle.area else Winning.MOST


@kernel
def set_wins(position: Position, rules: Rules, area: int, value: int) -> None:
    if area == position.battle.area:
        position.battle.wins = value


@kernel
def ties(position: Position, rules: Rules, area: int) -> int:
    is_set = area == position.battle.area and position.battle.ties != NONE
    return position.battle.ties if is_set else TieRule.INSTIGATOR


@kernel
def set_ties(position: Position, rules: Rules, area: int, value: int) -> None:
    if area == position.battle.area:
        position.battle.ties = value


@kernel
def column(position: Position, rules: Rules, area: int) -> int:
    return position.areas[area].column + 1


@kernel
def area_marks(position: Position, rules: Rules, area: int) -> int:
    return position.areas[area].marks
