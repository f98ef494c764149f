"""Tiny games of each kind, whose true figures can be worked out by hand."""

import html
import re
from pathlib import Path

from tests.commands import workbench_json, write

TURNS = """
name: Trial
actions:
  throw: [gain: {roll: 6}]
flow:
  - one_turn_each: [throw]
"""
# A die must reach `goal`, so that easy is won 5 times in 6 and hard 2 times in 6.
COOPERATIVE = """
name: Trial
players: 1-2
cooperative: yes
difficulties: [easy, hard]
numbers: {goal: 2}
counters: {pips: {}}
rules:
  harder: {always: {add: 3, to: goal, if: {difficulty: hard}}}
actions:
  throw: [{set: pips, to: {roll: 6}}]
flow:
  - one_turn_each: [throw]
won_if: {plus: [pips, 0], at_least: goal}
"""
# Each player picks one card. Only the crown is worth anything, and the bell's text does nothing that counts.
MARKET = """
name: Trial
players: 2
counters: {noise: {}}
zones:
  row: {starts_with: cards}
  kept: {per: player, in_play: yes}
cards:
  crown: {count: 2, on_play: {gain: 4}}
  bell: {count: 2, on_play: {gain: {noise: 1}}}
  straw: {count: 2}
actions:
  pick: [{choose: card, in: row}, play: {to: kept}]
  rest: nothing
flow:
  - one_turn_each: [pick, rest]
  - {each: player, do: {gain: {roll: 6}}}
"""


def run(command, text, *options):
    """Its JSON. The page is in `out`."""
    return workbench_json(command, write("game.yaml", text), "--out", "out", *options)


def findings(document):
    return " ".join(document["findings"])


def page_text():
    """Without scripts, in which Plotly has words of its own."""
    page = re.sub(r"<(script|style).*?</\1>", "", Path("out/report.html").read_text(encoding="utf-8"), flags=re.DOTALL)
    return html.unescape(re.sub("<[^>]*>", " ", page))


def holds(estimate, truth):
    return estimate["low"] <= truth <= estimate["high"]
