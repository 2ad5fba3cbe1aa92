"""The rules of the classic game, and what they put on a timeline."""
