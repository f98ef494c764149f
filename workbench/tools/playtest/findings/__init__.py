"""The plain answers that open a report, one module for each question."""
