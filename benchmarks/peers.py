"""OpenSpiel's C++ games, as yardsticks. Where the game differs from ours, they gauge the machine, not the same work."""

import random
import subprocess
import sys
import time

import pyspiel

PEER_ITERATIONS = 200  # for each decision, as our default search has
NO_PASSING = 0
UCT = 2**0.5


def random_moves_per_second(name: str, seconds: float) -> float:
    """Whole games between uniform random bots. A chance step, such as dealing one card, is no player's move."""
    game, bots = _table(name)
    steps, seed, start = 0, 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < seconds:
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, seed)
        steps += state.move_number()
        seed += 1
    return steps / elapsed * share_of_moves(name)


def random_games_per_second(name: str, seconds: float) -> float:
    """Each game is played wholly in C++, chance included."""
    game, bots = _table(name)
    games, start = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < seconds:
        pyspiel.evaluate_bots(game.new_initial_state(), bots, games)
        games += 1
    return games / elapsed


def share_of_moves(name: str) -> float:
    """Of all a game's steps. Reading a history is slow, so it is done apart from the timing."""
    game, bots = _table(name)
    players = []
    for seed in range(200):
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, seed)
        players += [step.player for step in state.full_history()]
    return sum(player >= 0 for player in players) / len(players)


def _table(name: str) -> tuple[pyspiel.Game, list[pyspiel.Bot]]:
    game = pyspiel.load_game(name)
    return game, [pyspiel.make_uniform_random_bot(player, player) for player in range(game.num_players())]


def mcts_bot(game: pyspiel.Game, iterations: int, seed: int) -> pyspiel.Bot:
    """With random playouts, and its solver on."""
    return pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, seed), UCT, iterations, 1_000, True, seed, False)


def ismcts_bot(game: pyspiel.Game, iterations: int, seed: int) -> pyspiel.Bot:
    """It explores in proportion to the spread of the game's returns, which is far wider than a win or a loss."""
    policy, uct = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT, UCT * (game.max_utility() - game.min_utility()) / 4
    return pyspiel.ISMCTSBot(seed, pyspiel.RandomRolloutEvaluator(1, seed), uct, iterations, -1, policy, False, False)


def search_iterations_per_second(seconds: float) -> float:
    """In a process of its own, since this bot can crash the one that it runs in."""
    command = [sys.executable, __file__, str(seconds)]
    return float(subprocess.run(command, check=True, capture_output=True, text=True).stdout)


def _time_search(seconds: float) -> float:
    """Over whole games, counting only decisions that have more than one option."""
    game, chance = pyspiel.load_game("hearts(pass_cards=False)"), random.Random(1)
    bot = ismcts_bot(game, PEER_ITERATIONS, 1)
    iterations, spent = 0, 0.0
    while spent < seconds:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node() or len(state.legal_actions()) == 1:
                # The first chance move is the direction of passing, and lists them all even with passing off.
                state.apply_action(chance.choice(state.legal_actions()) if state.move_number() else NO_PASSING)
                continue
            start = time.perf_counter()
            state.apply_action(bot.step(state))
            spent += time.perf_counter() - start
            iterations += PEER_ITERATIONS
    return iterations / spent


if __name__ == "__main__":
    print(_time_search(float(sys.argv[1])))
