"""The player's files by kind: listing them, taking more in, and backups. See docs/files.md."""
