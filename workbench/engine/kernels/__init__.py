"""The compiled half of the game contract."""
