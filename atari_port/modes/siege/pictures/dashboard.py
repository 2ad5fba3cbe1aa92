"""Fills the dashboard with the army, and with one fighter or building."""

from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

from atari_port.core import Screen
from atari_port.modes.siege.rules.figures import TROOPS, Kind
from atari_port.modes.siege.rules.look import ARMY, SHEET, VILLAGE, SiegeNotes
from atari_port.video.canvas import Canvas
from atari_port.video.dashboard import (
    ALARM,
    ARMOUR,
    ARMS,
    GOOD,
    Card,
    Icon,
    Line,
    Tile,
    draw_dashboard,
    pointed_actor,
    pointed_tile,
)
from atari_port.video.portraits import Drawings, Drawn

_DRAWINGS = Drawings((files(__package__) / "portraits.txt").read_text(encoding="utf-8"))
_OURS, _THEIRS = 0x70, 0x30  # hues
_ABOUT = {
    "king": "Strikes ahead",
    "queen": "Rains arrows",
    "barbarian": "Breaks walls",
    "archer": "Ignores walls",
    "balloon": "Hunts defences",
    "cannon": "Misses fliers",
    "tower": "Hits fliers too",
    "wall": "Need not fall",
    "hut": "Must fall",
    "town hall": "Must fall",
}


class Part(NamedTuple):
    """Something that the mouse can press: an entry, a troop, a spell or the gun."""

    name: str
    number: int = 0


def draw_army(canvas: Canvas, screen: Screen, scene: SiegeNotes, troop: int | None) -> None:
    """`troop` is the kind that would be sent in."""
    name, health, percent = scene.hero
    tiles = [_tile(name, percent, str(health))]
    for number, (kind, left) in enumerate(zip(TROOPS, scene.reserves, strict=True)):
        tile = _tile(kind, scene.shares[number], f"x{left}")
        tiles.append(tile._replace(target=Part("troop", number), is_chosen=number == troop))
    gun = _tile("gun", scene.shares[-2], f"x{scene.shells}")
    tiles.append(gun._replace(target=Part("gun"), is_chosen=scene.impact is not None))
    village = Icon(SHEET, SHEET.number("hut"), VILLAGE[-1])
    tiles.append(Tile("Town", village, scene.shares[-1], str(scene.standing)))
    draw_dashboard(canvas, screen, _OURS, tiles, _shown(canvas, scene))


def _tile(name: str, percent: int, figure: str) -> Tile:
    return Tile(name.capitalize(), Icon(SHEET, SHEET.number(name), ARMY[-1]), percent, figure)


def _shown(canvas: Canvas, scene: SiegeNotes) -> Card:
    """What is pointed at, or else what the hero can strike, or else the hero."""
    place, gauges = pointed_tile(canvas), scene.gauges
    if place is not None and 1 <= place <= len(TROOPS):
        troop = TROOPS[place - 1]
        return _card(scene, troop, _figures(scene, troop)[0], 100)
    spots = [(x, y + 6) for x, y in zip(gauges[::4], gauges[1::4], strict=True)]
    if (number := pointed_actor(canvas, spots)) is not None:
        kind, health = scene.actors[2 * number : 2 * number + 2]
        return _card(scene, scene.kinds[kind][0], health, gauges[4 * number + 3])
    return _card(scene, *(scene.hero if place == 0 else scene.quarry or scene.hero))


def _figures(scene: SiegeNotes, name: str) -> Sequence[int]:
    return next(kind[1:] for kind in scene.kinds if kind[0] == name)


def _card(scene: SiegeNotes, name: str, health: int, percent: int) -> Card:
    full, damage, reach = _figures(scene, name)
    is_ours = name in (scene.hero[0], *TROOPS)
    lines = (
        Line("Hits for", str(damage), ARMS) if damage else Line("Unarmed", "", ARMS),
        *([Line("Reach", str(reach), ARMS)] if reach else []),
        Line("Full health", str(full), ARMOUR),
        Line(_ABOUT[name], "", GOOD) if health else Line("Down", "", ALARM),
    )
    names = ("frame", name) if is_ours and name != Kind.BALLOON else (name,)
    portrait = Drawn(_DRAWINGS, names, ARMY[-1] - 4 if is_ours else VILLAGE[0] - 2)
    hue = _OURS if is_ours else _THEIRS
    return Card(name.capitalize(), str(health), percent, hue, portrait, lines)
