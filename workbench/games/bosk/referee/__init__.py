"""Bosk in its notation: moves, and the facts of worked examples."""
