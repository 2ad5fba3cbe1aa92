"""An unofficial port of Scorch, the Atari 8-bit artillery game.

The `scorch` command and its file formats are public. The modules of this package are not.
"""
