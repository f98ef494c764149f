"""How games come out: the spread of scores, and the length and ending of play."""

from collections.abc import Sequence

from workbench.engine.description import Scores
from workbench.engine.outcome import Ending
from workbench.pages.page import Section
from workbench.pages.pieces import Charts, Paragraph, Piece
from workbench.stats import wording
from workbench.stats.cells import CellFigures, leading
from workbench.stats.closeness import CLOSE_BELOW, LOPSIDED_FROM
from workbench.stats.finding import Topic
from workbench.tools.playtest.analysis import Analysis
from workbench.tools.playtest.cell_pieces import cell_table, distribution_panels, full_range, usual_range
from workbench.tools.playtest.findings.scores import why_not_judged

TAILS = "The rarest extremes are left off."


def score_section(analysis: Analysis) -> Section:
    cells, is_judged = analysis.cells, analysis.description.scores is Scores.POINTS
    pieces: list[Piece] = [
        Paragraph(
            f"Games count as close when the winner's average lead is under {CLOSE_BELOW:.0%} of the average winning "
            f"score, as lopsided from {LOPSIDED_FROM:.0%}, and as fairly close in between. These are rules of thumb: "
            "a game with a few big prizes has wide margins even when it is tense."
            if is_judged
            else why_not_judged(cells[0])
        ),
        Charts(
            "The winner's lead over the runner-up",
            f"Share of games. A lead of 0 is a tie for the best score. {TAILS}",
            distribution_panels(cells, lambda cell: cell.tally.margins, "Winner's lead"),
        ),
        cell_table(
            "The numbers for the winner's lead",
            cells,
            {
                "Average lead": lambda cell: wording.number_range(cell.margin),
                **({"As a share of the winning score": _relative_margin} if is_judged else {}),
                "No single winner" if any(cell.tally.nobody_won for cell in cells) else "Shared wins": lambda cell: (
                    wording.percent_range(cell.shared_wins)
                ),
                **({"Verdict": lambda cell: cell.closeness or "cannot tell"} if is_judged else {}),
            },
        ),
        Charts(
            "The gap from first to last",
            f"Share of games. {TAILS}",
            distribution_panels(cells, lambda cell: cell.tally.first_to_last, "Highest score minus lowest"),
        ),
        Charts(
            "Final scores",
            f"Share of all players' scores. {TAILS}",
            distribution_panels(cells, lambda cell: cell.tally.scores, "Final score"),
        ),
        cell_table(
            "The numbers for gaps and scores",
            cells,
            {
                "Average gap, first to last": lambda cell: wording.number_range(cell.first_to_last),
                "Average winning score": lambda cell: wording.number_range(cell.winning_score),
                "Middle 80% of scores": lambda cell: usual_range(cell.tally.scores),
                "All scores": lambda cell: full_range(cell.tally.scores),
            },
        ),
    ]
    question = "Are games close?" if is_judged else "How far apart are the scores?"
    return Section(Topic.SCORES, question, analysis.answers[Topic.SCORES].headline, pieces)


def ending_section(analysis: Analysis) -> Section:
    cells = analysis.cells
    pieces: list[Piece] = [
        Paragraph(
            "A game stalls when nobody can move, and is cut off if it reaches the turn limit. "
            "Such games are scored as they stood, and stay in every figure in this report."
        ),
        *_length_chart(cells),
        cell_table(
            "The numbers for length",
            cells,
            {
                "Average turns": lambda cell: wording.number_range(cell.turns),
                "Middle 80% of games": lambda cell: usual_range(cell.tally.turns),
                "All games": lambda cell: full_range(cell.tally.turns),
            },
        ),
        cell_table(
            "How games ended",
            cells,
            {
                "Finished": lambda cell: f"{cell.tally.endings[Ending.FINISHED]:,}",
                "Stalled": lambda cell: f"{cell.tally.endings[Ending.STALLED]:,}",
                "Cut off": lambda cell: f"{cell.tally.endings[Ending.CAPPED]:,}",
                "Share unfinished": lambda cell: wording.percent_range(cell.unfinished),
            },
            is_open=any(cell.unfinished.value > 0 for cell in cells),
        ),
    ]
    answer = f"{analysis.answers[Topic.ENDINGS].headline.removesuffix('.')}, and {_length(leading(cells))}."
    return Section(Topic.ENDINGS, "Do games stall, and how long are they?", answer, pieces)


def _length_chart(cells: Sequence[CellFigures]) -> list[Charts]:
    if all(cell.tally.turns.lowest == cell.tally.turns.highest for cell in cells):
        return []
    panels = distribution_panels(cells, lambda cell: cell.tally.turns, "Turns")
    return [Charts("Length of a game", f"Share of games, counting every player's turns. {TAILS}", panels)]


def _length(cells: list[CellFigures]) -> str:
    lengths = sorted(round(cell.turns.value) for cell in cells)
    turns = f"{lengths[0]:,} to " * (lengths[0] < lengths[-1]) + wording.turns(lengths[-1])
    return f"games averaged {turns} with {wording.player_counts(cells)} ({wording.line_ups(cells)})"


def _relative_margin(cell: CellFigures) -> str:
    return wording.percent_range(cell.relative_margin) if cell.relative_margin else "cannot tell"
