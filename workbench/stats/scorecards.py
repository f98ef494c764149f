"""Does the pack meet its own targets?"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from workbench.engine.targets import WIN_RATE
from workbench.runs.settings import Cell
from workbench.stats import wording
from workbench.stats.estimates import Estimate
from workbench.stats.finding import Finding, Topic, Weight
from workbench.stats.line_ups import can_show_balance, line_up_name
from workbench.stats.settling import MAY_NOT_SETTLE, training_advice
from workbench.stats.targets import IN_POINTS, Judged, Standing, overall

GAPS = ("first_player_advantage", "seat_advantage", "role_gap")
WEIGHTS = {Standing.MET: Weight.SOUND, Standing.MISSED: Weight.PROBLEM, Standing.UNCLEAR: Weight.OPEN}


@dataclass(frozen=True)
class Scorecard:
    """One cell's games against the targets."""

    cell: Cell
    games: int
    judged: list[Judged]
    pack: str = ""  # which, if a report has several


def is_share(key: str) -> bool:
    return key in (*GAPS, "stall_rate") or key.startswith(WIN_RATE)


def unit_of(key: str) -> str:
    return "Games in 100" if is_share(key) else "Turns" if key == "turns" else "Score"


def figure_name(key: str, role_noun: str) -> str:
    if level := key.partition(":")[2]:
        return f"win rate on {level.replace('-', ' ')}"
    return {
        WIN_RATE: "win rate",
        "score": "average score",
        "first_player_points": "first-player advantage in points",
        "seat_points": "seat advantage in points",
        "role_points": f"{role_noun or 'role'} gap in points",
        "first_player_advantage": "first-player advantage",
        "seat_advantage": "seat advantage",
        "role_gap": f"{role_noun or 'role'} gap",
        "margin": "winning margin",
        "turns": "number of turns",
        "stall_rate": "stall rate",
    }[key]


def figure_text(key: str, figure: Estimate | None) -> str:
    if figure is None:
        return "not measured"
    if key in IN_POINTS.values():
        return wording.points_range(figure).replace("+", "")
    if key in GAPS:
        return f"{figure.value * 100:z.1f} wins in 100 ({figure.low * 100:z.1f} to {figure.high * 100:z.1f})"
    return wording.percent_range(figure) if is_share(key) else wording.fine_range(figure)


def band_text(judged: Judged) -> str:
    low, high = judged.band.low, judged.band.high
    if judged.key in IN_POINTS.values():
        return f"at most {wording.points(high)}"
    if judged.key.startswith(WIN_RATE):
        return f"{max(low, 0) * 100:.6g}% to {min(high, 1) * 100:.6g}%"
    if is_share(judged.key):
        return f"at most {wording.wins_in_100(high) if judged.key in GAPS else f'{high * 100:.6g}%'}"
    if math.isfinite(low) and math.isfinite(high):
        return f"{low:,.10g} to {high:,.10g}"
    return f"at least {low:,.10g}" if math.isfinite(low) else f"at most {high:,.10g}"


def where(cell: Cell) -> str:
    return f"{wording.players(cell.players)} ({line_up_name(cell)} bots)"


def targets_finding(cards: Sequence[Scorecard], role_noun: str, subject: str = "The pack") -> Finding:
    judged = [each for card in cards for each in card.judged]
    if not judged:
        headline = f"No target applies with {wording.listed(dict.fromkeys(where(card.cell) for card in cards))}."
        return Finding(Topic.TARGETS, Weight.OPEN, headline, ())
    standing = overall(judged)
    names = list(dict.fromkeys(figure_name(each.key, role_noun) for each in judged if each.standing is standing))
    targets = f"target{'s' if names[1:] else ''} for {wording.listed(names)}"
    headline = {
        Standing.MET: f"{subject} meets {'all its targets' if names[1:] else f'its {targets}'}.",
        Standing.MISSED: f"{subject} misses its {targets}.",
        Standing.UNCLEAR: f"It is not settled whether {subject.lower()} meets its {targets}.",
    }[standing]
    evidence = [_in_brief(card, role_noun, standing) for card in cards if card.judged]
    if any(each.estimate is None and each.key.startswith("role") for each in judged):
        evidence.append(f"Leave --roles out to measure the {figure_name('role_gap', role_noun)}.")
    if standing is Standing.UNCLEAR and any(map(_may_be_luck, judged)):  # only then is its range shown
        evidence.append("A range just outside its target may be luck, since several were tested.")
    if any(each.estimate and each.standing is Standing.UNCLEAR for each in judged):
        evidence.append(_how_to_settle(cards))
    weight = WEIGHTS[standing]
    if standing is Standing.MET and not all(can_show_balance(card.cell) for card in cards):
        headline, weight = f"{headline.removesuffix('.')}, but with bots that cannot show balance.", Weight.OPEN
    return Finding(Topic.TARGETS, weight, headline, tuple(evidence))


def _how_to_settle(cards: Sequence[Scorecard]) -> str:
    for card in cards:
        if any(each.trainings_disagree for each in card.judged):
            return training_advice(card.cell)
    if any(card.cell.learns for card in cards):
        return MAY_NOT_SETTLE
    return "A higher --games may settle what is unclear, unless it lies right at its target."


def _may_be_luck(judged: Judged) -> bool:
    figure, band = judged.estimate, judged.band
    is_outside = figure is not None and (figure.high < band.low or figure.low > band.high)
    return is_outside and judged.standing is Standing.UNCLEAR


def _in_brief(card: Scorecard, role_noun: str, standing: Standing) -> str:
    """Figures for the targets that decide the headline, and just the names of the rest."""
    deciding = [each for each in card.judged if each.standing is standing]
    opening = scorecard_text(replace(card, judged=deciding), role_noun) if deciding else f"With {where(card.cell)}:"
    others = {
        other: [figure_name(each.key, role_noun) for each in card.judged if each.standing is other]
        for other in Standing
        if other is not standing
    }
    rest = "; ".join(f"{wording.listed(names)} {other}" for other, names in others.items() if names)
    return f"{opening} {'Also ' if deciding else ''}{rest}." if rest else opening


def scorecard_text(card: Scorecard, role_noun: str, opening: str = "With") -> str:
    clauses = (
        f"{figure_name(each.key, role_noun)} {figure_text(each.key, each.estimate)}, wanted {band_text(each)}: "
        f"{each.standing}"
        for each in card.judged
    )
    return f"{opening} {where(card.cell)}: {'; '.join(clauses)}."
