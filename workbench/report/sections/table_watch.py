"""What to take to the next real table."""

from workbench.analysis.playtest import Analysis
from workbench.analysis.table_watch import things_to_watch
from workbench.report.page import Section
from workbench.report.pieces import Card, Cards


def table_watch_section(analysis: Analysis) -> Section:
    cards = [Card(each.anchor, each.question, each.evidence, each.advice) for each in things_to_watch(analysis)]
    answer = "Three things that only people can settle."
    return Section("next-table", "What should you watch for at the next real table?", answer, [Cards(cards)])
