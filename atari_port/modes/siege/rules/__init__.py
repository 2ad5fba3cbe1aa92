"""The rules of Siege, and what they put on a timeline."""
