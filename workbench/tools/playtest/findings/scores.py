"""Are games close?"""

from collections.abc import Sequence

from workbench.stats import wording
from workbench.stats.cells import CellFigures, leading
from workbench.stats.closeness import FEWEST_GAMES, Closeness
from workbench.stats.finding import Finding, Topic, Weight
from workbench.stats.line_ups import is_mixed
from workbench.tools.playtest.findings.levels import across_levels

UNEQUAL_BOTS = "Unequal bots cannot show how close a game between equals is, because a gap in skill widens the lead."
LOWEST_WINS = "The lowest score wins, so there is no winning score to judge that gap against."
NOT_BY_SCORE = "Whether that is close is not judged, because a game can be won or lost before the scores are compared."
NO_YARDSTICK = "Whether that is close is not judged, because these scores are not points gathered from zero."
BANDS = {  # that each word leaves open
    Closeness.CLOSE: {Closeness.CLOSE},
    Closeness.AT_LEAST_FAIRLY_CLOSE: {Closeness.CLOSE, Closeness.FAIRLY_CLOSE},
    Closeness.FAIRLY_CLOSE: {Closeness.FAIRLY_CLOSE},
    Closeness.NEAR_LOPSIDED: {Closeness.FAIRLY_CLOSE, Closeness.LOPSIDED},
    Closeness.LOPSIDED: {Closeness.LOPSIDED},
}


def score_finding(cells: Sequence[CellFigures], needs_equals: bool = False) -> Finding:
    leads = leading(cells)
    if needs_equals and all(is_mixed(cell.tally.cell) for cell in leads):
        return Finding(Topic.SCORES, Weight.OPEN, UNEQUAL_BOTS, (_figures(leads[0]),))
    judged = [cell for cell in leads if cell.closeness]
    if not judged:
        return Finding(Topic.SCORES, Weight.OPEN, _why_unjudged(leads), (_figures(leads[0]),))

    judged.sort(key=lambda cell: cell.relative_margin.value if cell.relative_margin else 0, reverse=True)
    groups = {cell.closeness: [other for other in judged if other.closeness == cell.closeness] for cell in judged}
    claims = "; ".join(f"{words} with {wording.player_counts(group)}" for words, group in groups.items())
    evidence = [_figures(judged[0]), *across_levels(judged[:1], cells, lambda cell: _is_as_close(judged[0], cell))]
    if unjudged := [cell for cell in leads if not cell.closeness]:
        evidence.append(_why_unjudged(unjudged))
    if unequal := [cell for cell in judged if is_mixed(cell.tally.cell)]:
        evidence.append(UNEQUAL_BOTS)
    if any(cell not in unequal for cell in groups.get(Closeness.LOPSIDED, ())):
        weight = Weight.WARNING
    else:
        weight = Weight.OPEN if unjudged or unequal or Closeness.NEAR_LOPSIDED in groups else Weight.SOUND
    return Finding(Topic.SCORES, weight, f"Games are {claims} ({wording.line_ups(judged)}).", tuple(evidence))


def _is_as_close(own: CellFigures, other: CellFigures) -> bool | None:
    if not (own.closeness and other.closeness):
        return None
    if BANDS[other.closeness] <= BANDS[own.closeness]:
        return True
    return None if BANDS[other.closeness] & BANDS[own.closeness] else False


def payoff_finding(cells: Sequence[CellFigures]) -> Finding:
    cell = leading(cells)[0]
    headline = (
        f"In {wording.sample(cell, cell.games)}, the best score was {wording.number_range(cell.first_to_last)} "
        f"{'below' if cell.tally.contest.lowest_wins else 'above'} the worst on average."
    )
    return Finding(Topic.SCORES, Weight.BACKGROUND, headline, (why_not_judged(cell),))


def why_not_judged(cell: CellFigures) -> str:
    if not cell.tally.contest.score_decides:
        return NOT_BY_SCORE
    return LOWEST_WINS if cell.tally.contest.lowest_wins else NO_YARDSTICK


def _why_unjudged(cells: Sequence[CellFigures]) -> str:
    where = f"with {wording.player_counts(cells)}"
    if all(cell.games * cell.variety.worth >= FEWEST_GAMES and cell.relative_margin is None for cell in cells):
        return f"Winning scores {where} are too near zero, or below it, to judge the margins against."
    return f"There are too few games to tell whether games are close {where}."


def _figures(cell: CellFigures) -> str:
    shared = "No win was shared."
    if cell.tally.shared_wins:
        fate = "There was no single winner" if cell.tally.nobody_won else "The win was shared"
        shared = f"{fate} in {wording.percent_range(cell.shared_wins)} of them."
    winner = "winning team" if cell.tally.sides < cell.players or cell.tally.contest.changes_teams else "winner"
    return (
        f"In {wording.sample(cell, cell.games)}, the {winner} scored about {cell.winning_score.value:z,.0f} "
        f"and led by {wording.number_range(cell.margin)} on average. {shared}"
    )
