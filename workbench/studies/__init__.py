"""Whole jobs, from a pack and settings to findings."""
