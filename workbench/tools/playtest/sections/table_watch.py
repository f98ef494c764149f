"""What to watch for at the next real table: what the bots surely showed, and then what they cannot show."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from workbench.engine.description import Scores
from workbench.pages.page import Section
from workbench.pages.pieces import Card, Cards
from workbench.stats import wording
from workbench.stats.cells import FEW_UNFINISHED, CellFigures, focus, leading
from workbench.stats.closeness import Closeness
from workbench.stats.edges import Edge
from workbench.stats.finding import Topic
from workbench.stats.line_ups import is_mixed
from workbench.tools.playtest import summaries
from workbench.tools.playtest.analysis import Analysis

THINGS_TO_WATCH = 3


@dataclass(frozen=True)
class Thing:
    anchor: str  # of the section that backs it up
    question: str
    evidence: str
    advice: str


def things_to_watch(analysis: Analysis) -> list[Thing]:
    """Gravest first, and only one from each section."""
    cells = leading(analysis.cells)
    among_equals = [cell for cell in cells if not is_mixed(cell.tally.cell)]  # a gap in skill makes routs of its own
    candidates = (
        *_stalls(cells),
        *_difficulty(cells),
        *_role(cells, analysis.description.role_noun),
        *_seat(cells, analysis.description.role_noun if analysis.settings.roles else ""),
        *(_cues(focus(among_equals)) if among_equals else ()),
        *(_lopsided(among_equals) if analysis.description.scores is Scores.POINTS else ()),
    )
    by_section: dict[str, Thing] = {}
    for thing in candidates:
        by_section.setdefault(thing.anchor, thing)
    return list(islice((*by_section.values(), *_beyond_bots(focus(cells))), THINGS_TO_WATCH))


def _stalls(cells: Sequence[CellFigures]) -> Iterator[Thing]:
    cell = max(cells, key=lambda cell: cell.unfinished.low)
    if cell.unfinished.low >= FEW_UNFINISHED:
        yield Thing(
            Topic.ENDINGS,
            "Does the game grind to a halt?",
            summaries.about(cell, f"{wording.percent_range(cell.unfinished)} of games never reached a proper end"),
            "Note the first turn on which someone has nothing useful to do, and what they are short of.",
        )


def _difficulty(cells: Sequence[CellFigures]) -> Iterator[Thing]:
    if (rated := [cell for cell in cells if cell.win_rate]) and (rate := focus(rated).win_rate):
        yield Thing(
            Topic.WIN_RATE,
            "Do people win as often as the bots?",
            summaries.about(focus(rated), f"{wording.percent_range(rate.share)} of games were won"),
            "Note each result, and ask whether a loss felt like bad luck or like a mistake.",
        )


def _gravest(cases: Sequence[tuple[CellFigures, Edge]]) -> tuple[CellFigures, Edge] | None:
    alarms = [(cell, edge) for cell, edge in cases if edge.reading.is_alarm]
    return max(
        alarms,
        key=lambda case: (case[1].reading, round(abs(case[1].advantage.value), 9), case[1].advantage.value),
        default=None,
    )


def _wins(cell: CellFigures, edge: Edge) -> str:
    even = "" if edge.points else f", where an even share is {wording.percent(cell.tally.even)}"
    return summaries.about(cell, f"{edge.name} {wording.how_it_fared(edge)}{even}")


def _role(cells: Sequence[CellFigures], noun: str) -> Iterator[Thing]:
    if case := _gravest([(cell, edge) for cell in cells for edge in cell.roles]):
        name = case[1].name
        if case[1].advantage.value > 0:
            question = f"Does {name} still win when people push back?"
            advice = f"Give that {noun} to your newest player, and see whether the others can stop them."
        else:
            question = f"Can a person do better with {name}?"
            advice = f"Give that {noun} to your best player. They may find a use that the bots missed."
        yield Thing(Topic.ROLES, question, _wins(*case), advice)


def _seat(cells: Sequence[CellFigures], fixed_role_noun: str) -> Iterator[Thing]:
    if case := _gravest([(cell, edge) for cell in cells for edge in cell.seats]):
        question = f"Does {case[1].name} feel {'favoured' if case[1].advantage.value > 0 else 'handicapped'}?"
        advice = "Swap seats between games, and ask each player which seat they would choose."
        if noun := fixed_role_noun:
            advice = f"Move each {noun} to another seat, and see whether the gap follows the seat or the {noun}."
        yield Thing(Topic.SEATS, question, _wins(*case), advice)


def _cues(cell: CellFigures) -> Iterator[Thing]:
    for question in cell.tally.questions:
        for measure in question.measures:
            figures = cell.measures[measure.key]
            if not (measure.cue and figures and figures[0].estimate.low > measure.cue.above):
                continue
            if said := summaries.clause(measure, cell):
                yield Thing(question.anchor, measure.cue.question, summaries.about(cell, said), measure.cue.advice)


def _lopsided(cells: Sequence[CellFigures]) -> Iterator[Thing]:
    if lopsided := [cell for cell in cells if cell.closeness is Closeness.LOPSIDED]:
        cell = focus(lopsided)
        lead = f"the winner scored about {cell.winning_score.value:,.0f} and led by {wording.number_range(cell.margin)}"
        advice = "Ask the losers whether it felt closer than the score says."
        yield Thing(Topic.SCORES, "Do the final scores feel like a rout?", summaries.about(cell, lead), advice)


def _beyond_bots(cell: CellFigures) -> Iterator[Thing]:
    yield Thing(
        Topic.ENDINGS,
        "Does it outstay its welcome?",
        summaries.about(cell, f"the average game took {wording.turns(cell.turns.value)}"),
        "Time a game, and note when people start to look away from the table.",
    )
    yield Thing(
        Topic.SEATS if cell.has_rivals else Topic.WIN_RATE,
        f"Do people {'gang up, or ' * cell.has_rivals}find a trick that always works?",
        "Bots do not bargain or get to know their rivals, so no figure here can show it.",
        "Play several games with the same people, and ask the winner what they would do again.",
    )
    yield Thing(
        "pack",
        "Which rule gets asked about most?",
        "Bots never misread a rule or forget one.",
        "Write down every question, and check your answer against the rules that were played here.",
    )


def table_watch_section(analysis: Analysis) -> Section:
    cards = [Card(each.anchor, each.question, each.evidence, each.advice) for each in things_to_watch(analysis)]
    answer = "Three things that only people can settle."
    return Section("next-table", "What should you watch for at the next real table?", answer, [Cards(cards)])
