"""Play a game by clicking on its table."""
