"""What works on every stage, such as screenshots."""
