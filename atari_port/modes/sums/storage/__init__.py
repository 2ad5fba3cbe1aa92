"""What Sums keeps in the user's folder."""
