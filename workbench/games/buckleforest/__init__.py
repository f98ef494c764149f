"""Battle for Buckleforest: area control with hidden tokens."""
