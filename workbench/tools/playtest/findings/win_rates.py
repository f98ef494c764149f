"""How often do players with no rival win, and does a role change that?"""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from workbench.stats import wording
from workbench.stats.cells import CellFigures, focus, leading
from workbench.stats.finding import Finding, Topic, Weight
from workbench.stats.settling import training_advice
from workbench.stats.win_rates import WinRate
from workbench.tools.playtest.findings.levels import across_levels

SELDOM = 0.05  # a level that is won less often than this, or lost less often, is hardly a game
FAR_APART = 0.15  # between the win rates of two player counts
MUCH_THE_SAME = 0.08  # between those of two levels of skill


def win_rate_finding(cells: Sequence[CellFigures]) -> Finding:
    leads = leading(cells)
    doubts = [*_inversions(leads), *_extremes(leads), *_by_count(leads), *_with_better_bots(cells)]
    first, *rest = ((wording.percent(cell.win_rate.share.value), cell.players) for cell in leads if cell.win_rate)
    rates = [f"{first[0]} of games with {wording.players(first[1])}", *(f"{won} with {count}" for won, count in rest)]
    who = "A solo player wins" if leads[-1].players == 1 else "The players win"
    levels = leads[0].tally.level_wins
    mix = ", over all difficulties" if len(levels) > 1 else "".join(f", on {level_name(name)}" for name in levels)
    headline = f"{who} {wording.listed(rates)}{mix} ({wording.line_ups(leads)})."
    figures = [*map(_figures, leads), *across_levels(leads, cells, lambda cell: _is_won_as_often(leads, cell))]
    figures += [training_advice(cell.tally.cell) for cell in leads if cell.trainings_disagree][:1]
    return Finding(Topic.WIN_RATE, Weight.WARNING if doubts else Weight.BACKGROUND, headline, (*doubts, *figures))


def _is_won_as_often(leads: Sequence[CellFigures], cell: CellFigures) -> bool | None:
    usual = next(lead.win_rate for lead in leads if lead.players == cell.players)
    if not (usual and cell.win_rate):
        return None
    if cell.win_rate.share.minus(usual.share.value).is_inside(MUCH_THE_SAME):
        return True
    return False if cell.win_rate.surely_over(usual) or usual.surely_over(cell.win_rate) else None


def level_name(id_: str) -> str:
    return id_.replace("-", " ")


def rates_of(cell: CellFigures) -> tuple[WinRate, ...]:
    """By difficulty, if the game has any."""
    return cell.level_rates or tuple(filter(None, [cell.win_rate]))


def _on(rate: WinRate) -> str:
    return f" on {level_name(rate.name)}" if rate.name else ""


def _figures(cell: CellFigures) -> str:
    rates = (f"{wording.percent_range(each.share)}{_on(each)}" for each in rates_of(cell))
    return f"With {wording.players(cell.players)}: {wording.listed(rates)}."


def _grouped(claims: Sequence[tuple[str, CellFigures]]) -> Iterator[str]:
    for claim in dict.fromkeys(claim for claim, _ in claims):
        yield wording.sentence(f"{claim} with {wording.player_counts([cell for own, cell in claims if own == claim])}")


def _inversions(leads: Sequence[CellFigures]) -> Iterator[str]:
    claims = [
        (f"{level_name(harder.name)} is won more often than {level_name(easier.name)}, which should be easier,", cell)
        for cell in leads
        for easier, harder in combinations(cell.level_rates, 2)
        if harder.surely_over(easier)
    ]
    return _grouped(claims)


def _extremes(leads: Sequence[CellFigures]) -> Iterator[str]:
    claims = [
        (f"the bots hardly ever {'win' if each.share.value < SELDOM else 'lose'}{_on(each)}", cell)
        for cell in leads
        for each in rates_of(cell)
        if each.corrected.high < SELDOM or each.corrected.low > 1 - SELDOM
    ]
    return _grouped(claims)


def _by_count(leads: Sequence[CellFigures]) -> Iterator[str]:
    gaps = [
        (easy.win_rate.share.value - hard.win_rate.share.value, easy.players, hard.players)
        for easy, hard in permutations(leads, 2)
        if easy.win_rate and hard.win_rate and easy.line_up == hard.line_up
        if easy.win_rate.surely_over(hard.win_rate, FAR_APART)
    ]
    if gaps:
        _, easiest, hardest = max(gaps)
        yield f"The game is much easier with {wording.players(easiest)} than with {hardest}."


def _with_better_bots(cells: Sequence[CellFigures]) -> Iterator[str]:
    """A win rate is as much a fact about the bots as about the game, and a cross-check can show by how much."""
    leads = {cell.players: cell.win_rate for cell in leading(cells)}
    for cell in cells:
        own, usual = cell.win_rate, leads[cell.players]
        if cell.is_cross_check and own and usual and own.surely_over(usual):
            won = f"{wording.percent_range(own.share)} of {wording.sample(cell, cell.games)}"
            yield f"Better play makes it easier than this: {won} were won."
            return


def role_rate_finding(cells: Sequence[CellFigures], tolerance: float, noun: str) -> Finding:
    """With no even share to hold them to, roles are set against each other."""
    leads = leading(cells)
    apart = [
        (best.share.value - worst.share.value, cell, best, worst)
        for cell in leads
        for best, worst in permutations(cell.role_rates, 2)
        if best.surely_over(worst, tolerance)
    ]
    if apart:
        _, cell, best, worst = max(apart, key=lambda case: case[0])
        claim, weight = f"{best.name} is on the winning side more often than {worst.name}", Weight.WARNING
    else:
        cell = focus(leads)
        best, worst = (pick(cell.role_rates, key=lambda each: each.share.value) for pick in (max, min))
        claim, weight = f"no {noun} is shown to be on the winning side more often than another", Weight.OPEN
    headline = wording.sentence(
        f"{claim} with {wording.player_counts([cell] if apart else leads)} ({wording.line_ups([cell])})"
    )
    rates = (
        f"{wording.percent_range(each.share)} of {wording.games(each.games)} with {each.name}"
        for each in dict.fromkeys((best, worst))
    )
    evidence = [f"With {wording.players(cell.players)}, that happened in {wording.listed(rates)}."]
    if not cell.has_rivals and cell.players > 1:
        evidence.append(f"Several {noun}s share each result, so their true differences are larger than these.")
    evidence += across_levels([cell], cells, lambda other: _is_ahead_in(other, best, worst) if apart else None)
    return Finding(Topic.ROLES, weight, headline, tuple(evidence))


def _is_ahead_in(cell: CellFigures, best: WinRate, worst: WinRate) -> bool | None:
    shares = {each.name: each.share for each in cell.role_rates}
    upper, lower = shares.get(best.name), shares.get(worst.name)
    return upper.value > lower.value if upper and lower and upper.is_apart_from(lower) else None
