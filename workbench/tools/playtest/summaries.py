"""A game's own measures in words."""

from collections.abc import Sequence
from string import Formatter

from workbench.engine.measures import Measure, Question
from workbench.stats import wording
from workbench.stats.cells import CellFigures
from workbench.stats.measures import Figure

PICKS = ("lowest", "highest")
FEWEST_GAMES = 30  # a figure that rests on a handful is often the highest or lowest by luck


def figure_text(measure: Measure, figure: Figure) -> str:
    return wording.fine_range(figure.estimate) if measure.unit else wording.percent_range(figure.estimate)


def picks_extremes(question: Question) -> bool:
    return any(map(_picks_in, question.measures))


def clause(measure: Measure, cell: CellFigures) -> str:
    """Empty if the summary needs a figure that few of the games gave, or names an extreme that does not stand out."""
    figures = sorted(cell.measures.get(measure.key, ()), key=lambda figure: figure.estimate.value)
    enough = min(FEWEST_GAMES, cell.games / 2)
    texts = {str(measure.rows.index(each.row)): figure_text(measure, each) for each in figures if each.games >= enough}
    texts |= _extremes(measure, [figure for figure in figures if figure.games * cell.variety.worth >= FEWEST_GAMES])
    parts = list(Formatter().parse(measure.summary))
    unnumbered = map(str, range(len(parts)))
    names = [name if name != "" else next(unnumbered) for _, name, _, _ in parts]
    if any(name is not None and name not in texts for name in names):
        return ""
    return "".join(words + (texts[name] if name else "") for (words, *_), name in zip(parts, names, strict=True))


def answer(question: Question, cell: CellFigures) -> str:
    clauses = [said for each in question.measures if (said := clause(each, cell))]
    *others, last = clauses or [_why_silent(question, cell)]
    joint = ";" if others[1:] or any(", and " in each for each in clauses) else ","
    return about(cell, f"{'; '.join(others)}{joint} and {last}" if others else last)


def about(cell: CellFigures, claim: str) -> str:
    return f"With {wording.player_counts([cell])} ({wording.line_ups([cell])}), {claim}."


def _picks_in(measure: Measure) -> list[str]:
    return [pick for pick in PICKS if f"{{{pick}}}" in measure.summary]


def _extremes(measure: Measure, rising: Sequence[Figure]) -> dict[str, str]:
    """Nothing, unless one that the summary names is clear of half the rest."""
    if len(rising) < max(len(_picks_in(measure)), min(len(measure.rows), 2)):
        return {}  # nothing to compare it with
    ends = dict(zip(PICKS, (rising[0], rising[-1]), strict=True))
    rivals = {
        pick: [other for other in rising if other is not end and not other.estimate.is_apart_from(end.estimate)]
        for pick, end in ends.items()
    }
    if all(2 * len(rivals[pick]) > len(rising) - 1 for pick in _picks_in(measure)):
        return {}
    return {pick: f"{end.row}{_too_close(rivals[pick])}, at {figure_text(measure, end)}" for pick, end in ends.items()}


def _too_close(rivals: Sequence[Figure]) -> str:
    if not rivals:
        return ""
    return f" (too close to call against {f'{len(rivals)} others' if rivals[1:] else rivals[0].row})"


def _why_silent(question: Question, cell: CellFigures) -> str:
    played = wording.games(cell.tally.games_behind(question))
    if any(cell.measures.get(measure.key) for measure in question.measures):
        return f"nothing stands out clearly after {played}"
    return f"there was nothing to count in {played}"
