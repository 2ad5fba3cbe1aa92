"""Builds the downloads, which need no Python. docs/building.md describes them."""
