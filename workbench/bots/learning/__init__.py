"""What the `learned` and `expert` bots judge by, and how it is learned."""
