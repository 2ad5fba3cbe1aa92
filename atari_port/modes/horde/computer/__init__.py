"""How the computer plays Horde. No stored game depends on it."""
