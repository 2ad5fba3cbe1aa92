"""How many actors cannot be made out: `python -m tools.measure.hidden MODE [GAMES [EDITION]]`.

Computers play, and a frame of each second is painted in both views. An actor's pixel is hidden if
another sprite covers it, even one of its own colour, or if a gauge, a figure or a blast does.
"""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple
from unittest.mock import patch

import numpy as np

from atari_port.audio import FRAME_RATE
from atari_port.content import built_in
from atari_port.files.json_input import Field
from atari_port.modes.horde.pictures.page import STRIP_HEIGHT
from atari_port.replay import replay_of
from atari_port.replay.film import Film
from atari_port.session import Session
from atari_port.session.match_file import match_from_json
from atari_port.video import Page, Painter, View
from atari_port.video.colours import BLACK
from atari_port.video.sprites import Sprite, SpriteRow, SpriteSheet
from atari_port.video.view import Frame

_FIRST_SEED = 2000
_MAPS = ("foothills", "quarry", "causeway", "saddle", "slagheap", "ravine", "landslide")
_UNDRAWN = 1  # no colour is odd


class Subject(NamedTuple):
    actors: str  # matches the names of their sprites
    match: Callable[[int, int | None], dict[str, object]]  # for a game's number and its edition
    top: int = 0  # a row above which such sprites are only icons


def _horde(number: int, edition: int | None) -> dict[str, object]:
    """The team that the window seats, with a cyborg for the player."""
    others = [{"level": "cyborg" if edition == 1 else "ally"}] * 3
    return {"players": [{"level": "cyborg"}, *others], "options": {"map": _MAPS[number % 7]}}


def _siege(number: int, edition: int | None) -> dict[str, object]:
    """The three levels, and then the villages of the war."""
    is_level = number < 3 or edition == 1
    options = {"level": number % 3 + 1} if is_level else {"village": number - 2}
    return {"players": [{"level": "cyborg"}], "options": options}


SUBJECTS = {
    "horde": Subject("(robot|giant|tank) .*", _horde, STRIP_HEIGHT),
    # Only the fighters, since buildings, which are seldom hidden, would flatter the figure.
    "siege": Subject("king|queen|barbarian|archer|balloon|giant|sapper", _siege),
}


def shares_hidden(painter: Painter, page: Page, subject: Subject) -> list[float]:
    """Of each actor on that page."""
    drawn: list[tuple[Frame, Frame, bool]] = []  # the field, the sprite alone, whether an actor
    draw_each = SpriteSheet.draw_each

    def spy(sheet: SpriteSheet, field: Frame, sprites: Iterable[SpriteRow], view: View) -> None:
        names = {number: name for name, number in sheet._numbers.items()}
        for sprite in map(Sprite._make, sprites):
            draw_each(sheet, field, [sprite], view)
            draw_each(sheet, alone := np.full_like(field, _UNDRAWN), [sprite], view)
            is_actor = re.fullmatch(subject.actors, names[sprite.picture])
            drawn.append((field, alone, bool(is_actor) and sprite.y >= subject.top))

    with patch.object(SpriteSheet, "draw_each", spy):
        painter.paint(page)
    shares, covered = [], np.False_
    for field, alone, is_actor in reversed(drawn):
        body = (alone != _UNDRAWN) & (alone != BLACK)  # its black edge does not count
        if is_actor and body.any():
            shares.append(float((body & (covered | (field != alone))).sum() / body.sum()))
        covered = covered | (alone != _UNDRAWN)
    return shares


def _pages(mode: str, number: int, edition: int | None) -> Iterator[Page]:
    match = {"mode": mode, "seed": _FIRST_SEED + number, **SUBJECTS[mode].match(number, edition)}
    match |= {"edition": edition} if edition else {}
    session = Session(*match_from_json(Field(match, mode)), built_in())
    session.run()
    moments = Film(replay_of(session), built_in()).play(0)
    return (moment.page for moment in islice(moments, 0, None, FRAME_RATE + 1))


def main(mode: str, games: str = "7", edition: str = "") -> None:
    painters = {view: Painter(built_in(), view) for view in View}
    shares: dict[View, list[float]] = {view: [] for view in View}
    for number in range(int(games)):
        for page in _pages(mode, number, int(edition) if edition else None):
            for view, painter in painters.items():
                shares[view] += shares_hidden(painter, page, SUBJECTS[mode])
    for view, each in shares.items():
        share = sum(one > 0.5 for one in each) / len(each)
        print(
            f"{mode}, {view.value}: {share:.1%} of {len(each):,} actors are more than half hidden"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
