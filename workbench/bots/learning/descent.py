"""Learning from experience: each moment is judged a little more like those that followed it.

This is TD(lambda), with RMSProp on just the rows that a batch touched.
"""

from typing import Annotated

from workbench.bots.learning.experience import MOST_MOMENTS, Experience, Moment
from workbench.bots.learning.looking import Common
from workbench.bots.learning.network import (
    MOST_ROWS,
    POOLS,
    Fixed,
    Network,
    Units,
    groups_in,
    predict,
    slot_of,
    worth,
)
from workbench.engine.compiled.chance import Stream, below
from workbench.engine.compiled.kernel import inlined, kernel
from workbench.engine.compiled.lanes import LANES, Lanes, Row, clear, load, square_root, store, where_positive
from workbench.engine.kernels.observation import Feature, Group, feature
from workbench.language.records import NONE, Float32, Int8, Int32, Length, Real, Record

PARTS = 4  # of a round's games, which threads can play side by side
REVISITED_PARTS = 12  # from earlier rounds. Going over a few new games twice would learn their luck.
BATCH = 32
FIRST_SPREAD = 0.05  # of a new feature's weights
# A place's features recur many times in every game, so they can be learned fastest without learning noise.
SLOWNESS_OF_TABLE, SLOWNESS_OF_PLAYERS, SLOWNESS_OF_FIXED = 4, 3, 10
# How much of a moment's target comes from further on than the next moment.
REACH = 0.3
REACH_IN_A_TURN = 0.95
WIN_ERROR_WEIGHT = 0.2
LEAD_ERROR_WEIGHT = 0.5
LARGEST_LEAD_ERROR = 2.0
SCATTER_MEMORY = 100  # batches
DOUBT_MEMORY = 10_000  # moves
# Experience of a move is a rougher guide than it seems, so it counts only where imagined worlds tell very little.
LEAST_DOUBT = 0.6
FULL_DOUBT = 0.92
FIRST_TRUST = 0.01  # in imagined worlds, as a sum of squares


class Doubt(Record):
    """A regression of how a surprising move turned out on how it was imagined, both less what was expected."""

    products: Real
    squares: Real


class Learner(Record):
    slopes: Annotated[list[Row], Length(MOST_ROWS)]
    scatters: Annotated[list[Row], Length(MOST_ROWS)]
    units: Units
    steps: Annotated[list[Float32], Length(MOST_ROWS)]
    doubts: Annotated[list[Doubt], Length(MOST_ROWS)]
    is_touched: Annotated[list[Int8], Length(MOST_ROWS)]
    touched: Annotated[list[Int32], Length(MOST_ROWS + 1)]
    touched_count: Int32
    order: Annotated[list[Int32], Length((PARTS + REVISITED_PARTS) * MOST_MOMENTS)]
    chance: Stream


@kernel
def learn(learner: Learner, network: Network, parts: list[Experience], rate: float) -> None:
    """From a round's new parts, and any earlier ones that follow them."""
    count = 0
    for number in range(len(parts)):
        part = parts[number]
        for index in range(part.feature_count if number < PARTS else 0):
            _admit(network, part.features[index], learner.chance)
        for index in range(part.count - 1, -1, -1):
            if _set_target(learner, network, part, part.moments[index]):
                learner.order[count] = number * MOST_MOMENTS + index
                count += 1
    for done in range(count):
        pick = done + below(learner.chance, count - done)
        chosen, learner.order[pick] = learner.order[pick], learner.order[done]
        learner.order[done] = chosen
        part = parts[chosen // MOST_MOMENTS]
        _add_slopes(learner, network, part.features, part.moments[chosen % MOST_MOMENTS])
        if done % BATCH == BATCH - 1:
            _descend(learner, network, rate)
    _descend(learner, network, rate)


@inlined
def _row_for(network: Network, key: int) -> int:
    slot = slot_of(network, key)
    if slot.row == 0 and network.used < MOST_ROWS:
        slot.key, slot.row, network.keys[network.used] = key, network.used, key
        network.used += 1
    return slot.row


@inlined
def _admit(network: Network, entry: Feature, chance: Stream) -> None:
    """Coins in thousands must move a judgement no faster than a card does, so a row is slowed by its largest amount."""
    row = entry.row = _row_for(network, entry.key)
    by_group = SLOWNESS_OF_TABLE if entry.group < Group.OWN else SLOWNESS_OF_PLAYERS
    slowness = abs(entry.amount) * (by_group if entry.group < Group.FIRST_PLACE else 1)
    if network.slowness[row] == 0 and slowness > 0 and row != Fixed.UNKNOWN:
        for lane in range(LANES):
            network.rows[row].lanes[lane] = FIRST_SPREAD * (below(chance, 2_001) / 1_000 - 1) / max(slowness, 1.0)
    network.slowness[row] = max(network.slowness[row], slowness)


@kernel
def _set_target(learner: Learner, network: Network, part: Experience, moment: Moment) -> bool:
    """False if nothing followed that could show how good it was. Later moments must have theirs already."""
    if moment.is_last:
        moment.judged_win, moment.judged_lead = moment.win, moment.lead
        return False
    predict(network, part.features, moment.outline, learner.units)
    moment.judged_win, moment.judged_lead = learner.units.win, learner.units.lead
    if moment.following != NONE:
        later = part.moments[moment.following]
        reach = REACH_IN_A_TURN if later.turn == moment.turn != NONE else REACH
        moment.win = later.judged_win + reach * (later.win - later.judged_win) - later.luck
        moment.lead = later.judged_lead + reach * (later.lead - later.judged_lead) - 2 * later.luck
    else:
        moment.win, moment.lead = moment.judged_win, moment.judged_lead
        return False
    if moment.outline.is_meant:
        _weigh_doubt(learner, network, moment)
    return True


@kernel
def _weigh_doubt(learner: Learner, network: Network, moment: Moment) -> None:
    row = _row_for(network, feature(Common.DOUBT, moment.name))
    expected, doubt = worth(network, moment.judged_win, moment.judged_lead), learner.doubts[row]
    imagined, found = moment.imagined - expected, worth(network, moment.win, moment.lead) - expected
    if row != Fixed.UNKNOWN and abs(imagined) < 100:  # not a runaway
        kept = network.rows[row].lanes  # the doubt that is acted on, and the one that was measured
        if doubt.squares == 0:
            doubt.products, doubt.squares = FIRST_TRUST * (1 - kept[1]), FIRST_TRUST
        doubt.products += imagined * found - doubt.products / DOUBT_MEMORY
        doubt.squares += imagined * imagined + 1e-12 - doubt.squares / DOUBT_MEMORY
        kept[1] = min(max(1 - doubt.products / doubt.squares, 0.0), 1.0)
        kept[0] = min(max((kept[1] - LEAST_DOUBT) / (FULL_DOUBT - LEAST_DOUBT), 0.0), 1.0)


@inlined
def _add(learner: Learner, row: int, slope: Lanes) -> None:
    store(learner.slopes[row], load(learner.slopes[row]) + slope)


@kernel
def _add_slopes(learner: Learner, network: Network, features: list[Feature], moment: Moment) -> None:
    """Back from the answers to the features. Each group's units are overwritten with their share of the error."""
    units, rows, outline = learner.units, network.rows, moment.outline
    predict(network, features, outline, units)
    win_error = 0.0 if network.habits.plays_for_points else WIN_ERROR_WEIGHT * (units.win - moment.win)
    lead_error = LEAD_ERROR_WEIGHT * min(max(units.lead - moment.lead, -LARGEST_LEAD_ERROR), LARGEST_LEAD_ERROR)
    own = Fixed.MEANT * outline.is_meant
    zero = load(rows[Fixed.UNKNOWN])
    _add(learner, own + Fixed.WIN + POOLS, zero + win_error)
    _add(learner, own + Fixed.LEAD + POOLS, zero + lead_error)
    context = zero
    for pool in range(POOLS):
        first, end, weight = groups_in(pool, outline)
        _add(learner, own + Fixed.WIN + pool, load(units.pools[pool]) * win_error)
        _add(learner, own + Fixed.LEAD + pool, load(units.pools[pool]) * lead_error)
        pooled = (
            load(rows[own + Fixed.WIN + pool]) * win_error + load(rows[own + Fixed.LEAD + pool]) * lead_error
        ) * weight
        shared = zero
        for group in range(first, end):
            error = where_positive(load(units.sums[group]), pooled)
            store(units.sums[group], error)
            shared += error
        _add(learner, own + Fixed.BIASES + pool, shared)
        context += shared
    store(units.sums[Group.CONTEXT], context)
    store(units.sums[Group.OWN], load(units.sums[Group.OWN]) + load(units.sums[Group.TABLE]))
    for index in range(outline.first, outline.end):
        entry = features[index]
        _add(learner, entry.row, load(units.sums[entry.group]) * entry.amount)
        learner.touched[learner.touched_count] = entry.row
        learner.touched_count += 1 - learner.is_touched[entry.row]
        learner.is_touched[entry.row] = 1


@kernel
def _descend(learner: Learner, network: Network, rate: float) -> None:
    for row in range(Fixed.BIASES, Fixed.END if learner.touched_count else 0):
        _step(learner, network, row, rate / SLOWNESS_OF_FIXED)
    for index in range(learner.touched_count):
        row = learner.touched[index]
        learner.is_touched[row] = 0
        if row != Fixed.UNKNOWN:
            _step(learner, network, row, rate / max(network.slowness[row], 1.0))
    learner.touched_count = 0


@inlined
def _step(learner: Learner, network: Network, row: int, rate: float) -> None:
    learner.steps[row] = min(learner.steps[row] + 1, SCATTER_MEMORY)
    slope, scatter = load(learner.slopes[row]), load(learner.scatters[row])
    scatter += (slope * slope + 1e-10 - scatter) * (1 / learner.steps[row])
    store(learner.scatters[row], scatter)
    store(network.rows[row], load(network.rows[row]) - slope * rate / square_root(scatter))
    clear(learner.slopes[row])
