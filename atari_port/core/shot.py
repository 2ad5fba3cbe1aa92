"""What a mode gives to the engine: a shot, and the boxes that it may touch."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import Any, NamedTuple

from atari_port.core._native import ffi, lib
from atari_port.core.limits import require_within
from atari_port.core.screen import HEIGHT, WIDTH
from atari_port.errors import ScorchError

WIND_SCALE = 16  # the core stores 16 times what is shown
MAX_WIND: int = lib.SCORCH_MAX_WIND // WIND_SCALE
MAX_ANGLE: int = lib.SCORCH_MAX_ANGLE
MAX_FORCE: int = lib.SCORCH_MAX_FORCE
MAX_BOXES: int = lib.SCORCH_MAX_BOXES
_BOX_REACH: int = lib.SCORCH_BOX_REACH
_SHOT_POINTER, _BOX_ARRAY = ffi.typeof("scorch_shot *"), ffi.typeof("scorch_box[]")


class Weapon(IntEnum):
    """Each has its number in `ITEMS`, except plasma, which is not for sale."""

    BABY_MISSILE = lib.BABY_MISSILE
    MISSILE = lib.MISSILE
    BABY_NUKE = lib.BABY_NUKE
    NUKE = lib.NUKE
    LEAPFROG = lib.LEAPFROG
    FUNKY_BOMB = lib.FUNKY_BOMB
    MIRV = lib.MIRV
    DEATHS_HEAD = lib.DEATHS_HEAD
    NAPALM = lib.NAPALM
    HOT_NAPALM = lib.HOT_NAPALM
    TRACER = lib.TRACER
    SMOKE_TRACER = lib.SMOKE_TRACER
    BABY_ROLLER = lib.BABY_ROLLER
    ROLLER = lib.ROLLER
    HEAVY_ROLLER = lib.HEAVY_ROLLER
    RIOT_CHARGE = lib.RIOT_CHARGE
    RIOT_BLAST = lib.RIOT_BLAST
    RIOT_BOMB = lib.RIOT_BOMB
    HEAVY_RIOT_BOMB = lib.HEAVY_RIOT_BOMB
    DIGGER = lib.DIGGER
    HEAVY_DIGGER = lib.HEAVY_DIGGER
    SANDHOG = lib.SANDHOG
    HEAVY_SANDHOG = lib.HEAVY_SANDHOG
    DIRT_CLOD = lib.DIRT_CLOD
    DIRT_BALL = lib.DIRT_BALL
    TON_OF_DIRT = lib.TON_OF_DIRT
    LIQUID_DIRT = lib.LIQUID_DIRT
    DIRT_CHARGE = lib.DIRT_CHARGE
    PROPAGANDA = lib.PROPAGANDA
    STOMP = lib.STOMP
    LASER = lib.LASER
    PLASMA = lib.PLASMA

    @property
    def usual_size(self) -> int:
        return int(lib.scorch_weapon_sizes(self).usual)

    @property
    def sizes(self) -> range:
        sizes = lib.scorch_weapon_sizes(self)
        return range(sizes.least, sizes.most + 1)


_USUAL_SIZES = {weapon: weapon.usual_size for weapon in Weapon}


class Walls(IntEnum):
    NONE = lib.SCORCH_WALLS_NONE
    WRAP = lib.SCORCH_WALLS_WRAP
    BUMP = lib.SCORCH_WALLS_BUMP
    BOXY = lib.SCORCH_WALLS_BOXY


class Point(NamedTuple):
    x: int
    y: int


class Conditions(NamedTuple):
    """The defaults are those of the original's options screen, in a calm."""

    wind: int = 0  # as the status line shows it; positive blows to the right
    gravity: int = 25  # the options 0.2G to 4G are 10, 20, 25, 30 and 40
    walls: Walls = Walls.NONE
    delay: int = 150  # of a shell at each step; slug to hare are 255, 150, 75, 35 and 1
    fast_soil: bool = False


class Launch(NamedTuple):
    """A shot. Angle 0 is right, 90 is up and -90 is down."""

    origin: tuple[int, int]
    angle: int = 90
    force: int = 0
    weapon: Weapon = Weapon.BABY_MISSILE
    size: int | None = None  # by default, the weapon's in the original


class Hitbox(NamedTuple):
    """An actor, from its upper left corner. Only a solid one stops shells, rollers and beams."""

    x: int
    y: int
    width: int
    height: int
    solid: bool = True


class Hitboxes:
    """Hitboxes that are converted for the core just once, for use in many shots."""

    def __init__(self, boxes: Iterable[Hitbox] = ()) -> None:
        self._boxes = tuple(boxes)
        try:
            self.native = ffi.new(_BOX_ARRAY, self._boxes)
        except (OverflowError, TypeError):
            self.check()
            raise

    def __len__(self) -> int:
        return len(self._boxes)

    def __iter__(self) -> Iterator[Hitbox]:
        return iter(self._boxes)

    def check(self) -> None:
        require_within("the number of boxes", len(self), 0, MAX_BOXES)
        for number, box in enumerate(self):
            for name, least in (
                ("x", -_BOX_REACH),
                ("y", -_BOX_REACH),
                ("width", 1),
                ("height", 1),
            ):
                require_within(f"boxes[{number}].{name}", getattr(box, name), least, _BOX_REACH)


def native_shot(launch: Launch, delivery: int, conditions: Conditions) -> Any:
    origin, angle, force, weapon, size = launch
    wind, gravity, walls, delay, fast_soil = conditions
    try:
        size = _USUAL_SIZES[weapon] if size is None else size
        weather = (wind * WIND_SCALE, gravity, walls, delay, fast_soil)
        return ffi.new(_SHOT_POINTER, (origin, angle, force, weapon, size, delivery, weather))
    except (OverflowError, TypeError, KeyError):
        check_shot(launch, conditions)
        raise


def check_shot(launch: Launch, conditions: Conditions) -> None:
    """The core checks every shot. This finds the words for one that it has refused."""
    if launch.weapon not in _USUAL_SIZES:
        raise ScorchError(f"weapon must be a Weapon, not {launch.weapon!r}")
    weapon = Weapon(launch.weapon)
    size = weapon.usual_size if launch.size is None else launch.size
    require_within("origin.x", launch.origin[0], 0, WIDTH - 1)
    require_within("origin.y", launch.origin[1], 0, HEIGHT - 1)
    require_within("angle", launch.angle, -MAX_ANGLE, MAX_ANGLE)
    require_within("force", launch.force, 0, MAX_FORCE)
    require_within(f"the size of {weapon.name}", size, weapon.sizes[0], weapon.sizes[-1])
    require_within("wind", conditions.wind, -MAX_WIND, MAX_WIND)
    require_within("gravity", conditions.gravity, lib.SCORCH_MIN_GRAVITY, lib.SCORCH_MAX_GRAVITY)
    require_within("walls", conditions.walls, Walls.NONE.value, Walls.BOXY.value)
    require_within("delay", conditions.delay, 1, 255)
