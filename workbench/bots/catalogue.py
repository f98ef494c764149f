"""The bots that a line-up can name."""

from collections.abc import Iterable
from enum import IntEnum

from workbench.inputs import scalars
from workbench.inputs.nodes import Scalar
from workbench.inputs.problems import InputError, Place, refusal

DEFAULT_ITERATIONS = 200
MOST_ITERATIONS = 1_000_000


class Strategy(IntEnum):
    """From the least skilled."""

    RANDOM = 0
    GREEDY = 1
    SEARCH = 2


BOTS = {strategy.name.lower(): strategy for strategy in Strategy}


def read_bot(typed: str, place: Place) -> str:
    """A bot's name in its one spelling."""
    name, colon, budget = typed.partition(":")
    name = scalars.one_of(Scalar(place, name), BOTS, "bot")
    if not colon:
        return name
    if BOTS[name] != Strategy.SEARCH:
        raise refusal(place, f"Only `search` takes a number of iterations. Write just `{name}`.")
    return f"{name}:{scalars.whole_number(Scalar(place, budget), 1, MOST_ITERATIONS, subject='The iterations')}"


def are_bots(names: Iterable[str]) -> bool:
    """Whether each is a bot in its one spelling, as a stored file must have it."""
    try:
        return all(read_bot(name, Place("")) == name for name in names)
    except InputError:
        return False


def skill_of(bot: str) -> tuple[Strategy, int]:
    """Its strategy and its iterations for each decision. Stronger bots sort later."""
    name, _, budget = bot.partition(":")
    return BOTS[name], int(budget or DEFAULT_ITERATIONS) if BOTS[name] == Strategy.SEARCH else 0
