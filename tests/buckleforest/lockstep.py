"""Plays one game on the engine and by the plain rules at once, and compares them at every decision."""

from collections import Counter

from tests.buckleforest.plain_rules import PlainGame
from tests.buckleforest.playing import (
    apply,
    area_deck_of,
    deal,
    design_of,
    field_of,
    is_playing,
    moves_of,
    row_of,
    zones_of,
)
from workbench.engine.kernels import contract
from workbench.engine.kernels.status import Result
from workbench.engine.outcome import Ending
from workbench.games.buckleforest.kernels.records import DECK, DISCARD, FIRST_HAND, Happening
from workbench.language.records import allocate


class Lockstep:
    def __init__(self, pack, seats, rulings, turn_limit, seed, engine_changes=()):
        changes = [f"rulings.{name}={value}" for name, value in rulings.items()]
        self.design = design_of(pack, *changes, f"limits.turns={turn_limit}", *engine_changes)
        self.kinds = [kind.id for kind in self.design.pieces.kinds]
        self.areas = [area.id for area in self.design.pieces.areas]
        self.seats, self.position = seats, deal(self.design, seats, seed)
        tiles = [self.areas[area] for area in row_of(self.position) + area_deck_of(self.position)]
        self.shuffles = [*self._decks_made(), tiles]
        self.plain = PlainGame(pack, seats, rulings, self._next_shuffle, turn_limit)

    def play(self, choose):
        """`choose` picks from a list of move names."""
        referee, game = self.design.referee(), self.plain.play()
        question = next(game)
        while is_playing(self.position):
            self._compare()
            moves = moves_of(self.design, self.position)
            names = referee.name_moves(self.position, moves)
            assert sorted(names) == sorted(question.options)
            assert self.seats[self.position.status.to_move] == question.player
            name = choose(names)
            apply(self.design, self.position, moves[names.index(name)])
            self.shuffles = self._decks_made()
            try:
                question = game.send(name)
            except StopIteration:
                break
        self._compare()
        result = allocate(Result)
        contract.read_result(self.position, self.design.engine().rules, result)
        assert result.scores[: len(self.seats)].tolist() == list(self.plain.scores.values())
        assert [wizard for wizard, won in zip(self.seats, result.won, strict=False) if won] == self.plain.winners()

    def _decks_made(self):
        """The outcome of each shuffle in the last move: what was drawn after it, and then what is left."""
        decks, journal = [], self.position.journal
        for event, (kind, origin, _) in journal.notes[: journal.written].tolist():
            if event == Happening.SHUFFLE:
                decks.append([])
            elif event == Happening.TOKEN_MOVED and origin == DECK and decks:
                decks[-1].append(self.kinds[kind])
        if decks:
            kinds = field_of(self.position, "kind")
            decks[-1] += [self.kinds[kinds[token]] for token in zones_of(self.position)[DECK]]
        return decks

    def _next_shuffle(self, names):
        assert self.shuffles, "the engine did not shuffle"
        assert Counter(self.shuffles[0]) == Counter(names)
        return self.shuffles.pop(0)

    def _compare(self):
        assert not self.shuffles, "only the engine shuffled"
        position, plain, seats = self.position, self.plain, self.seats
        zones, kinds = zones_of(position), [self.kinds[kind] for kind in field_of(position, "kind")]
        placer, faceup, seen_by = (field_of(position, name) for name in ("placer", "faceup", "seen_by"))

        def lying(token):
            viewers = {wizard for seat, wizard in enumerate(seats) if seen_by[token] >> seat & 1}
            return kinds[token], seats[placer[token]], "faceup" if faceup[token] else viewers

        def plainly_lying(token):
            return token.kind, token.placer, "faceup" if token.faceup else token.known_to

        called = position["areas"]["called"]
        assert [(self.areas[area], called[area], [*map(lying, zones[area])]) for area in row_of(position)] == [
            (area.name, area.called, [*map(plainly_lying, area.tokens)]) for area in plain.table
        ]
        for seat, wizard in enumerate(seats):
            assert sorted(kinds[token] for token in zones[FIRST_HAND + seat]) == sorted(plain.hands[wizard])
        assert [kinds[token] for token in zones[DECK]] == plain.deck
        assert not any(seen_by[token] for token in zones[DECK])
        assert sorted(kinds[token] for token in zones[DISCARD]) == sorted(plain.discard)
        assert [self.areas[area] for area in area_deck_of(position)] == plain.area_deck
        assert position["players"]["points"][: len(seats)].tolist() == list(plain.scores.values())
        assert position["players"]["tiles"][: len(seats)].tolist() == list(plain.tiles.values())
        assert position.status.turns == plain.turns
        assert position.status.ending == Ending[(plain.ending or "playing").upper()]
