"""The second tier: a game's program as machine code, for when it is played long enough to be worth compiling."""
