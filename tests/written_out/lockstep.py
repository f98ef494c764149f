"""Plays one game on a game's kernels and by its written-out rules at once, and compares them at every decision."""

from pathlib import Path

import numpy as np

from workbench.bots.decide import one_move
from workbench.engine.faults import RunawayError
from workbench.engine.kernels import contract
from workbench.engine.kernels.status import JOURNAL_SIZE, MOST_FORETOLD, Event, Result, Seating, seed_game
from workbench.engine.outcome import Ending
from workbench.engine.packs import load_pack
from workbench.engine.yaml_games.notation import options_of, site_of
from workbench.engine.yaml_games.view import TableView
from workbench.inputs.packs.changes import parse_change
from workbench.language.records import allocate, duplicate

STACKED = Path(__file__).with_name("stacked-decks.yaml")


def designs_of(folder, pack, *changes):
    """On the kernels, and written out."""
    file, changed = folder / "written-out.yaml", [parse_change(each) for each in changes]
    kernels = load_pack(pack, changed).design
    file.write_text(f"extends: ['{pack}', '{STACKED if kernels.roles else 'bosk-rules'}']")
    return kernels, load_pack(str(file), changed).design


class Lockstep:
    """The kernels go first, and the written-out rules are then given the same luck.

    A game says how to name each side's moves (`kernel_moves`, `written_name`), and what to compare (`compare`).
    """

    def __init__(self, kernels, written, roles, seed):
        self.kernels, self.written, self.players = kernels, written, range(1, len(roles) + 1)
        self.old, self.new = (allocate(each.engine().position) for each in (kernels, written))
        self.view, self.decisions = TableView(written.book.game, self.new), 0
        self._moves = np.zeros(contract.MOST_MOVES, np.int32)
        self.seating = seating = allocate(Seating)
        seating.players, seating.remembers, seating.roles[: len(roles)] = len(roles), True, roles
        seed_game(seating, seed)
        self.old.journal.is_on = True
        contract.set_up(self.old, kernels.engine().rules, seating)
        self._foretell(self.opening_luck())
        contract.set_up(self.new, written.engine().rules, seating)
        self._check()

    def play(self, random, bot="random", most=10_000):
        """With the kernels' bot of that name."""
        while self.old.status.ending == Ending.PLAYING and self.decisions < most:
            if bot == "random":
                self.move(random.choice(list(moves := self.moves())), moves)
            else:
                self.follow_kernels(lambda old: one_move(self.kernels.engine(), old, bot, random.getrandbits(30)))
        return self

    def moves(self):
        count = contract.list_moves(self.old, self.kernels.engine().rules, self._moves)
        return self.kernel_moves(self._moves[:count].tolist())

    def follow_kernels(self, pick):
        move, moves = pick(self.old), self.moves()
        self.move(next(names for names, each in moves.items() if move in each), moves)

    def follow_written(self, pick):
        """Its answers are gathered on a copy, until they make one of the kernels' moves."""
        moves, names, trial = self.moves(), (), duplicate(self.new)
        while names not in moves:
            move = pick(trial)
            names += (self.written_name(site_of(self.written.program, move), options_of(trial)[move]),)
            assert any(each[: len(names)] == names for each in moves)
            contract.apply_move(trial, self.written.engine().rules, move)
        self.move(names, moves)

    def result(self):
        return self._result(self.old, self.kernels)

    def move(self, names, moves):
        """`moves` has the kernels' moves for each series of answers that makes one of them."""
        player = self.old.status.to_move
        self.before_move()
        self.old.journal.written, self.decisions = 0, self.decisions + 1
        contract.apply_move(self.old, self.kernels.engine().rules, moves[names][0])
        self._foretell(self.luck())
        for number, name in enumerate(names):
            wanted = {each[number] for each in moves if each[:number] == names[:number]}
            if self.offered().keys() == {"yes", "no"} != wanted and "no" in wanted:
                # Where several things or an `either` follow, the written-out rules ask yes or no first.
                if name == "no":
                    wanted.add("yes")
                    wanted &= {"yes", "no"}
                else:
                    self._answer("yes", player)
                    wanted.remove("no")
            assert self.offered().keys() == wanted, self.offered()
            self._answer(name, player)
        self._check()

    def offered(self):
        asked = options_of(self.new).items() if self.new.status.ending == Ending.PLAYING else ()
        named = [(self.written_name(site_of(self.written.program, move), answer), move) for move, answer in asked]
        return dict(reversed(named))

    def _answer(self, name, player):
        assert self.new.status.to_move == player
        contract.apply_move(self.new, self.written.engine().rules, self.offered()[name])

    def notes(self):
        journal = self.old.journal
        return [(int(event), details.tolist()) for event, details in journal.notes[: journal.written].tolist()]

    def luck(self):
        return [details[0] for event, details in self.notes() if event == Event.CHANCE]

    def opening_luck(self):
        return self.luck()

    def before_move(self):
        pass

    def _foretell(self, outcomes):
        if self.old.status.ending == Ending.BROKEN:
            raise RunawayError
        if len(outcomes) > MOST_FORETOLD or self.old.journal.written > JOURNAL_SIZE:
            raise OverflowError("Too much happened in one move to pass on.")
        journal = self.new.journal
        journal.foretold_left, journal.foretold[: len(outcomes)] = len(outcomes), outcomes[::-1]

    def _check(self):
        assert self.new.status.ending == self.old.status.ending
        assert self.new.journal.foretold_left == 0
        assert not self.new.journal.foretold_impossible
        self.compare()
        if self.old.status.ending != Ending.PLAYING:
            assert self._result(self.new, self.written) == self.result()

    def _result(self, position, design):
        contract.read_result(position, design.engine().rules, result := allocate(Result))
        seats = len(self.players)
        return result.scores[:seats].tolist(), result.won[:seats].tolist(), int(position.status.turns)

    def count(self, name, owner=0):
        return self.view[self.view.game.counters[name].address + owner]

    def zone(self, name, owner=0):
        return self.view.game.places[name][1].addresses[owner]
