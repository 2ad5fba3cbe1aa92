"""How a game is drawn, in the window and in a film."""
