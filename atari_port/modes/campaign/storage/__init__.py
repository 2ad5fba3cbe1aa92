"""What the campaign keeps in the user's folder."""
