"""Apart from the rest, because `--help` reads this and must not wait for NumPy."""

WATCH_GAMES = 20_000  # a side: about 1.5 in 100 either side of a change in a seat's wins, so half the usual tolerance
