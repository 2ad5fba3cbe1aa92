"""Writing a replay's frames and sound to files, one frame at a time. See docs/replays.md.

This file imports nothing, so that the window can order an export without loading the encoders.
"""
