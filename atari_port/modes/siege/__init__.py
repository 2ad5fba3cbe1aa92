"""Siege: storm a village on the hills, in real time. docs/siege.md has the rules."""
