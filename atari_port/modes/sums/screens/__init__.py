"""The stages and boxes of Sums in the window."""
