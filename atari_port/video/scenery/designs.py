"""What a scenery is made of. Each is a file in files/, and places are the playfield's pixels."""

from dataclasses import dataclass
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Annotated

from atari_port.core import HEIGHT, WIDTH
from atari_port.files.json_input import Field, read_json
from atari_port.files.records import Within, read_record

_FOLDER = Path(__file__).with_name("files")
NAMES = tuple(sorted(path.stem for path in _FOLDER.glob("*.json")))

X = Annotated[int, Within(0, WIDTH)]
Y = Annotated[int, Within(0, HEIGHT)]
Size = Annotated[int, Within(1, WIDTH)]
Percent = Annotated[int, Within(0, 100)]


class Colour(int):
    """An index of the PAL palette. A file gives it as two hexadecimal digits."""


Colours = Annotated[tuple[Colour, ...], Within(1, 16)]
_COLOURS = {f"{index:02x}": Colour(index) for index in range(0, 256, 2)}


@dataclass(frozen=True)
class Orb:
    """A sun, a moon or a planet."""

    x: X
    y: Y
    radius: Size
    colours: Colours  # in bands from its top down
    shadow: Percent = 0  # of its width, which leaves a crescent
    slats: bool = False  # whether the sky shows in stripes through its lower half


@dataclass(frozen=True)
class Cloud:
    x: X
    y: Y  # of its flat base
    width: Size
    colours: Colours  # from its top down


@dataclass(frozen=True)
class Aurora:
    y: Y
    colours: Colours  # from its hem up


class Outline(Enum):
    ROLLING = "rolling"
    PEAKS = "peaks"
    MESAS = "mesas"
    CONES = "cones"
    PINES = "pines"
    TOWERS = "towers"


@dataclass(frozen=True)
class Ridge:
    """A row of far hills."""

    outline: Outline
    foot: Y
    height: Size
    spacing: Size  # from one summit to the next
    colour: Colour
    light: Colour | None = None  # of its summits, or of its towers' windows


@dataclass(frozen=True)
class Stratum:
    thickness: Size
    colour: Colour


@dataclass(frozen=True)
class Ground:
    crust: Colours  # a row of each
    strata: Annotated[tuple[Stratum, ...], Within(1, 24)]  # from the top down; the last has no end
    drape: Percent  # 0 lays the strata level, and 100 along the surface
    stones: Colour
    loose: Colour  # soil that was heaped up, or laid bare
    ember: Colour  # the edge of a scorch mark
    soot: Colour


@dataclass(frozen=True)
class Scenery:
    about: Annotated[str, Within(1, 38)]
    sky: Colours  # in bands from the top down to the horizon
    horizon: Size
    ridges: Annotated[tuple[Ridge, ...], Within(1, 4)]  # from far to near
    ground: Ground
    stars: Annotated[tuple[Colour, ...], Within(0, 4)] = ()
    aurora: Aurora | None = None
    orbs: Annotated[tuple[Orb, ...], Within(0, 4)] = ()
    clouds: Annotated[tuple[Cloud, ...], Within(0, 12)] = ()


@cache
def scenery_named(name: str) -> Scenery:
    return read_record(Scenery, read_json(_FOLDER / f"{name}.json"), readers={Colour: _read_colour})


def _read_colour(field: Field) -> Colour:
    return field.choice(_COLOURS)
