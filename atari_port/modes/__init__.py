"""The games that the shell can play, a folder to each. No mode imports another."""
