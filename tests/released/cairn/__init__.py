"""Cairn: players take stones from a heap for a point each, and the last stone earns a bonus."""
