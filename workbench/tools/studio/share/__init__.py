"""Print and export, for a designer with no terminal."""
