"""The editors of maps and arsenals. See docs/editors.md."""
