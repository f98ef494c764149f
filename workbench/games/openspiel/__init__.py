"""Turn-based games from OpenSpiel, played by its own rules and bots."""
