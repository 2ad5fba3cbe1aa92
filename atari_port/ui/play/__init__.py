"""Showing a game while it is played."""
