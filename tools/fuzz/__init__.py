"""Coverage-guided fuzzing of the file readers. See docs/verification.md."""
