"""Menus, forms and prompts, which know nothing of what they are for."""
