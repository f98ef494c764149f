"""The interpreter. Everything here is compiled, and works on any game whose records hold a machine."""
