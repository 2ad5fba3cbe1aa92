"""Showing a replay as the emulator did, frame for frame. See docs/verification.md."""
