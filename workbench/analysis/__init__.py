"""Statistics and findings: pure functions of results."""
