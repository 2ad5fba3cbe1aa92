"""The rules of the campaign, and what they put on a timeline."""
