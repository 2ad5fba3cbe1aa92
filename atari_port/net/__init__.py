"""Playing with people on other machines. See docs/online.md and docs/protocol.md."""
