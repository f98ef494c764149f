"""A small neural network that says how a game is likely to end for a player, from what they see.

The features of each group are summed into 32 units. The groups are pooled by sort, and the pools give two
answers: the final lead, as a correction to the present one, and the share of the win.

Every weight is in one table of rows. A feature gets its row when it is first met in training.
"""

from enum import IntEnum
from math import sqrt
from typing import Annotated

from workbench.engine.compiled.kernel import inlined, kernel
from workbench.engine.compiled.lanes import LANES, Lanes, Row, clear, load, store, total, where_positive
from workbench.engine.kernels.observation import MOST_PLACES, Feature, Group, Outline
from workbench.language.records import Flag, Float32, Int32, Length, Real, Record

MOST_ROWS = 16_384
SLOTS = 2 * MOST_ROWS
PLACE_WEIGHT = 0.25  # places are summed, and there can be many
LEAD_TO_ODDS = 1.2  # so that what is learned about points at once says something about winning


class Pool(IntEnum):
    TABLE = 0
    OWN = 1
    OTHERS = 2
    PLACES = 3


POOLS = len(Pool)


class Fixed(IntEnum):
    """The rows that every network has."""

    UNKNOWN = 0  # stays 0, for features that were never met
    BIASES = 1  # of each pool
    LEAD = BIASES + POOLS  # a row for each pool, and then one that is the answer's bias
    WIN = LEAD + POOLS + 1
    MEANT = WIN + POOLS  # added to each of those, for a move that is about to be made
    END = 2 * MEANT + 1


class Slot(Record):
    key: Int32
    row: Int32  # 0 if the slot is free


class Habits(Record):
    """What the games of its training were like."""

    usual_lead: Real  # the root mean square at the end, in points
    usual_decisions: Real  # of one player
    usual_turns: Real
    weight_of_lead: Real  # in what it plays for, beside the win
    meets_surprises: Flag
    plays_for_points: Flag


class Network(Record):
    rows: Annotated[list[Row], Length(MOST_ROWS)]
    slots: Annotated[list[Slot], Length(SLOTS)]
    keys: Annotated[list[Int32], Length(MOST_ROWS)]
    slowness: Annotated[list[Float32], Length(MOST_ROWS)]  # with which each row learns
    used: Int32
    habits: Habits
    padding: Annotated[list[Int32], Length(4)]  # to whole cache lines


class Units(Record):
    sums: Annotated[list[Row], Length(Group.FIRST_PLACE + MOST_PLACES)]
    pools: Annotated[list[Row], Length(POOLS)]
    lead: Real  # in units of the usual
    win: Real


@inlined
def slot_of(network: Network, key: int) -> Slot:
    """The one that holds the key, or else where it would go."""
    at = key * 0x9E3779B1 >> 16 & (SLOTS - 1)
    while network.slots[at].key != key and network.slots[at].row != 0:
        at = (at + 1) & (SLOTS - 1)
    return network.slots[at]


@kernel
def index_rows(network: Network) -> None:
    for row in range(Fixed.END, network.used):
        slot = slot_of(network, network.keys[row])
        slot.key, slot.row = network.keys[row], row


@kernel
def find_rows(network: Network, features: list[Feature], outline: Outline) -> None:
    for index in range(outline.first, outline.end):
        features[index].row = slot_of(network, features[index].key).row


@inlined
def groups_in(pool: int, outline: Outline) -> tuple[int, int, float]:
    """The first, the end, and the weight of each."""
    if pool == Pool.PLACES:
        return Group.FIRST_PLACE, Group.FIRST_PLACE + outline.places, PLACE_WEIGHT
    if pool == Pool.OTHERS:
        return Group.OWN + 1, Group.OWN + outline.players, 1 / max(outline.players - 1, 1)
    return Group.TABLE + pool, Group.TABLE + pool + 1, 1.0


@inlined
def _positive(lanes: Lanes) -> Lanes:
    return where_positive(lanes, lanes)


@kernel
def predict(network: Network, features: list[Feature], outline: Outline, units: Units) -> None:
    rows, sums, pools = network.rows, units.sums, units.pools
    own = Fixed.MEANT * outline.is_meant
    for group in range(Group.OWN + outline.players):
        clear(sums[group])
    for place in range(outline.places):
        clear(sums[Group.FIRST_PLACE + place])
    # A group's features mostly come together, so its sum can stay in registers.
    latest, running = 0, load(sums[0])
    for index in range(outline.first, outline.end):
        entry = features[index]
        if entry.group != latest:
            store(sums[latest], running)
            latest, running = entry.group, load(sums[entry.group])
        running += load(rows[entry.row]) * entry.amount
    store(sums[latest], running)
    store(sums[Group.TABLE], load(sums[Group.TABLE]) + load(sums[Group.OWN]))  # so that what is held can bear on it
    for pool in range(POOLS):
        first, end, weight = groups_in(pool, outline)
        shared, pooled = load(sums[Group.CONTEXT]) + load(rows[own + Fixed.BIASES + pool]), load(rows[Fixed.UNKNOWN])
        for group in range(first, end):
            active = _positive(load(sums[group]) + shared)
            store(sums[group], active)
            pooled += active
        store(pools[pool], pooled * weight)
    units.lead = outline.lead / network.habits.usual_lead + _answer(network, own + Fixed.LEAD, units)
    odds = LEAD_TO_ODDS * units.lead + _answer(network, own + Fixed.WIN, units)
    units.win = 0.5 + 0.5 * odds / sqrt(1 + odds * odds)  # `exp` would differ between machines


@inlined
def _answer(network: Network, first_row: int, units: Units) -> float:
    weighed = load(network.rows[first_row + POOLS]) * (1 / LANES)
    for pool in range(POOLS):
        weighed += load(network.rows[first_row + pool]) * load(units.pools[pool])
    return float(total(weighed))


@inlined
def worth(network: Network, win: float, lead: float) -> float:
    """What a bot plays for, on the scale of one win."""
    return (
        lead / 2
        if network.habits.plays_for_points
        else (1 - network.habits.weight_of_lead) * win + network.habits.weight_of_lead * lead / 2
    )
