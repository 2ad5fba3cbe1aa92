"""Playing online in the window: the way in, the lobby, and what the shell adds to a game."""
