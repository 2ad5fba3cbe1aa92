"""The classic game's screens, one class each."""
