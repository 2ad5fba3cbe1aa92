"""How the computer plays Sums. No stored game depends on it."""
