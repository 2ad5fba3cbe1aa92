"""Recording an edition's corpus. See docs/fixtures.md."""
