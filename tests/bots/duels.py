"""Strength that luck cannot explain. `make strength` measures it closely, over many more games."""

from tests.bots.deciding import play
from workbench.stats.estimates import proportion


def least_share(design, stronger, weaker, games):
    """The low end of the exact 95% interval for outright wins. It overstates a bot on at most 1 seed in 40."""
    outcomes = play(design, (stronger, weaker), games)
    won_alone = outcomes.won & (outcomes.won.sum(axis=1, keepdims=True) == 1)
    return proportion(won_alone[outcomes.bots == 0].sum(), games).low
