"""Builds the downloads, which need no Python. docs/platforms.md describes them."""
