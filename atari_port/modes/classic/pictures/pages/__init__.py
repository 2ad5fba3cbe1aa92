"""What the classic game's own screens show, and how each is drawn."""
