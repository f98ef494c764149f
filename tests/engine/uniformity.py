"""Whether seeded outcomes look evenly spread over all that is possible."""

from collections import Counter

from scipy.stats import chisquare


def is_uniform(outcomes, possible):
    counts = Counter(outcomes)
    return len(counts) == possible and chisquare(list(counts.values())).pvalue > 0.001
