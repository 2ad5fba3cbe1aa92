"""Sums: answer them before they pile up. docs/sums.md has the rules."""
