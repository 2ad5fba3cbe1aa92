"""What the program says in the terminal, and the streams that carry it."""

from atari_port.terminal.messages import printable, warn

__all__ = ["printable", "warn"]
