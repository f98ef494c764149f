"""Learns from a few seeded games what OpenSpiel does not declare."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any

import pyspiel

from workbench.games.openspiel.messages import Played, RefusedError, Survey, Table
from workbench.games.openspiel.worker.listing import COOPERATIVE, PLAYERS, hides_information, with_parameter
from workbench.games.openspiel.worker.playing import awaits_player, load, new_state, play_game, resample

# Budgets are in games and moves, never time, so that every machine comes to the same view.
FEWEST_GAMES, MOST_GAMES, MOVES = 6, 200, 1_000
GAMES_REPLAYED = 3
OPENINGS, OPENING_TURNS = 24, 40
GAMES_RESAMPLED, TURNS_RESAMPLED, RESAMPLED_EVERY = 2, 100, 3
TRIAL_ITERATIONS, TRIAL_TURNS = 3, 3


def survey(written: str, players: int, turn_limit: int) -> Survey:
    if load(written).num_players() != players:
        written = with_parameter(written, PLAYERS, players)
    game = load(written)
    if game.num_players() != players:
        raise RefusedError(f"It cannot be set up for {players} players.")
    openings = [_order_of_play(written, players, number) for number in range(OPENINGS)]
    if not all(openings):
        raise RefusedError("It can end before anybody has moved.")
    first_seat_starts = len({order[0] for order in openings}) == 1
    table = Table(written, _seats(openings, players) if first_seat_starts else tuple(range(players)), turn_limit)

    games = _random_games(table)
    if games[:GAMES_REPLAYED] != _random_games(table, GAMES_REPLAYED):
        raise RefusedError("It plays differently each time under one seed, so a run could not be repeated.")
    results = {tuple(sorted(played.returns)) for played in games if played.is_finished}
    decisive = {returns for returns in results if returns[0] < returns[-1]}
    if results and not decisive and game.get_type().utility == pyspiel.GameType.Utility.GENERAL_SUM:
        raise RefusedError(f"Everyone got the same return in every trial game, so it looks cooperative. {COOPERATIVE}")
    values = {value for played in games for value in played.returns}
    has_one_prize = len(decisive) == 1 and max(values) == game.max_utility()
    has_unit_stakes = values <= {-1, 0, 1} and game.min_utility() == -1 and game.max_utility() in (1, players - 1)
    return Survey(
        table,
        first_seat_starts,
        is_win_or_lose=has_one_prize or has_unit_stakes,
        has_fractions=not all(value.is_integer() for value in values),
    )


def try_search(table: Table) -> None:
    """Raises, or crashes, if OpenSpiel's search cannot be trusted with this game."""
    if hides_information(load(table.game)):
        for number in range(GAMES_RESAMPLED):
            for state in islice(_decisions(table.game, Random(number)), 0, TURNS_RESAMPLED, RESAMPLED_EVERY):
                _play_out(_checked_world(state, number), Random(number), table.turn_limit)
    play_game(replace(table, turn_limit=TRIAL_TURNS), [TRIAL_ITERATIONS] * len(table.seats), Random(0))


def _checked_world(state: Any, seed: int) -> Any:
    try:
        world, again = resample(state, Random(seed)), resample(state, Random(seed))
    except pyspiel.SpielError:
        raise RefusedError("The game hides information, and gives a bot no way to imagine what is hidden.") from None
    if world.information_state_string() != state.information_state_string():
        raise RefusedError("What the game imagines for a bot contradicts what that bot has seen.")
    if str(world) != str(again):
        raise RefusedError("The game imagines hidden things without a seed, so a run could not be repeated.")
    return world


def _play_out(world: Any, chance: Random, turn_limit: int) -> None:
    for _ in range(turn_limit):
        if not awaits_player(world, chance):
            return
        if not (moves := world.legal_actions()):
            raise RefusedError("What the game imagines for a bot cannot be played to the end.")
        world.apply_action(chance.choice(moves))


def _decisions(written: str, chance: Random) -> Iterator[Any]:
    state = new_state(written, chance)
    while awaits_player(state, chance):
        yield state
        state.apply_action(chance.choice(state.legal_actions()))


def _order_of_play(written: str, players: int, seed: int) -> tuple[int, ...]:
    order: dict[int, None] = {}
    for state in islice(_decisions(written, Random(seed)), OPENING_TURNS):
        order[state.current_player()] = None
        if len(order) == players:
            break
    return tuple(order)


def _seats(openings: Sequence[tuple[int, ...]], players: int) -> tuple[int, ...]:
    """Seat 1 moves first, though OpenSpiel's player 0 may not: in its chess, White is player 1."""
    orders = {order for order in openings if len(order) == players}
    return orders.pop() if len(orders) == 1 else tuple((openings[0][0] + seat) % players for seat in range(players))


def _random_games(table: Table, most: int = MOST_GAMES) -> list[Played]:
    games: list[Played] = []
    while len(games) < most and (len(games) < FEWEST_GAMES or sum(played.moves for played in games) < MOVES):
        games.append(play_game(table, [0] * len(table.seats), Random(len(games))))
    return games
