"""Builds the site. `make web` runs it, and docs/browser.md describes the result."""
