"""Files as people write them, read into trees that remember where each value stood."""
