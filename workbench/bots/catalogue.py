"""The bots that a line-up can name."""

from enum import IntEnum


class Strategy(IntEnum):
    """From the least skilled."""

    RANDOM = 0
    GREEDY = 1


BOTS = {strategy.name.lower(): strategy for strategy in Strategy}
