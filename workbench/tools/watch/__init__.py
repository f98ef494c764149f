"""Live editing: every save of a pack is played against a baseline, and shown on a local page."""
