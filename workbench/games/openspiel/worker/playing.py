"""Plays whole games between OpenSpiel's bots."""

import hashlib
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Any

import pyspiel

from workbench.games.openspiel.messages import Played, Table
from workbench.games.openspiel.worker.listing import SEED, deals_for_itself, hides_information, with_parameter

SEED_BITS = 31  # OpenSpiel's seeds are C ints
TREE_MEGABYTES = 200

load = lru_cache(maxsize=16)(pyspiel.load_game)


def play_games(table: Table, line_up: Sequence[int], seed: int, numbers: range) -> list[Played]:
    """`line_up` has each bot's iterations, 0 for random play. Game i turns it i seats along."""
    seats = range(len(line_up))
    return [
        play_game(table, [line_up[(seat - number) % len(seats)] for seat in seats], Random(f"{seed} {number}"))
        for number in numbers
    ]


def play_game(table: Table, iterations: Sequence[int], chance: Random) -> Played:
    state = new_state(table.game, chance)
    game = state.get_game()
    bots = {
        player: _bot(game, player, budget, chance.getrandbits(SEED_BITS))
        for player, budget in zip(table.seats, iterations, strict=True)
    }
    turns = 0
    while awaits_player(state, chance) and turns < table.turn_limit:
        state.apply_action(bots[state.current_player()].step(state))
        turns += 1
    returns = state.returns()
    digest = hashlib.blake2b(repr((state.history(), returns)).encode(), digest_size=7).digest()
    by_seat = tuple(returns[player] for player in table.seats)
    return Played(by_seat, turns, len(state.history()), state.is_terminal(), int.from_bytes(digest))


def new_state(written: str, chance: Random) -> Any:
    game = load(written)
    if deals_for_itself(game.get_type()):
        game = pyspiel.load_game(with_parameter(written, SEED, chance.getrandbits(SEED_BITS)))
    return game.new_initial_state()


def awaits_player(state: Any, chance: Random) -> bool:
    """Play out whatever chance decides next, and say whether the game goes on."""
    while state.is_chance_node():
        # Hearts lists every direction of passing as an outcome, even when told that there is no passing.
        weights, legal = dict(state.chance_outcomes()), state.legal_actions()
        state.apply_action(chance.choices(legal, [weights[outcome] for outcome in legal])[0])
    return not state.is_terminal()


def resample(state: Any, chance: Random) -> Any:
    """A state that the player to move cannot tell from this one."""
    sampler = pyspiel.UniformProbabilitySampler(chance.getrandbits(SEED_BITS), 0.0, 1.0)
    return state.resample_from_infostate(state.current_player(), sampler)


def _bot(game: Any, player: int, iterations: int, seed: int) -> Any:
    if not iterations:
        return pyspiel.make_uniform_random_bot(player, seed)
    chance = Random(seed)
    iterations = max(iterations, 2)  # the first only visits the root, and leaves no move to choose
    exploration = game.max_utility() - game.min_utility()  # 2 for returns of -1 to 1, as in OpenSpiel's examples
    if hides_information(game):
        return _information_set_bot(game, exploration, iterations, chance)
    rollouts = pyspiel.RandomRolloutEvaluator(1, chance.getrandbits(SEED_BITS))
    return pyspiel.MCTSBot(game, rollouts, exploration, iterations, TREE_MEGABYTES, True, seed, False)


def _information_set_bot(game: Any, exploration: float, iterations: int, chance: Random) -> Any:
    """The Python bot, because the C++ one plays differently from run to run under one seed."""
    import numpy as np
    from open_spiel.python.algorithms import ismcts, mcts

    generator = np.random.RandomState(chance.getrandbits(SEED_BITS))
    bot = ismcts.ISMCTSBot(
        game,
        mcts.RandomRolloutEvaluator(1, generator),
        exploration,
        iterations,
        random_state=generator,
        final_policy_type=ismcts.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
        child_selection_policy=ismcts.ChildSelectionPolicy.UCT,
    )
    bot.set_resampler(lambda state, _: resample(state, chance))
    return bot
