"""How the computer plays Siege. No stored game depends on it."""
