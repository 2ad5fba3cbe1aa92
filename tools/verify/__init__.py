"""Playing a replay on the original, and comparing every frame. See docs/replays.md."""

from tools.verify.compare import Difference, Report, verify

__all__ = ["Difference", "Report", "verify"]
