"""Compiled once, for all games in YAML."""
