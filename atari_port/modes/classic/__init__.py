"""The original's game. Its rules are in native/classic/."""
