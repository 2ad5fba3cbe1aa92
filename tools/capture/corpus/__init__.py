"""Recording an edition's corpus. See docs/editions.md."""
