"""A game's own measures in words."""

from string import Formatter

from workbench.analysis import wording
from workbench.analysis.cells import CellFigures
from workbench.analysis.measures import Figure
from workbench.games.measures import Measure, Question

PICKS = ("lowest", "highest")


def figure_text(measure: Measure, figure: Figure) -> str:
    return wording.fine_range(figure.estimate) if measure.unit else wording.percent_range(figure.estimate)


def picks_extremes(question: Question) -> bool:
    return any(f"{{{pick}}}" in measure.summary for measure in question.measures for pick in PICKS)


def clause(measure: Measure, cell: CellFigures) -> str:
    """Empty if the summary needs a figure that no game gave, or names the highest of figures that are all alike."""
    figures = sorted(cell.measures.get(measure.key, ()), key=lambda figure: figure.estimate.value)
    texts = {str(measure.rows.index(figure.row)): figure_text(measure, figure) for figure in figures}
    if figures and (len(measure.rows) == 1 or figures[0].estimate.value < figures[-1].estimate.value):
        ends = zip(PICKS, (figures[0], figures[-1]), strict=True)
        texts |= {pick: f"{figure.row}, at {figure_text(measure, figure)}" for pick, figure in ends}
    parts = list(Formatter().parse(measure.summary))
    unnumbered = map(str, range(len(parts)))
    names = [name if name != "" else next(unnumbered) for _, name, _, _ in parts]
    if any(name is not None and name not in texts for name in names):
        return ""
    return "".join(words + (texts[name] if name else "") for (words, *_), name in zip(parts, names, strict=True))


def answer(question: Question, cell: CellFigures) -> str:
    *others, last = [said for each in question.measures if (said := clause(each, cell))] or ["nothing stands out"]
    return about(cell, f"{'; '.join(others)}{';' if others[1:] else ','} and {last}" if others else last)


def about(cell: CellFigures, claim: str) -> str:
    return f"With {wording.player_counts([cell])} ({wording.line_ups([cell])}), {claim}."
