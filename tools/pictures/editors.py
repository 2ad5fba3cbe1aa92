"""The editors of maps and of arsenals."""

from tools.pictures.desks import Desk, at
from tools.pictures.studio import still


@still("map-editor", in_both_views=True)
def map_editor() -> Desk:
    desk = at("Editors", "Map editor", "The Keep")
    desk.tap(*["tab"] * 7, *["up"] * 3)
    return desk


@still("arsenal-editor", in_both_views=True)
def arsenal_editor() -> Desk:
    desk = at("Editors", "Arsenal editor", "Standard")
    desk.tap("down", "return", *["down"] * 7, "right")
    return desk
