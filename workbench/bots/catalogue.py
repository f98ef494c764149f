"""The bots that a line-up can name."""

from collections.abc import Iterable
from enum import IntEnum
from typing import Any

from workbench.inputs import scalars
from workbench.inputs.nodes import Scalar
from workbench.inputs.problems import InputError, Place, refusal

DEFAULT_ITERATIONS = 200
MOST_ITERATIONS = 1_000_000
FULL_TRAINING, MOST_TRAINING = 100, 10_000  # in percent of the usual
# Bots that learn do so this many times apart, and take turns to play, so that luck in training can be measured.
TRAININGS = 6


class Strategy(IntEnum):
    """From the least skilled."""

    RANDOM = 0
    GREEDY = 1
    SEARCH = 2
    LEARNED = 3
    CHALLENGER = 4  # has gone on to learn how to beat `learned`
    EXPERT = 5


BOTS = {strategy.name.lower(): strategy for strategy in Strategy}
# What the number after a colon is, its usual value and its largest.
_BUDGETS = {
    Strategy.SEARCH: ("The iterations", DEFAULT_ITERATIONS, MOST_ITERATIONS),
    Strategy.LEARNED: ("The percentage of the usual training", FULL_TRAINING, MOST_TRAINING),
    Strategy.CHALLENGER: ("The percentage of the usual training", FULL_TRAINING, MOST_TRAINING),
    Strategy.EXPERT: ("The percentage of the usual thought", 100, MOST_ITERATIONS),
}


def read_bot(typed: str, place: Place) -> str:
    """A bot's name in its one spelling."""
    name, colon, budget = typed.partition(":")
    name = scalars.one_of(Scalar(place, name), BOTS, "bot")
    if not colon:
        return name
    if BOTS[name] not in _BUDGETS:
        raise refusal(place, f"`{name}` takes no number. Write just `{name}`.")
    subject, _, most = _BUDGETS[BOTS[name]]
    return f"{name}:{scalars.whole_number(Scalar(place, budget), 1, most, subject=subject)}"


def are_bots(names: Iterable[str]) -> bool:
    """Whether each is a bot in its one spelling, as a stored file must have it."""
    try:
        return all(read_bot(name, Place("")) == name for name in names)
    except InputError:
        return False


def skill_of(bot: str) -> tuple[Strategy, int]:
    """Its strategy, and its iterations for each decision or its percentage of training. Stronger bots sort later."""
    name, _, budget = bot.partition(":")
    return BOTS[name], int(budget or _BUDGETS[BOTS[name]][1]) if BOTS[name] in _BUDGETS else 0


def learns(bot: str) -> bool:
    return skill_of(bot)[0] >= Strategy.LEARNED


def pupil_of(bot: str) -> str:
    """The bot whose weights a learning bot plays with, in its one spelling."""
    strategy, percent = skill_of(bot)
    return f"learned:{FULL_TRAINING}" if strategy == Strategy.EXPERT else f"{strategy.name.lower()}:{percent}"


def searches(bot: str) -> bool:
    return skill_of(bot)[0] in (Strategy.SEARCH, Strategy.EXPERT)


def training_of(game: Any, players: int) -> Any:
    """Which training plays a game, or each of an array of games. Each stays for a whole turn of the line-up."""
    return game // players % TRAININGS
