"""Edit a pack's components and rules."""
