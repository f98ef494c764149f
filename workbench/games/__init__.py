"""The games that need Python, and the OpenSpiel adapter."""
