"""Bots, written once against the game contract."""
