"""Playing many games: settings, scheduling and stored runs."""
