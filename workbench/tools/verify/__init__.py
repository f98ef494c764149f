"""Checks of a pack against what its designer expects."""
