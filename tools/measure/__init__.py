"""How much the tests reach: coverage and mutation."""
