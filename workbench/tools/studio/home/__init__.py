"""The first page: choose a pack, or start one from a template."""
