"""The map editor's tools, in the order of their icons."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from atari_port.editors.maps import soil, things
from atari_port.editors.maps.layout import Thing
from atari_port.plans.maps import MapPlan, Piece, PieceKind, Place


class Tool(NamedTuple):
    name: str  # also of its icon
    hint: str  # with the name, a line of 40 letters
    about: str
    apply: Callable[[MapPlan, soil.Stroke], MapPlan]
    places: Thing | None = None
    picks: bool = False  # whether it works on the thing under the cursor


def _piece(kind: PieceKind, hint: str, about: str) -> Tool:
    return Tool(kind.value, hint, about, partial(things.put_piece, kind), Piece(kind, 0))


def _side(side: int) -> Tool:
    about = (
        "Where this side's tanks start, in the order of the numbers. Use the tool on a tank to "
        "turn it round. In the classic game the seats take turns at the two sides' places."
    )
    hint = "a tank's place; again turns it"
    return Tool(f"side {side}", hint, about, partial(things.put_place, side), Place(side, 0))


_VILLAGE = "A village for Siege needs a town hall and three entry points."
_DEFENCES = "Siege's levels use the first two, three and four that you place."

_FILL = Tool(
    "fill",
    "fill a hollow, or cut a hill down",
    "In the air, it fills the hollow up to the cursor. In the soil, it cuts the hill down to it.",
    soil.fill,
)
ERASE = Tool(
    "erase",
    "take a piece or a tank away",
    "It takes what is framed.",
    things.erase,
    picks=True,
)
TOOLS = (
    Tool("draw", "hold and move to shape the hills", "The ground follows the cursor.", soil.draw),
    Tool("line", "hold and move for an even slope", "For ramps, ledges and cliffs.", soil.line),
    Tool("smooth", "hold to round the ground off", "It evens out the bumps near it.", soil.smooth),
    _FILL,
    Tool("width", "set the map's right edge", "From 160 to 320 pixels.", soil.widen),
    _side(1),
    _side(2),
    _piece(
        PieceKind.WALL,
        "they stack; drag for a row",
        "Cover in the campaign, where a tank climbs one but not two. Siege's troops break them.",
    ),
    _piece(PieceKind.GATE, "a wall that a tank can open", "For the campaign."),
    _piece(PieceKind.CRATE, "loot for the campaign", "The first tank to pick it up keeps it."),
    _piece(PieceKind.TOWN_HALL, "the heart of Siege's village", _VILLAGE),
    _piece(PieceKind.HUT, "a building for Siege", _VILLAGE),
    _piece(PieceKind.CANNON, "in Siege, it fires at walkers", _DEFENCES),
    _piece(PieceKind.TOWER, "in Siege, it hits fliers too", _DEFENCES),
    _piece(
        PieceKind.ENTRY,
        "3 for Siege's troops, 1 for Horde",
        "Where attackers come in. Horde's robots use the last. A fourth replaces the first.",
    ),
    _piece(PieceKind.HATCH, "where Horde's bomb must not get", "A map has only one."),
    Tool(
        "move",
        "hold and move a piece or a tank",
        "It takes what is framed.",
        things.move,
        picks=True,
    ),
    ERASE,
)
