"""The aids, cautions and explanations, none of which the original has."""
