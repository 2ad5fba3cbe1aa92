"""What those modes share in the window."""
