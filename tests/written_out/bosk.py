"""Bosk's side of the lockstep. Trees and tiles are known by their `serial`."""

from tests.written_out.lockstep import Lockstep
from workbench.games.bosk.kernels.moves import SORTS, Sort
from workbench.games.bosk.language.vocabulary import VOCABULARY
from workbench.games.bosk.limits import LONGEST_SIDE, MOST_TILES, MOST_TREES
from workbench.games.bosk.maps import square_name
from workbench.language.games.forms import PIECE, ZONE
from workbench.language.games.layout import Piece
from workbench.language.records import NONE

WINDS = ("north", "east", "south", "west")


class BoskLockstep(Lockstep):
    def __init__(self, kernels, written, players, seed):
        rules = kernels.engine().rules
        self.trees, self.tiles, self.map = int(rules.tree_count), int(rules.tile_count), rules.maps[players]
        self.terrains = [terrain.id for terrain in kernels.pieces.terrains]
        super().__init__(kernels, written, [NONE] * players, seed)

    def _tree(self, tree):
        return tree // MOST_TREES * (self.trees + self.tiles) + tree % MOST_TREES + 1

    def _tile(self, tile):
        return tile // MOST_TILES * (self.trees + self.tiles) + self.trees + tile % MOST_TILES + 1

    def kernel_moves(self, moves):
        return {(self._name(*divmod(move, SORTS)),): [move] for move in moves}

    def _name(self, subject, sort):
        if sort in (Sort.SAPLING, Sort.TREE):
            return f"{'shed' if sort == Sort.TREE else 'plant'} {self._tree(subject)}"
        if sort == Sort.WIND:
            return f"choose-wind {WINDS[subject]}"
        if sort != Sort.ANSWER:
            return (
                str(self._tile(subject)) if sort == Sort.TILE else "no" if sort == Sort.STOP else square_name(subject)
            )
        question = self.old.machine.question
        item = int(self.old.machine.stack[question.first + subject - 1])
        names = {"yes or no": lambda _: "yes", "option": lambda number: f"option {number + 1}", "square": square_name}
        names |= {"player": lambda seat: seat + 1, "terrain": self.terrains.__getitem__}
        names |= {"tree": self._tree, "tile": self._tile}
        return str(names[VOCABULARY.askable[question.thing].noun](item)) if subject else "no"

    def written_name(self, site, answer):
        if site.type and PIECE.accepts(site.type):
            answer = self.count("serial", answer)
        elif site.type:
            answer = self.view.zone_id(answer) if ZONE.accepts(site.type) else self.view.plain(site.type, answer)
        return f"{site.name} {answer}".strip() if site.type else site.name

    def compare(self):
        old, view = self.old, self.view
        for player in self.players:
            own = old.players[player - 1]
            assert [self.count("points", player), self.count("supply", player)] == [own.points, own.supply], (
                self.offered()
            )
        assert self.count("leaves-taken") == old.in_hand
        if self.decisions % 8 and old.status.to_move == old.status.active:  # the board is slow to read
            return
        piles, tops = old["squares"]["leaves"].tolist(), old["squares"]["top"].tolist()
        for row in range(self.map.rows):
            for square in range(row * LONGEST_SIDE, row * LONGEST_SIDE + self.map.columns):
                pieces = [each for each in view.pieces(self.zone(square_name(square))) if not view.kind(each).source]
                leaves = [view[each + Piece.OWNER] - 1 for each in pieces if view.kind(each).id == "leaf"]
                assert [leaves.count(seat) for seat in range(len(piles[square]))] == piles[square]
                assert (view[pieces[-1] + Piece.OWNER] - 1 if pieces else NONE) == tops[square]
