"""What the campaign shows in the window."""
