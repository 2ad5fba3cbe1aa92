"""Horde: one to six tanks together against waves of robots. See docs/horde.md."""
