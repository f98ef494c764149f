"""The goals for games in YAML. `python benchmarks/yaml_games.py` measures these alone."""

import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from itertools import chain
from statistics import median

from figure import Figure, show
from matches import matches
from peers import random_games_per_second, search_iterations_per_second
from rates import PEER_SECONDS, ROUNDS, one_core, play, ratio, search_iterations
from scaling import scaling
from waits import MOST_GROWTH, MOST_MEGABYTES, Cost, measure, wait
from watching import SAVES, seconds_to_answer

from workbench.engine.packs import load_pack
from workbench.inputs.packs.locate import locate
from workbench.runs.training.lessons import NANOSECONDS, Lesson
from workbench.runs.training.teacher import take_lessons

MOST_SECONDS_TO_ANSWER = 2
GAMES_FOR_MEMORY = 200_000, 2_000_000
LESSON_SECONDS = 0.6  # for each training
# Our pack, its players, the games in a round, and OpenSpiel's game.
PAIRS = (
    ("hearts", 4, 500_000, "hearts(pass_cards=False)"),
    ("pig", 2, 500_000, "pig"),
    ("four-in-a-row", 2, 1_000_000, "connect_four"),
)


def hearts_to_edit() -> str:
    """As a template, whose one blank is in a step of the rules."""
    rules, step = locate("hearts").path.read_text(encoding="utf-8"), "    - move: {to: trick}\n"
    if step not in rules:
        raise RuntimeError(f"`hearts` no longer has the step `{step.strip()}`. Pick another to edit.")
    before, _, after = rules.replace("{", "{{").replace("}", "}}").partition("    - move: {{to: trick}}\n")
    return before + "    - {{gain: {}, if: {{penalty: 13}}}}\n    - move: {{to: trick}}\n" + after


def yaml_waits() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:

        def cost(line: str) -> Cost:
            return measure(folder, line, has_own_cache=False)

        seed = time.time_ns()  # or the edits would have been learned by an earlier run
        cost("playtest bazaar --players 3 --bots learned --games 18")  # compiles, and learns the game as it ships
        small = "playtest bazaar --players 3 --bots greedy --games 200"
        seconds = median(cost(f"{small} --set cards.ruby.cost={price}").seconds for price in range(1, 1 + ROUNDS))
        yield wait(f"{small}, after an edit", seconds, 2)
        precise = "playtest bazaar --players 3 --bots learned --precision 1"
        yield wait(f"{precise}, after an edit", cost(f"{precise} --set numbers.wage=4 --seed {seed}").seconds, 30)
        study = cost(f"impact bazaar --seed {seed}")
        yield wait("impact bazaar, once the game is learned", study.seconds, 120)
        usual = cost(f"playtest bazaar --seed {seed}")
        fewer, more = (cost(f"playtest hearts --bots random --games {games}").megabytes for games in GAMES_FOR_MEMORY)
    for what, peak in (("impact bazaar", study.megabytes), ("playtest bazaar", usual.megabytes)):
        yield Figure(f"{what}, peak memory", f"{peak:.0f} MB", f"under {MOST_MEGABYTES} MB", peak < MOST_MEGABYTES)
    measured = f"{fewer:.0f} MB at {GAMES_FOR_MEMORY[0]:,} games, {more:.0f} MB at {GAMES_FOR_MEMORY[1]:,}"
    met = max(fewer, more) < MOST_MEGABYTES and more < MOST_GROWTH * fewer
    yield Figure("playtest hearts, peak memory", measured, f"under {MOST_MEGABYTES} MB, and flat", met)
    what = f"watch hearts, from a save of its rules to its first answer, slowest of {SAVES}"
    yield wait(what, max(seconds_to_answer(hearts_to_edit(), "--bots", "greedy")[0]), MOST_SECONDS_TO_ANSWER)


def games_a_second(pack: str, bots: tuple[str, ...], games: int, jobs: int = 1) -> float:
    return games / play(pack, bots, games, jobs)[0]


def training_games(jobs: int) -> float:
    """A second, in a lesson that nothing has cached."""
    lesson = Lesson(load_pack("bazaar").design, (3,), LESSON_SECONDS * NANOSECONDS, 0, seed=time.time_ns())
    began = time.perf_counter()
    return sum(each.games for each in take_lessons([lesson], jobs, lambda *_: None)) / (time.perf_counter() - began)


def yaml_rates() -> Iterator[Figure]:
    with one_core():
        for pack, players, games, peer in PAIRS:
            ours = partial(games_a_second, pack, ("random",) * players)
            ours(games // 10)  # compiles the game
            theirs = partial(random_games_per_second, peer, PEER_SECONDS)
            yield ratio(f"{pack}, random, over {peer}", partial(ours, games), theirs, ("games", "games"), 3)
        ours, theirs = partial(search_iterations, "hearts", 200, 4), partial(search_iterations_per_second, PEER_SECONDS)
        yield ratio("hearts, search, over ISMCTSBot", ours, theirs, ("iterations", "iterations"), 10)
    two, one = (partial(games_a_second, "bazaar", ("learned",) * 3, 5_000, jobs) for jobs in (2, 1))
    two()  # learns
    yield ratio("bazaar, learned, two threads over one", two, one, ("games", "games"), 1.7)
    two, one = (partial(training_games, jobs) for jobs in (2, 1))
    yield ratio("bazaar, training, two threads over one", two, one, ("games", "games"), 1.7)


if __name__ == "__main__":
    sys.exit(show(chain(yaml_waits(), yaml_rates(), scaling(), matches())))
