"""The same facts from the original and from the port, side by side."""
