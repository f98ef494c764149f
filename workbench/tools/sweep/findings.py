"""A sweep's findings, in sentences."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from workbench.engine.packs import Pack
from workbench.engine.targets import targets_of
from workbench.inputs.shell import as_argument
from workbench.stats import wording
from workbench.stats.finding import Finding, Topic, Weight
from workbench.stats.scorecards import Scorecard, band_text, figure_name, figure_text, where
from workbench.stats.targets import Judged, Standing
from workbench.stats.variety import FEW_BELOW
from workbench.tools.studies.dials import Values, as_changes, change_size
from workbench.tools.studies.health import Health
from workbench.tools.studies.naming import is_plain
from workbench.tools.studies.reservations import leading_troubles
from workbench.tools.studies.showing import if_games_cannot_help
from workbench.tools.studies.write_up import NO_TARGETS, tables_of
from workbench.tools.sweep.analysis import Point, Sweep

MOST_LISTED = 6


def about_targets(found: Sweep, pack: Pack, noun: str) -> Finding:
    has_targets = bool(targets_of(pack.tree))
    weight, headline = _verdict(found, has_targets)
    wanted = (f"{figure_name(each.key, noun)} {band_text(each)}" for each in _aims(found))
    cells = tables_of([curve.cell for curve in found.curves])
    evidence = [*_about_best(found), *([] if has_targets else [NO_TARGETS])]
    evidence.append(f"Wanted with {cells}: {wording.listed(wanted)}.")
    soundest = found.soundest
    worse = [values for values in found.at(Standing.MET) if values not in soundest]
    for claim, own in _grouped({values: found.troubles_at(values)[0].claim for values in worse}):
        evidence.append(f"Also met with {_spans(found, own)}, but there {claim}.")
    for names, own in _grouped({values: _missed(found, values, noun) for values in found.at(Standing.MISSED)}):
        evidence.append(f"Missed ({names}) with {_spans(found, own)}.")
    if unclear := found.at(Standing.UNCLEAR):
        hope = "which a higher --games may decide" if _is_measured(found) else "since a target could not be measured"
        advice = _instead_of_games(found)
        evidence.append(f"Not settled with {_spans(found, unclear)}" + (f". {advice}" if advice else f", {hope}."))
    return Finding(Topic.TARGETS, weight, headline, tuple(evidence))


def _aims(found: Sweep) -> list[Judged]:
    """One of each target. Some apply only with some player counts or values."""
    judged = [each for curve in found.curves for point in curve.points for each in point.judged]
    return [next(each for each in judged if each.key == key) for key in dict.fromkeys(each.key for each in judged)]


def _verdict(found: Sweep, has_targets: bool) -> tuple[Weight, str]:
    subject, state = ("The targets", "met") if has_targets else ("The seats", "fair")
    if found.best:
        fresh = found.confirmation.standing if found.confirmation else Standing.MET
        if fresh is Standing.MET:
            return Weight.SOUND, f"{subject} are {state} with {_spans(found, found.soundest)}."
        seemed = f"{subject} seemed {state} with {_spans(found, [found.best])}"
        if fresh is Standing.MISSED:
            return Weight.WARNING, f"{seemed}, but fresh deals showed otherwise."
        is_disputed = found.confirmation and if_games_cannot_help(found.confirmation.cards)
        doubt = "bots that were trained separately disagree" if is_disputed else "it takes more games to confirm that"
        return Weight.OPEN, f"{seemed}, but {doubt}."
    if not found.at(Standing.UNCLEAR):
        return Weight.PROBLEM, f"No value tried {'meets the targets' if has_targets else 'makes the seats fair'}."
    would_more_help = _is_measured(found) and all(each.worth >= FEW_BELOW for each in found.worst)
    would_more_help &= not _instead_of_games(found)
    opening = "There are too few games to tell" if would_more_help else "These games cannot tell"
    return Weight.OPEN, f"{opening} whether any value {'meets the targets' if has_targets else 'makes the seats fair'}."


def _about_best(found: Sweep) -> list[str]:
    if not (best := found.best):
        return []
    changes = as_changes(found.dials, best, if_new=True)
    moves = (
        f"{name} {f'from {dial.present} ' if is_plain(dial.present) else ''}to {value}"
        for name, dial, value in zip(found.names, found.dials, best, strict=True)
        if value != dial.present
    )
    if not found.confirmation:
        again = "was not played again on fresh deals"
    else:
        result = {Standing.MET: "held up", Standing.MISSED: "missed", Standing.UNCLEAR: "was not settled"}
        again = f"{result[found.confirmation.standing]} on {found.confirmation.cards[0].games:,} fresh deals"
    if not changes:
        return [f"That includes the pack as it stands, which {again}."]
    said = [f"The smallest change is {wording.listed(moves)}, which {again}."]
    if not found.confirmation or found.confirmation.standing is Standing.MET:
        said.append(f"To try it, add {' '.join(f'--set {as_argument(each)}' for each in changes)}.")
    return said


def health_of_answer(found: Sweep) -> Health:
    """Of the best value or, failing that, of the one nearest to the pack's own."""
    values = found.best or min(found.standings, key=lambda each: change_size(found.dials, each))
    health = found.confirmation.health if found.confirmation else Health(found.troubles_at(values))
    spoken_of = found.soundest if found.best else list(found.standings)
    if found.confirmation and found.confirmation.standing is not Standing.MET:
        spoken_of = [values]
    claims = {each.claim for each in leading_troubles(health.troubles) or health.troubles[:1]}
    is_general = all(claims <= {each.claim for each in found.troubles_at(other)} for other in spoken_of)
    if spoken_of == [values] or (is_general and not health.costs):
        return health
    return replace(health, setting=f"with {_spans(found, [values])}")


def _instead_of_games(found: Sweep) -> str:
    unclear = found.at(Standing.UNCLEAR)
    points = ((curve.cell, point) for curve in found.curves for point in curve.points if point.values in unclear)
    return if_games_cannot_help(Scorecard(cell, cell.games, point.judged) for cell, point in points)


def _is_measured(found: Sweep) -> bool:
    return all(each.estimate for each in _aims(found))


def _missed(found: Sweep, values: Values, noun: str) -> str:
    judged = (each for point in found.points_at(values) for each in point.judged)
    missed = {each.key for each in judged if each.standing is Standing.MISSED}
    return wording.listed(figure_name(each.key, noun) for each in _aims(found) if each.key in missed)


def _grouped(said: dict[Values, str]) -> list[tuple[str, list[Values]]]:
    return [(words, [each for each in said if said[each] == words]) for words in dict.fromkeys(said.values())]


def _spans(found: Sweep, chosen: Sequence[Values]) -> str:
    """Such as "Hill's score at 0 to 2 or 5"."""

    def along(at: int, values: Sequence[str]) -> str:
        dial, name = found.dials[at], found.names[at]
        runs = [list(run) for is_in, run in groupby(dial.values, key=values.__contains__) if is_in]
        # Values that a step skipped were not played, so a run may not speak for them.
        is_whole = dial.is_numeric and int(dial.values[-1]) - int(dial.values[0]) == len(dial.values) - 1
        spans = ([f"{run[0]} to {run[-1]}"] if is_whole and len(run) > 2 else run for run in runs)
        *others, last = (part for span in spans for part in span)
        return f"{name} at {', '.join(others)} or {last}" if others else f"{name} at {last}"

    if len(found.dials) == 1:
        return along(0, [values[0] for values in chosen])
    firsts: dict[tuple[str, ...], list[str]] = {}
    for first, group in groupby(chosen, key=lambda values: values[0]):
        firsts.setdefault(tuple(values[1] for values in group), []).append(first)
    blocks = [f"{along(0, first)} and {along(1, seconds)}" for seconds, first in firsts.items()]
    return "; or with ".join(blocks[:2]) + ("; and with other pairs, shown in the table" if blocks[2:] else "")


def about_curves(found: Sweep, noun: str) -> Finding:
    moved, evidence = {}, []
    for curve in found.curves:
        for key in curve.keys:
            if extremes := curve.extremes(key):
                moved[key] = True
                low, high = (f"{figure_text(key, each.figures[key])} at {_named(found, each)}" for each in extremes)
                evidence.append(f"With {where(curve.cell)}, the {figure_name(key, noun)} runs from {low} to {high}.")
    subject = " or ".join(found.names)
    if not moved:
        doubt = "An effect could still be there. To look closer, raise --games or use workbench compare on the ends."
        return Finding(Topic.CURVES, Weight.OPEN, f"No figure is shown to depend on {subject}.", (doubt,))
    by_cause: dict[tuple[str, ...], list[str]] = {}
    for key in moved:
        causes = (name for at, name in enumerate(found.names) if any(curve.depends(key, at) for curve in found.curves))
        by_cause.setdefault(tuple(causes), []).append(figure_name(key, noun))
    headline = "; ".join(
        f"the {wording.listed(names)} depend{'' if names[1:] else 's'} on "
        + (wording.listed(settings) if settings else f"{subject}, though it is not settled which")
        for settings, names in by_cause.items()
    )
    idle = (name for name in found.names if all(settings and name not in settings for settings in by_cause))
    rest = (f"No figure is shown to depend on {name}." for name in idle)
    return Finding(Topic.CURVES, Weight.NEWS, wording.sentence(headline), (*evidence[:MOST_LISTED], *rest))


def _named(found: Sweep, point: Point) -> str:
    return point.values[0] if len(found.dials) == 1 else f"({', '.join(point.values)})"
