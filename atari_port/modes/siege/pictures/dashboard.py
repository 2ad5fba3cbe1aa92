"""Fills the dashboard with the army, and with one fighter or building."""

from importlib.resources import files
from typing import NamedTuple

from atari_port.core import Screen
from atari_port.modes.siege.pictures.wording import WORDS
from atari_port.modes.siege.rules.figures import TROOPS, Kind
from atari_port.modes.siege.rules.look import ARMY, COLOURS, SHEET, VILLAGE
from atari_port.modes.siege.rules.notes import KINDS, SiegeNotes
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

OURS = 0x70  # a hue

_THEIRS = 0x30
_DRAWINGS = Drawings((files(__package__) / "portraits.txt").read_text(encoding="utf-8"))
_ON_A_FRAME = (Kind.KING, Kind.QUEEN, Kind.BARBARIAN, Kind.ARCHER, Kind.SAPPER)


class Part(NamedTuple):
    """Something that the mouse can press, such as an entry, a troop, a spell or the gun."""

    name: str
    number: int = 0


def icon(name: str, colour: int = ARMY[-1]) -> Icon:
    return Icon(SHEET, SHEET.number(name), colour)


def draw_army(canvas: Canvas, screen: Screen, scene: SiegeNotes, troop: int | None) -> None:
    """`troop` is the kind that would be sent in. The village has a tile if one is left."""
    name, health, percent = scene.hero
    tiles = [Tile(name.capitalize(), icon(name), percent, str(health))]
    for number, left, share in scene.troops:
        kind, part = TROOPS[number], Part("troop", number)
        tiles.append(Tile(kind.capitalize(), icon(kind), share, f"x{left}", part, number == troop))
    standing, share = scene.village
    tiles.append(Tile("Town", icon("hut", VILLAGE[-1]), share, str(standing)))
    draw_dashboard(canvas, screen, OURS, tiles, _shown(canvas, scene))


def pointed_at(canvas: Canvas, scene: SiegeNotes) -> tuple[str, int, int] | None:
    """The kind of the actor under the pointer, its health, and that in per cent."""
    gauges = scene.gauges
    if not canvas.pointed:
        return None
    spots = [(x, y + 6) for x, y in zip(gauges[::4], gauges[1::4], strict=True)]
    if (number := pointed_actor(canvas, spots)) is None:
        return None
    kind, health = scene.actors[2 * number : 2 * number + 2]
    return KINDS[kind], health, gauges[4 * number + 3]


def _shown(canvas: Canvas, scene: SiegeNotes) -> Card:
    """What is pointed at, or else what the hero can strike, or else the hero."""
    place = pointed_tile(canvas)
    if place is not None and 1 <= place <= len(scene.troops):
        troop = TROOPS[scene.troops[place - 1][0]]
        return _card(scene, troop, scene.figures_of(troop)[0], 100)
    usual = scene.hero if place == 0 else scene.quarry or scene.hero
    return _card(scene, *(pointed_at(canvas, scene) or usual))


def _card(scene: SiegeNotes, name: str, health: int, percent: int) -> Card:
    full, damage, reach = scene.figures_of(name)
    is_ours = name in (scene.hero[0], *TROOPS)
    lines = (
        Line("Hits for", str(damage), ARMS) if damage else Line("Unarmed", "", ARMS),
        *([Line("Reach", str(reach), COLOURS.get(name, ARMS))] if reach else []),
        Line("Max health", str(full), ARMOUR),
        Line(WORDS[name].brief, "", GOOD) if health else Line("Down", "", ALARM),
    )
    names = ("frame", name) if name in _ON_A_FRAME else (name,)
    portrait = Drawn(_DRAWINGS, names, ARMY[-1] - 4 if is_ours else VILLAGE[0] - 2)
    hue = OURS if is_ours else _THEIRS
    return Card(name.capitalize(), str(health), percent, hue, portrait, lines)
