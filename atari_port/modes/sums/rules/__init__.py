"""The rules of Sums, and what they put on a timeline."""
