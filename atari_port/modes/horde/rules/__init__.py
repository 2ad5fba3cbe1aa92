"""The rules of Horde, and what they put on a timeline."""
