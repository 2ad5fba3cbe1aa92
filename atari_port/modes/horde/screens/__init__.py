"""The stages and boxes of Horde in the window."""
