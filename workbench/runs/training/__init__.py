"""Teaching bots a pack: what they must learn, in what order, and where the result is kept."""
