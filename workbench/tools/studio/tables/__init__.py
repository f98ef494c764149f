"""The results of games at real tables."""
