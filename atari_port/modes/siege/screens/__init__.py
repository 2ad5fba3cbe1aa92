"""The stages and boxes of Siege in the window."""
