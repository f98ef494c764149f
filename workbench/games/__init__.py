"""The game contract, and one folder for each game."""
