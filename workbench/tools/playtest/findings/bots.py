"""Does better play win, and by how much? And were the bots good enough to learn from?"""

from collections.abc import Sequence

from workbench.stats import wording
from workbench.stats.cells import CellFigures
from workbench.stats.finding import Finding, Topic, Weight
from workbench.stats.line_ups import is_random
from workbench.stats.skill import Rung, Step, ladder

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
        remedy = f"Try --bots {levels[1]}." if levels[1:] else "No better bot can play this game."
        advice = f"{RANDOM_MISSES} {remedy}"
        return Finding(Topic.BOTS, Weight.UNDERMINES, "Only random bots played, so this is a rough check.", (advice,))
    rungs = ladder(cells, tolerance)
    if not rungs:
        line_up = ",".join([levels[1], *[levels[0]] * (min(cell.players for cell in cells) - 1)])
        advice = f"That takes bots of different skill at one table. Add --bots {line_up}."
        return Finding(Topic.BOTS, Weight.BACKGROUND, "This run does not test whether better play wins.", (advice,))

    steps = {rung.step for rung in rungs}
    quoted = sorted(rungs, key=lambda rung: rung.step is not Step.DOWN)[:MOST_QUOTED]
    evidence = (*map(_figures, quoted), *(remark for step, remark in REMARKS.items() if step in steps))
    return Finding(Topic.BOTS, Weight.WARNING if Step.DOWN in steps else Weight.BACKGROUND, _headline(rungs), evidence)


def _headline(rungs: Sequence[Rung]) -> str:
    groups: dict[str, list[CellFigures]] = {}
    for rung in rungs:
        groups.setdefault(CLAIMS[rung.step].format(stronger=rung.stronger, weaker=rung.weaker), []).append(rung.cell)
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
    cell = rung.cell
    who = f"each {rung.stronger} bot" if cell.tally.cell.bots.count(rung.stronger) > 1 else rung.stronger
    won = f"In {wording.sample(cell, cell.games)}, {who} won {wording.percent_range(cell.bot_shares[rung.stronger])}"
    if len(cell.bot_shares) > 2:
        return f"{won}, against {wording.percent_range(cell.bot_shares[rung.weaker])} for a {rung.weaker} bot."
    return f"{won}, where an even share is {wording.percent(1 / cell.players)}."
