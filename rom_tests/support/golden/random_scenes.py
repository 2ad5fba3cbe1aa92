"""Random scenes that favour edges.

Everything is drawn with `randint` and `choice`, plainest first, so that Hypothesis can stand in
for the `Random` and shrink what it finds.
"""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from atari_port.core import CHOICES, DEFENCES, HEIGHT, TOGGLES, WEAPONS, WIDTH, Level
from atari_port.core.setup import MAX_PLAYERS, TEAM_PLAYERS
from rom_tests.support.golden.scene import Json, ground_of

_T = TypeVar("_T")

LEVELS = [level.name.lower() for level in Level]
SHIELDS = ("Shield", "Heavy Shield", "Force Shield", "Mag Deflector", "Bouncy Castle")
PARACHUTES = ("Parachute", "Strong Parachute")
HIGHEST_TANK = 17  # where a Hovercraft can leave one
_UNCHARGED = ("Shield", "Parachute", "White Flag", "Nuclear Winter")
_TANK_XS = (2, 3, 4, 5, 9, 151, 152, 159, 160, *range(252, 266), 307, 308, 309, 310)


def sometimes(rng: Random, one_in: int) -> bool:
    return rng.randint(1, one_in) == one_in


def number(rng: Random, low: int, high: int, edges: Sequence[int] = ()) -> int:
    """Half the time one of the ends or of `edges`."""
    return rng.choice((low, high, *edges)) if sometimes(rng, 2) else rng.randint(low, high)


def some(rng: Random, pool: Sequence[_T], most: int) -> list[_T]:
    return [rng.choice(pool) for _ in range(rng.randint(0, most))]


def column(rng: Random) -> int:
    return number(rng, 0, WIDTH - 1, (1, 7, 8, *range(255, 261), 312, 318))


def row(rng: Random) -> int:
    return number(rng, 0, HEIGHT - 1, (1, 7, 198))


def angle(rng: Random) -> int:
    return number(rng, 0, 180, (1, 3, 4, 89, 90, 91, 176, 179))


def force(rng: Random, most: int = 990) -> int:
    return min(number(rng, 0, 990, (1, 15, 16, 255, 256, 350)), most)


def defence(rng: Random, name: str) -> Json:
    charge = 0 if name in _UNCHARGED else number(rng, 1, 99, (8, 16, 96))
    return {"defence": name, "shield": charge}


def _skyline(rng: Random) -> list[list[int]]:
    def height() -> int:
        return number(rng, 0, HEIGHT, (1, 12, 30, 199)) if wild else 160 - rng.randint(0, 110)

    wild = sometimes(rng, 3)
    bends = {column(rng) for _ in range(rng.randint(0, 14))}
    cliffs = {x + 1 for x in sorted(bends) if sometimes(rng, 4)}
    return [[x, height()] for x in sorted({0} | bends | cliffs)]


def patches(rng: Random, most: int, near: Sequence[Json] = ()) -> list[list[int]]:
    """Floating soil and caves, anywhere or around these tanks."""

    def corner() -> list[int]:
        if not near:
            return [column(rng), row(rng)]
        tank = rng.choice(near)
        return [max(tank["x"] + rng.randint(-12, 9), 0), max(tank["y"] + rng.randint(-9, 30), 0)]

    count = rng.randint(0, most)
    return [
        [*corner(), rng.randint(1, 24), rng.randint(1, 24), rng.randint(0, 1)] for _ in range(count)
    ]


def _tank(rng: Random, ground: list[int], others: list[Json]) -> Json:
    x = number(rng, 2, 310, _TANK_XS)
    if others and sometimes(rng, 4):
        x = min(max(rng.choice(others)["x"] + rng.randint(-30, 30), 2), 310)
    y = min(ground[x : x + 8]) - 1
    if sometimes(rng, 5):  # buried, or in the air
        y += rng.randint(-20, 20)
    energy = 100 - number(rng, 1, 99, (40, 41, 70, 71, 95, 96))
    tank = {"x": x, "y": min(max(y, HIGHEST_TANK), HEIGHT - 1), "energy": energy}
    tank |= {"angle": angle(rng), "force": force(rng, 10 * energy), "shape": rng.randint(0, 3)}
    if sometimes(rng, 2):
        tank |= defence(rng, rng.choice(SHIELDS + PARACHUTES))
    if sometimes(rng, 8):
        tank["barrel_length"] = 20
    return tank


def _options(rng: Random, players: int) -> Json:
    rows = ("gravity", "wind", "mountain", "walls", "seppuku")
    options: Json = {name: rng.choice(CHOICES[name]) for name in rows}
    options |= {toggle: True for toggle in TOGGLES if sometimes(rng, 3)}
    if players not in TEAM_PLAYERS:
        options.pop("teams", None)
    return options


def _last_shell(rng: Random) -> Json:
    """What the shot before has left behind, which some routines pick up."""
    return {
        "x": column(rng) << 16 | rng.randint(0, 255) << 8,
        "y": row(rng) << 16 | rng.randint(0, 255) << 8,
        "vx": rng.randint(-3, 3) << 16,
        "force": force(rng),
        "angle": angle(rng),
        "hit": rng.choice((255, 0)),
    }


def scene(rng: Random) -> Json:
    """A round that is under way: the mover and the next seat are alive, and others may not be."""
    skyline, players = _skyline(rng), rng.randint(2, MAX_PLAYERS)
    ground = ground_of(skyline)
    tanks: list[Json] = []
    for _ in range(players):
        tanks.append(_tank(rng, ground, tanks))
    mover = rng.randint(0, players - 1)
    dead = [seat for seat in range(players) if (seat - mover) % players > 1 and sometimes(rng, 5)]
    for seat in dead:
        tanks[seat]["energy"] = 0
    wind = rng.choice((0, 1, -1)) * 16 * number(rng, 1, 98, (7, 8))
    return {
        "seed": rng.randint(0, 2**32 - 1),
        "options": _options(rng, players),
        "skyline": skyline,
        "tanks": tanks,
        "match": {"mover": mover, "wind": wind, "deaths": len(dead)},
        "shell": _last_shell(rng),
        "debug": sometimes(rng, 16),
    }


def mover_of(scene: Json) -> Json:
    tank: Json = scene["tanks"][scene["match"]["mover"]]
    return tank


def stock(rng: Random) -> dict[str, int]:
    items = some(rng, WEAPONS[1:], 4) + some(rng, DEFENCES[1:10], 4)
    return {item.name: number(rng, 1, 99, (2, 3, 97, 98)) for item in items}


def point_near_a_tank(rng: Random, scene: Json, reach: int) -> tuple[int, int]:
    tank = rng.choice(scene["tanks"])
    x, y = tank["x"] + 3 + rng.randint(-reach, reach), tank["y"] + rng.randint(-reach, reach)
    return min(max(x, 0), WIDTH - 1), min(max(y, 0), HEIGHT - 1)
