"""Makes the pictures in docs/images by playing the game. Each area's file holds its scenes."""

from importlib import import_module

_AREAS = "menus classic replays online editors campaign horde siege sums sceneries phone"

for _area in _AREAS.split():
    import_module(f"{__name__}.{_area}")  # which adds its scenes to studio.MAKERS
