"""Bosk's own invariants, for `verify`."""
