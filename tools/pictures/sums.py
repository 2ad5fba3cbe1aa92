"""Sums, as Amy plays it by the keys."""

from tools.pictures.desks import Desk, at
from tools.pictures.studio import still

_TABLES = (2, 5, 7)
_THINKING = 60  # frames


def _amy() -> Desk:
    desk = at("Sums")
    _take(desk, "Player")
    desk.choose("Give your name")
    desk.type("Amy")
    desk.tap("return")
    return desk


def _take(desk: Desk, line: str) -> None:
    """Of the form on Sums' title, which the desk's `choose` does not see."""
    [form] = desk.host.stage.overlays()
    row = next(row for row, text in enumerate(form.lines) if text.startswith(line))
    desk.tap(*["down"] * ((row - form.cursor) % len(form.lines)), "return")


def _answer(desk: Desk, count: int, *, slips: range = range(0)) -> None:
    for number in range(count):
        desk.until(lambda: desk.game.waiting)
        desk.wait(_THINKING)
        desk.tap(*str(desk.game.waiting[0].answer + (number in slips)), "return")


@still("sums", in_both_views=True)
def tower() -> Desk:
    desk = _amy()
    _take(desk, "Play")
    _answer(desk, 20, slips=range(14, 15))
    desk.wait(350)
    desk.tap(*str(desk.game.waiting[0].answer))
    return desk


@still("sums-answers")
def answers() -> Desk:
    desk = _amy()
    _take(desk, "Times tables")
    for table in _TABLES:
        desk.choose(f"The {table} times")
    desk.choose("Done")
    _take(desk, "Play")
    _answer(desk, 60, slips=range(9, 60, 12))
    with desk.holding("f4"):
        desk.until(lambda: desk.box)
    desk.wait(50)
    return desk


@still("sums-title")
def choices() -> Desk:
    desk = answers()
    desk.tap("right", "right", "return")
    return desk


@still("sums-record")
def record() -> Desk:
    desk = answers()
    desk.tap("right", "return", *["down"] * 7)
    return desk
