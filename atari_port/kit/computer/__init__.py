"""What those modes' computer players share. No stored game depends on it."""
