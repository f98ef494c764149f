"""Buckleforest's own invariants, for `verify`."""
