"""Positions and moves in the notation of worked examples."""
