"""OpenSpiel's C++ games, as yardsticks. They are different games, so they gauge the machine, not the same work."""

import time

import pyspiel


def random_moves_per_second(name: str, seconds: float) -> float:
    """Whole games between uniform random bots. Chance moves, such as dealing a card, count as moves."""
    game = pyspiel.load_game(name)
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(game.num_players())]
    moves, seed, start = 0, 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < seconds:
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, seed)
        moves += state.move_number()
        seed += 1
    return moves / elapsed
