"""The arsenal editor."""
