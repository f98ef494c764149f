"""The rules of Bosk, compiled."""
