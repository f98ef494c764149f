"""Does better play win, and by how much? And were the bots good enough to learn from?"""

from collections.abc import Sequence
from itertools import pairwise

from workbench.stats import wording
from workbench.stats.cells import CellFigures, by_player_count, with_rivals
from workbench.stats.estimates import RISK, Estimate, share
from workbench.stats.finding import Finding, Topic, Weight
from workbench.stats.line_ups import authority, is_half_taught, is_mixed, is_random
from workbench.stats.skill import Rung, Step, ladder, worth_telling
from workbench.stats.standings import WHOLE_WIN

MOST_QUOTED = 3  # the report's table has every rung

CLAIMS = {
    Step.DOWN: "{weaker} beats {stronger}",
    Step.UP: "{stronger} beats {weaker}",
    Step.LEVEL: "{stronger} is about level with {weaker}",
    Step.UNKNOWN: "there are too few games to rank {stronger} against {weaker}",
}
REMARKS = {
    Step.DOWN: "The bot that should be better may misjudge this game, so be wary of findings that rest on it.",
    Step.LEVEL: "Where bots are level, either luck decides the game or the extra thought finds nothing to use.",
}
RANDOM_MISSES = "People choose their moves, and may find edges that chance never does."
RANDOM_SHOWN = Finding(
    Topic.BOTS, Weight.UNDERMINES, "These games were played at random, so this is a rough check.", (RANDOM_MISSES,)
)


def bot_finding(cells: Sequence[CellFigures], tolerance: float, levels: Sequence[str]) -> Finding:
    """`levels` are the bots that the game offers, weakest first."""
    if all(is_random(cell.tally.cell) for cell in cells):
        remedy = f"Try --bots {best_test(levels)}." if levels[1:] else "No better bot can play this game."
        advice = f"{RANDOM_MISSES} {remedy}"
        return Finding(Topic.BOTS, Weight.UNDERMINES, "Only random bots played, so this is a rough check.", (advice,))
    if not (rivals := with_rivals(cells)):
        return _without_rivals(cells, levels)
    rungs = worth_telling(ladder(cells, tolerance))
    if not rungs:
        weaker, stronger = _to_compare(levels)
        line_up = ",".join([stronger, *[weaker] * (min(cell.players for cell in rivals) - 1)])
        advice = f"That takes bots of different skill at one table. Add --bots {line_up}."
        return Finding(Topic.BOTS, Weight.BACKGROUND, "This run does not test whether better play wins.", (advice,))

    steps = {rung.step for rung in rungs}
    quoted = sorted(rungs, key=lambda rung: rung.step is not Step.DOWN)[:MOST_QUOTED]
    evidence = (*map(_figures, quoted), *(remark for step, remark in REMARKS.items() if step in steps))
    return Finding(Topic.BOTS, Weight.WARNING if Step.DOWN in steps else Weight.BACKGROUND, _headline(rungs), evidence)


def best_test(levels: Sequence[str]) -> str:
    """The bot to advise, of a game that has more than `random`."""
    return "learned" if "learned" in levels else levels[1]


def _to_compare(levels: Sequence[str]) -> Sequence[str]:
    return ("greedy", "learned") if "learned" in levels else levels[:2]


def _without_rivals(cells: Sequence[CellFigures], levels: Sequence[str]) -> Finding:
    """Bots cannot meet, so each level's own games are set against those of the one below."""
    if any(cell.line_up == "learned" for cell in cells):  # the learning curve has its earlier stages
        cells = [cell for cell in cells if not is_half_taught(cell.tally.cell.bots[0]) and not _is_small_search(cell)]
    pairs = [
        pair
        for group in by_player_count([cell for cell in cells if not is_mixed(cell.tally.cell)]).values()
        for pair in pairwise(sorted(group, key=lambda cell: authority(cell.tally.cell)))
    ]
    if not pairs:
        advice = (
            f"That takes bots of different skill. Name {' '.join(f'--bots {level}' for level in _to_compare(levels))}."
        )
        return Finding(Topic.BOTS, Weight.BACKGROUND, "This run does not test whether better play wins.", (advice,))
    rungs, risk = [], RISK / (2 * len(pairs))
    for weaker, stronger in pairs:
        lower, upper = _win_rate(weaker, risk), _win_rate(stronger, risk)
        step = Step.UNKNOWN if not upper.is_apart_from(lower) else Step.UP if upper.value > lower.value else Step.DOWN
        rungs.append(Rung.of(stronger, stronger.line_up, weaker.line_up, step))
    rungs = worth_telling(rungs)
    group = [pairs[0][0], *(stronger for _, stronger in pairs if stronger.players == pairs[0][0].players)]
    results = (f"{wording.line_ups([cell])} won {wording.percent_range(_win_rate(cell, RISK))}" for cell in group)
    is_upset = any(rung.step is Step.DOWN for rung in rungs)
    evidence = [f"With {wording.player_counts(group)}, {wording.listed(results)}.", *[REMARKS[Step.DOWN]] * is_upset]
    return Finding(Topic.BOTS, Weight.WARNING if is_upset else Weight.BACKGROUND, _headline(rungs), tuple(evidence))


def _is_small_search(cell: CellFigures) -> bool:
    return cell.is_cross_check and not cell.tally.cell.learns


def _win_rate(cell: CellFigures, risk: float) -> Estimate:
    return share(cell.tally.seat_wins[0], WHOLE_WIN, risk, cell.variety.worth)


def _headline(rungs: Sequence[Rung]) -> str:
    groups: dict[str, list[CellFigures]] = {}
    for rung in rungs:
        claim = CLAIMS[rung.step].format(stronger=wording.bot_name(rung.stronger), weaker=wording.bot_name(rung.weaker))
        groups.setdefault(claim, []).append(rung.cell)
    counts = {claim: f"with {wording.player_counts(cells)}" for claim, cells in groups.items()}
    if len(set(counts.values())) == 1:
        claims = f"{next(iter(counts.values()))}, {_joined(list(counts))}"
    else:
        claims = _joined([f"{claim} {where}" for claim, where in counts.items()])
    steps = {rung.step for rung in rungs}
    if Step.DOWN in steps:
        return f"More thought does not always win: {claims}."
    return f"Better play wins: {claims}." if steps == {Step.UP} else wording.sentence(claims)


def _joined(claims: Sequence[str]) -> str:
    return f"{', '.join(claims[:-1])}, and {claims[-1]}" if claims[1:] else claims[0]


def _figures(rung: Rung) -> str:
    cell, name = rung.cell, wording.bot_name(rung.stronger)
    who = f"each {name} bot" if cell.tally.cell.bots.count(rung.stronger) > 1 else name
    if cell.tally.is_for_points:
        edge = wording.points_range(cell.tally.bot_point_edge(rung.stronger, RISK, cell.variety.worth))
        return f"In {wording.sample(cell, cell.games)}, {who} had an edge of {edge} points a game."
    who += "'s team" * (cell.tally.sides < cell.players)
    won = f"In {wording.sample(cell, cell.games)}, {who} won {wording.percent_range(cell.bot_shares[rung.stronger])}"
    if len(cell.bot_shares) > 2:
        return f"{won}, against {wording.percent_range(cell.bot_shares[rung.weaker])} for {wording.a_bot(rung.weaker)}."
    return f"{won}, where an even share is {wording.percent(cell.tally.even)}."
