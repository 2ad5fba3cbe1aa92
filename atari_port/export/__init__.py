"""Writing a replay's frames and sound to files, one frame at a time. See docs/export.md."""

from atari_port.export.reel import Reel
from atari_port.export.targets import export, exporting

__all__ = ["Reel", "export", "exporting"]
