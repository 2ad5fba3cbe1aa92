"""A player's or a spectator's end: it follows the server's game, and finds its way back."""
