"""Shortens a game that breaks something. Hypothesis can shrink only the games that it made itself."""

from collections.abc import Sequence
from random import Random

from workbench.engine.contract import Design
from workbench.tools.verify.checklist import LONGEST_GAME
from workbench.tools.verify.inspection import Inspection
from workbench.tools.verify.trial import SEED_BITS, Breach, Depth, Play, Trial, deal_roles, pick_style

DECISIONS_PER_REPLAY = 100  # long games get fewer replays
SLOW_CHECKS_COST = 5  # as do failures that only the slow checks find
TRIES_IN_A_ROUND = 100

Deal = tuple[int, tuple[int, ...]]  # a seed, and the roles


def shorten(design: Design, breach: Breach, counts: Sequence[int], replays: int, seed: int) -> Breach:
    """The shortest game found, with any of those numbers of players, that breaks the same thing."""
    search = _Search(design, breach, counts, replays, Random(seed))
    while search.may_go_on:
        search.leave_moves_out()
        for _ in range(TRIES_IN_A_ROUND):
            search.deal_afresh()
            search.play_on_from_later()
            search.change_a_stretch()
            search.trim_the_recipe()
            for _ in range(3):
                search.follow_the_recipe_in_another_deal()
    return search.best


class _Search:
    """A rare failure may be long only because its pieces lay deep in the deck, and no other deal repeats it by luck.

    So the search also keeps a recipe: the fewest moves that bring the failure about if each is made as soon as it
    can be, with chance filling the gaps. That carries over to other deals.
    """

    def __init__(self, design: Design, breach: Breach, counts: Sequence[int], replays: int, random: Random) -> None:
        depth = Depth.needed_for(breach.check)
        self.design, self.best, self.counts, self.random = design, breach, counts, random
        self.trial = Trial(Inspection(design, only=breach.check), depth)
        self.replays_left = replays // SLOW_CHECKS_COST if depth.resampling or depth.all_moves else replays
        self.decisions_left = self.replays_left * DECISIONS_PER_REPLAY
        self.recipe, self.recipe_game, self.recipe_style = list(breach.game.moves), breach.game, 0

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
                self._try(self._best_deal, Play((*moves[:start], *moves[start + run :])))
                start += max(1, run // 2) if len(self.best.game.moves) == len(moves) else 0

    def deal_afresh(self) -> None:
        self._try(self._new_deal(), self._then_chance(()))

    def play_on_from_later(self) -> None:
        moves = self.best.game.moves
        self._try(self._best_deal, self._then_chance(moves[: self.random.randint(0, len(moves))]))

    def change_a_stretch(self) -> None:
        """Drop a few moves, or bring one forward, and let chance make up for later ones that no longer fit."""
        if moves := list(self.best.game.moves):
            start = self.random.randrange(len(moves))
            brought = [self.random.choice(moves[start:])] if self.random.getrandbits(1) else []
            moves[start : start + self.random.randint(1, 2 * len(self.best.game.roles))] = brought
            self._try(self._best_deal, self._then_chance(moves))

    def trim_the_recipe(self) -> None:
        """Luck alone can make up for a move that matters, so a cut has to work twice."""
        if len(self.recipe) > 1:
            game, start = self.recipe_game, self.random.randrange(len(self.recipe) - 1)
            end = min(len(self.recipe) - 1, start + (1 << self.random.randrange(len(self.recipe).bit_length())))
            shorter, style = self.recipe[:start] + self.recipe[end:], self._recipe_style()
            tries = (self._cook((game.seed, game.roles), shorter, style, 2 * len(game.moves)) for _ in range(4))
            if next(tries) and any(tries):
                self.recipe, self.recipe_style = shorter, style

    def follow_the_recipe_in_another_deal(self) -> None:
        style = self._recipe_style()
        if breach := self._cook(self._new_deal(), self.recipe, style, len(self.recipe_game.moves)):
            self.recipe_game, self.recipe_style = breach.game, style

    def _recipe_style(self) -> int:
        return self.recipe_style if self.random.getrandbits(1) else pick_style(self.random)

    def _cook(self, deal: Deal, recipe: list[int], style: int, stop_at: int) -> Breach | None:
        return self._try(deal, Play(recipe, LONGEST_GAME, style, self.random.getrandbits(SEED_BITS), True, stop_at))

    @property
    def _best_deal(self) -> Deal:
        return self.best.game.seed, self.best.game.roles

    def _new_deal(self) -> Deal:
        return self.random.getrandbits(SEED_BITS), deal_roles(self.design, self.random.choice(self.counts), self.random)

    def _then_chance(self, moves: Sequence[int]) -> Play:
        style, choice_seed = pick_style(self.random), self.random.getrandbits(SEED_BITS)
        return Play(moves, LONGEST_GAME, style, choice_seed, stop_at=len(self.best.game.moves))

    def _try(self, deal: Deal, play: Play) -> Breach | None:
        """The same failure, if it comes about. One as short as the best replaces it, since it may lead on to better."""
        if not self.may_go_on:
            return None
        breach = self.trial.start(*deal, play)
        self.replays_left -= 1
        self.decisions_left -= self.trial.decisions
        if breach is None or breach.check != self.best.check:
            return None
        if breach.size <= self.best.size:
            self.best = breach
        return breach
