"""How large one YAML file may be. Each limit is far above any real pack, and keeps time and memory bounded."""

MOST_BYTES = 1_000_000
MOST_NESTING = 40

# These two count what an alias stands for each time it is used.
MOST_NODES = 50_000
MOST_CHARACTERS = 2_000_000
