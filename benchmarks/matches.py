"""`expert` against OpenSpiel's C++ bots, each with the same time for a move.

Both times are measured beforehand, over the decisions that have more than one option.
"""

import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import count
from multiprocessing import get_context
from statistics import mean, stdev
from typing import Any

import pyspiel
from figure import Figure, show
from peers import NO_PASSING, ismcts_bot, mcts_bot

from workbench.bots.bot import Bot, equip
from workbench.bots.catalogue import TRAININGS
from workbench.bots.decide import decide
from workbench.engine.match import Match
from workbench.engine.packs import load_pack
from workbench.engine.yaml_games.machine_code.tier import MachineCode
from workbench.engine.yaml_games.view import TableView
from workbench.language.records import NONE, allocate
from workbench.runs.chunks import Taught, looseness_in, workspace_for
from workbench.runs.settings import Cell, Settings
from workbench.runs.training.keeping import taught_for
from workbench.runs.workers import available_cores
from workbench.stats.estimates import proportion

SEED, PILOT_GAMES, PILOT_ITERATIONS = 20, 6, 500
LEAST_SHARE = 0.7
CARDS = [rank + suit for rank in "23456789TJQKA" for suit in "CDHS"]  # in the order of OpenSpiel's actions


@dataclass(frozen=True)
class Rivalry:
    pack: str
    theirs: str
    players: int
    deals: int
    their_bot: Callable[[Any, int, int], Any]  # from the game, the iterations and a seed


FOUR = Rivalry("four-in-a-row", "connect_four", 2, 1_000, mcts_bot)
HEARTS = Rivalry("hearts", "hearts(pass_cards=False)", 4, 300, ismcts_bot)


class Table:
    """Plays games in both engines at once."""

    def __init__(self, rivalry: Rivalry, taught: Taught) -> None:
        self._rivalry, self._game = rivalry, pyspiel.load_game(rivalry.theirs)
        self._design: Any = load_pack(rivalry.pack).design
        self._workspace, self._code = workspace_for(self._design, taught), MachineCode(self._design.program)
        self._code.compile()
        self._seeds = count(SEED)
        self.seconds: dict[str, list[float]] = {"ours": [], "theirs": []}

    def play(self, number: int, our_seats: range, iterations: int) -> list[float]:
        """OpenSpiel's returns."""
        match, state = Match(self._design, [NONE] * self._rivalry.players, seed=SEED + number), self._begin()
        if self._rivalry == HEARTS:
            hands = [
                each["zones"]["hand"] for each in TableView(self._design.book.game, match.position).as_data()["players"]
            ]
            for cards in zip(*hands, strict=True):
                for card in cards:
                    state.apply_action(CARDS.index(card))
        rival, expert = self._rivalry.their_bot(self._game, iterations, SEED + number), allocate(Bot)
        equip(expert, "expert", match.engine)
        expert.network, expert.looseness = number // 2 % TRAININGS, looseness_in(self._design)
        expert.chance.seed = next(self._seeds)  # never the same twice, since its tree is not cleared
        while not state.is_terminal():
            actions, side = state.legal_actions(), "ours" if state.current_player() in our_seats else "theirs"
            options = match.options()
            moves, began = {options[self._name(action)]: action for action in actions}, time.thread_time()
            if len(actions) == 1:
                action = actions[0]
            elif side == "ours":
                with self._code.running(match.position):
                    action = moves[decide(match.position, match.engine.rules, expert, self._workspace)]
            else:
                action = rival.step(state)
            self.seconds[side] += [time.thread_time() - began] * (len(actions) > 1)
            match.move(self._name(action))
            state.apply_action(action)
        return list(state.returns())

    def _begin(self) -> Any:
        state = self._game.new_initial_state()
        if self._rivalry == HEARTS:
            state.apply_action(NO_PASSING)
        return state

    def _name(self, action: int) -> str:
        return f"play {CARDS[action]}" if self._rivalry == HEARTS else f"drop {action + 1}"

    def milliseconds(self) -> list[float]:
        """For a move of ours and of theirs, since this was last asked."""
        times, self.seconds = self.seconds.values(), {"ours": [], "theirs": []}
        return [1_000 * mean(each) for each in times]


def _contest(rivalry: Rivalry, taught: Taught, deals: range) -> tuple[list[tuple[float, float]], list[float]]:
    """Each deal is played twice, with the seats swapped. Gives each game's mean return to our seats and to theirs."""
    table, iterations = Table(rivalry, taught), PILOT_ITERATIONS
    sides = [range(first, rivalry.players, 2) for first in (0, 1)]
    for _ in range(3):  # the first loads the engine, and an iteration costs more in a larger tree
        for number in range(PILOT_GAMES):
            table.play(rivalry.deals + number, sides[number % 2], iterations)
        ours, theirs = table.milliseconds()
        iterations = round(iterations * ours / theirs)
    games = []
    for number in deals:
        for own, other in (sides, sides[::-1]):
            returns = table.play(number, own, iterations)
            games.append((mean(returns[seat] for seat in own), mean(returns[seat] for seat in other)))
    return games, [*table.milliseconds(), iterations]


def _apart(rivalry: Rivalry) -> tuple[list[tuple[float, float]], str]:
    """OpenSpiel's bots can crash the process that they run in."""
    cell, cores = Cell(("learned",) * rivalry.players, 1), available_cores()
    taught = taught_for(load_pack(rivalry.pack), Settings(rivalry.pack, (), SEED, (), (cell,)), cell, cores)
    with ProcessPoolExecutor(cores, get_context("spawn")) as pool:
        shares = (range(first, rivalry.deals, cores) for first in range(cores))
        parts = list(pool.map(partial(_contest, rivalry, taught), shares))
    games = [game for own, _ in parts for game in own]
    ours, theirs, iterations = map(mean, zip(*(times for _, times in parts), strict=True))
    return (
        games,
        f"{len(games)} games, at {ours:.1f} ms a move against {theirs:.1f} ms for {iterations:,.0f} iterations",
    )


def matches() -> Iterator[Figure]:
    games, terms = _apart(FOUR)
    wins = proportion(sum(ours > theirs for ours, theirs in games), len(games))
    draws = sum(ours == theirs for ours, theirs in games)
    measured = f"wins {wins.value:.1%} ({wins.low:.1%} to {wins.high:.1%}) and draws {draws} of {terms}"
    yield Figure("four-in-a-row, expert against MCTSBot", measured, f"{LEAST_SHARE:.0%}", wins.low >= LEAST_SHARE)

    games, terms = _apart(HEARTS)
    ours, theirs = (26 - mean(side) for side in zip(*games, strict=True))
    gaps = [
        (first[0] - first[1] + second[0] - second[1]) / 2 for first, second in zip(games[::2], games[1::2], strict=True)
    ]
    reach = 2 * stdev(gaps) / len(gaps) ** 0.5
    gap = f"a gap of {mean(gaps):.2f} give or take {reach:.2f}"
    measured = f"{ours:.2f} penalty points against {theirs:.2f}, {gap}, in {terms}"
    yield Figure("hearts, two experts against two ISMCTSBots", measured, "clearly fewer", mean(gaps) > reach)


if __name__ == "__main__":
    sys.exit(show(matches()))
