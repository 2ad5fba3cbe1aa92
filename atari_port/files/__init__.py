"""The user's files: where they are, reading them with care, and writing them whole."""
