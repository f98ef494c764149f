"""Single games: told turn by turn, kept with a run, or played against the bots."""
