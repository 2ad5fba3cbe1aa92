"""Playing a replay on the original, and comparing every frame. See docs/verification.md."""

from atari_port.emulator.verify.compare import Difference, Report, verify

__all__ = ["Difference", "Report", "verify"]
