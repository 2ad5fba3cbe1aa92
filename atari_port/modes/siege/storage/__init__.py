"""What is kept from one game to the next."""
