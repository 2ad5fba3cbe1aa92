"""The whole screens of the game, one class each."""
