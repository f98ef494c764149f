"""Estimates and verdicts: pure functions of counts."""
