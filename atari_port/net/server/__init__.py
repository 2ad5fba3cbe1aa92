"""The authority: it keeps rooms, runs their games and orders their commands."""
