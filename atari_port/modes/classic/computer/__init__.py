"""The one player that is not in the core, where the original's own levels are."""
