"""Apart from the rest, because `--help` reads these and must not wait for NumPy."""

STUDY_GAMES = {"compare": 5_000, "sweep": 6_000, "impact": 3_000, "tune": 6_000, "strategies": 600}  # for each trial
MOST_STUDY_GAMES = 1_000_000  # pairing holds a trial's games in memory
DEFAULT_TRIES, MOST_TRIES = 40, 2_000
