"""The sections that the report of every game has."""
