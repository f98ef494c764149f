"""Is the game balanced? One pack, played at each player count and level of skill."""
