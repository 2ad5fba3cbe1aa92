"""What the modes that are written in Python share. docs/architecture.md says how to use it."""
