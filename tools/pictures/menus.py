"""The title, the settings, and the screens on which a classic game is set up."""

from atari_port.video import Point
from tools.pictures.desks import Desk, at
from tools.pictures.studio import still


@still("title")
def title() -> Desk:
    desk = at()
    desk.wait(125)
    return desk


@still("first-start")
def first_start() -> Desk:
    return Desk(first_start=True)


@still("settings")
def settings() -> Desk:
    desk = at("Settings")
    desk.tap(*["down"] * 5)
    return desk


@still("options")
def options() -> Desk:
    return at("Play")


@still("options-help")
def options_help() -> Desk:
    desk = at("Play")
    desk.tap(*["down"] * 6, "f1")
    return desk


@still("mouse")
def options_under_the_mouse() -> Desk:
    desk = at("Play")
    desk.click(Point(200, 113))
    desk.hover(Point(250, 113))
    return desk


@still("player")
def player() -> Desk:
    desk = at("Play")
    desk.tap("return")
    desk.type("Ann")
    return desk


@still("opponent")
def opponent() -> Desk:
    desk = at("Play")
    desk.tap("return", "return", "down", "down", "left", "f1")
    return desk
