"""What the rules of every mode on a battlefield are built of."""
