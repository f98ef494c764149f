"""Shortens a game that breaks something. Hypothesis can shrink only the games that it made itself."""

from collections.abc import Sequence
from random import Random

from workbench.games.contract import Design
from workbench.verify.sheet import LONGEST_GAME
from workbench.verify.trial import SEED_BITS, Depth, Hit, Trial, deal_roles, pick_style
from workbench.verify.watch import Watch

DECISIONS_PER_REPLAY = 100  # long games get fewer replays
SLOW_CHECKS_COST = 5  # as do failures that only the slow checks find
TRIES_IN_A_ROUND = 200


def shorten(design: Design, hit: Hit, counts: Sequence[int], replays: int, seed: int) -> Hit:
    """The shortest game found, with any of those numbers of players, that breaks the same thing."""
    search = _Search(design, hit, replays, Random(seed))
    while search.may_go_on:
        search.leave_moves_out()
        for _ in range(TRIES_IN_A_ROUND):
            search.deal_afresh(search.random.choice(counts))
            search.play_on_from_later()
            search.change_a_stretch()
    return search.best


class _Search:
    def __init__(self, design: Design, hit: Hit, replays: int, random: Random) -> None:
        depth = Depth.needed_for(hit.check)
        self.design, self.best, self.random = design, hit, random
        self.trial = Trial(Watch(design, only=hit.check), depth)
        self.replays_left = replays // SLOW_CHECKS_COST if depth.resampling or depth.all_moves else replays
        self.decisions_left = self.replays_left * DECISIONS_PER_REPLAY

    @property
    def may_go_on(self) -> bool:
        return self.replays_left > 0 and self.decisions_left > 0 and bool(self.best.game.moves)

    def leave_moves_out(self) -> None:
        """Long runs of moves, then single ones. Whole rounds are tried too, since the same players then go on."""
        length, players = self.best.size
        halves = {length >> shift for shift in range(1, length.bit_length())}
        for run in sorted(halves | {players, 2 * players}, reverse=True):
            start = 0
            while self.may_go_on and start < len(moves := self.best.game.moves):
                if not self._try((*moves[:start], *moves[start + run :])):
                    start += max(1, run // 2)

    def deal_afresh(self, players: int) -> None:
        deal = self.random.getrandbits(SEED_BITS), deal_roles(self.design, players, self.random)
        self._try((), LONGEST_GAME, deal)

    def play_on_from_later(self) -> None:
        moves = self.best.game.moves
        self._try(moves[: self.random.randint(0, len(moves))], LONGEST_GAME)

    def change_a_stretch(self) -> None:
        """Drop a few moves, or bring one forward, and let chance make up for later ones that no longer fit."""
        moves = list(self.best.game.moves)
        if moves:
            start = self.random.randrange(len(moves))
            brought = [self.random.choice(moves[start:])] if self.random.getrandbits(1) else []
            moves[start : start + self.random.randint(1, 2 * len(self.best.game.roles))] = brought
            self._try(moves, LONGEST_GAME)

    def _try(self, moves: Sequence[int], then_random: int = 0, deal: tuple[int, tuple[int, ...]] | None = None) -> bool:
        """Says whether it was shorter. One as short is kept too, since it may lead on to better."""
        if not self.may_go_on:
            return False
        game, size = self.best.game, self.best.size
        seed, roles = deal or (game.seed, game.roles)
        style, whim = pick_style(self.random), self.random.getrandbits(SEED_BITS)
        hit = self.trial.start(seed, roles, moves, then_random=then_random, style=style, whim=whim, stop_at=size[0])
        self.replays_left -= 1
        self.decisions_left -= self.trial.decisions
        if hit and hit.check == self.best.check and hit.size <= size:
            self.best = hit
        return self.best.size < size
