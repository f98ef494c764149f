"""The goals for games in YAML. `python benchmarks/yaml_games.py` measures these alone."""

import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from itertools import chain

from figure import Figure, show
from peers import random_games_per_second
from rates import PEER_SECONDS, one_core, play, ratio
from waits import MOST_GROWTH, MOST_MEGABYTES, measure, wait
from watching import SAVES, seconds_to_answer

from workbench.inputs.packs.locate import locate

MOST_SECONDS_TO_ANSWER = 2
FEWER_GAMES, MORE_GAMES = 20_000, 200_000
# Our pack, its players, the games in a round, OpenSpiel's game, and the least ratio.
PAIRS = (
    ("hearts", 4, 100_000, "hearts(pass_cards=False)", 0.5),
    ("pig", 2, 30_000, "pig", None),
    ("four-in-a-row", 2, 20_000, "connect_four", None),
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
        lines = (f"playtest hearts --bots random --games {games}" for games in (100, FEWER_GAMES, MORE_GAMES))
        _, fewer, more = (measure(folder, line, has_own_cache=False).megabytes for line in lines)  # the first compiles
    measured = f"{fewer:.0f} MB at {FEWER_GAMES:,} games, {more:.0f} MB at {MORE_GAMES:,}"
    met = max(fewer, more) < MOST_MEGABYTES and more < MOST_GROWTH * fewer
    yield Figure("playtest hearts, peak memory", measured, f"under {MOST_MEGABYTES} MB, and flat", met)
    what = f"watch hearts, from a save of its rules to its first answer, slowest of {SAVES}"
    yield wait(what, max(seconds_to_answer(hearts_to_edit())), MOST_SECONDS_TO_ANSWER)


def random_games(pack: str, players: int, games: int) -> float:
    return games / play(pack, ("random",) * players, games)[0]


def yaml_rates() -> Iterator[Figure]:
    with one_core():
        for pack, players, games, peer, goal in PAIRS:
            random_games(pack, players, 1)  # loads the engine
            ours, theirs = (
                partial(random_games, pack, players, games),
                partial(random_games_per_second, peer, PEER_SECONDS),
            )
            yield ratio(f"{pack}, random, over {peer}", ours, theirs, ("games", "games"), goal)


if __name__ == "__main__":
    sys.exit(show(chain(yaml_waits(), yaml_rates())))
