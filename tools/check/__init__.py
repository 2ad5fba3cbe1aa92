"""Checks that are too slow for the tests, or that need the emulator and fresh seeds."""
