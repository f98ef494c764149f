"""Bosk, by Daryl Andrews and Erica Bouyouris."""
