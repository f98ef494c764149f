"""The results of games between people."""
