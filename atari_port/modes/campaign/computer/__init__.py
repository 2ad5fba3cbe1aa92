"""How the computer plays the campaign. No stored game depends on it."""
