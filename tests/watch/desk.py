"""Watching without threads or waiting: a test says when time passes and when games are played."""

import html
import re

from tests.commands import write
from workbench.inputs.packs.changes import parse_change
from workbench.runs.settings import Options
from workbench.tools.studies.record import Request
from workbench.tools.watch.page import LivePage
from workbench.tools.watch.playing import Player
from workbench.tools.watch.saves import Saves
from workbench.tools.watch.session import Session

PLAIN = "extends: buckleforest\n"
# Whoever sits first is handed points.
LOPSIDED = PLAIN + "rules:\n  bonus: {name: Bonus, on_game_start: [gain: 30]}\n"
RUNAWAY = PLAIN + "tokens:\n  blank: {on_faceup: [gain: 2, {repeat: 30, do: {gain: points}}]}\n"
MISSPELT = PLAIN + "tokens:\n  blank: {cuont: 3}\n"


class Folder:
    def __init__(self, reference="mine.yaml", changes=()):
        self.now = 0.0
        self.saves = Saves(reference, list(map(parse_change, changes)), lambda: self.now)

    def wait(self, seconds=1.0):
        """The saves that were noticed meanwhile."""
        noticed = []
        for _ in range(round(seconds / 0.05)):
            self.now += 0.05
            noticed.append(self.saves.poll())
        return list(filter(None, noticed))


class Desk(Folder):
    def __init__(self, text=PLAIN, changes=(), **options):
        super().__init__(write("mine.yaml", text), changes)
        options = Options(**{"bots": ("random",), "games": 120} | options)
        self.session = Session(Request("compare", "mine.yaml", changes, options))
        self.session.note_save(self.saves.latest)
        self.page, self.player, self._played = LivePage(self.session), Player(self.session, 1), None

    def save(self, text):
        write("mine.yaml", text)
        (save,) = self.wait()
        self.session.note_save(save)
        return self

    def play(self):
        while self.session.question not in (None, self._played):
            self._played = self.session.question
            self.player.play_next()
        return self

    @property
    def text(self):
        return " ".join(html.unescape(re.sub("<[^>]*>", " ", self.page.body())).split())

    @property
    def rows(self):
        return {row.key: row for group in self.session.answer.boards[0].groups for row in group.rows}
