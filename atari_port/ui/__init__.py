"""The game in a window. This is the only package that imports pyxel."""
