"""How well the computers play each mode, over many seeds."""
