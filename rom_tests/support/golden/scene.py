"""A battle arranged at will, the same on both sides. docs/rig.md describes its JSON."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any, Self

import numpy as np

from atari_port.content import ContentPack
from atari_port.core import (
    CHOICES,
    CONTINUE,
    HEIGHT,
    ITEMS,
    WIDTH,
    Action,
    Command,
    Game,
    Level,
    Options,
    Player,
    Setup,
)
from atari_port.core.items import ITEMS_BY_NAME, MAX_STOCK
from atari_port.core.setup import MAX_PLAYERS
from rom_tests.support.comparing.state import (
    SIDE_TABLES,
    TANK_FLAGS,
    TANK_TABLES,
    VARIABLES,
    holder_of,
)
from rom_tests.support.rig import Machine, Original

Json = dict[str, Any]

# Both sides play this match up to its first aiming, and are rearranged there.
_BASE = Setup(0, Options(), (Player(Level.HUMAN),) * MAX_PLAYERS)
_TO_AIMING = (CONTINUE, *[Command(Action.LEAVE)] * 2 * MAX_PLAYERS, CONTINUE)

_TANK: Json = dict.fromkeys([*TANK_TABLES, *TANK_FLAGS, *SIDE_TABLES], 0) | {
    "energy": 99,
    "angle": 45,
    "force": 350,
    "barrel_length": 6,
}
_USUAL_STOCK = {"Baby Missile": MAX_STOCK, "White Flag": MAX_STOCK}

# Fields of scorch_game that only scenes set, with label and size.
_LEFTOVERS = {
    "spoken_line": ("TextNumberOff", 1),
    "last_dead": ("TankTempY", 1),
    "aim_angle": ("NewAngle", 1),
}
_SHELL = {
    "x": ("xtraj", 3),
    "y": ("ytraj", 3),
    "vx": ("vx", 4),
    "vy": ("vy", 4),
    "force": ("Force", 2),
    "angle": ("LeapFrogAngle", 1),
    "hit": ("HitFlag", 1),
    "leftwards": ("goleft", 1),
}
_OPTION_TABLES = {
    "gravity": {"gravity": "GravityTable"},
    "wind": {"MaxWind": "MaxWindTable"},
    "rounds": {"RoundsInTheGame": "RoundsTable"},
    "missiles": {"flyDelay": "flyDelayTable"},
    "seppuku": {"seppukuVal": "seppukuTable"},
    "mountain": {
        "mountainDeltaH": "mountainsDeltaTableH",
        "mountainDeltaL": "mountainsDeltaTableL",
    },
}
_TOGGLES = {
    "teams": "TeamGame",
    "wind_each_turn": "WindChangeInRound",
    "fast_soil": "FastSoilDown",
    "random_mountains": "RandomMountains",
    "black_hole": "BlackHole",
}
_FLIGHT_MODES = {"real": 0x00, "preview": 0x80, "trial": 0xC0}
_ORIGINAL_HIT_GROUND, _HIT_GROUND = 0xFF, 0xFFFF
_TANK_ON, _TOGGLE_ON = 0xA1, 0x74  # the status line shows the one, and bit 6 of the other counts


@dataclass(frozen=True)
class Scene:
    """With every default filled in. Numbers are in the units of `scorch_game`."""

    setup: Setup
    ground: bytes
    playfield: bytes
    tanks: list[Json]  # all six
    stock: list[bytes]
    variables: Json
    shell: Json
    order: list[int]
    flight_mode: str
    debug: bool

    @classmethod
    def from_json(cls, scene: Json) -> Self:
        options = Options(**{"missiles": "hare"} | scene.get("options", {}))
        players = tuple(Player(Level[t.get("level", "human").upper()]) for t in scene["tanks"])
        ground = bytes(ground_of(scene.get("skyline", [[0, 150]])))
        seats: list[Json] = [*scene["tanks"], *[{"x": 0, "y": 0}] * (MAX_PLAYERS - len(players))]
        order = scene.get("order", list(range(len(players))))
        variables = dict.fromkeys([*VARIABLES, *_LEFTOVERS], 0) | {"round": 1, "soil_left": WIDTH}
        variables |= scene.get("match", {})
        variables["order_position"] = order.index(variables["mover"])
        return cls(
            Setup(scene.get("seed", 0), options, players),
            ground,
            _playfield(ground, scene.get("patches", [])),
            [_tank(seat, ground) for seat in seats],
            [_stock(seat.get("stock", {})) for seat in seats],
            variables,
            dict.fromkeys(_SHELL, 0) | scene.get("shell", {}),
            [*order, *range(len(order), MAX_PLAYERS)],
            scene.get("flight_mode", "real"),
            scene.get("debug", False),
        )

    @property
    def walls(self) -> int:
        """A scene's random walls are none until the next round."""
        return self.setup.options.column("walls") % 4


def ground_of(skyline: list[list[int]]) -> list[int]:
    """Each column's top, on straight lines between the given points."""
    heights = [skyline[0][1]] * (WIDTH + 1)
    for (left, start), (right, end) in pairwise([*skyline, [WIDTH + 1, skyline[-1][1]]]):
        for x in range(left, right):
            heights[x] = start + (end - start) * (x - left) // (right - left)
    return heights


def _playfield(ground: bytes, patches: list[list[int]]) -> bytes:
    sky = np.arange(HEIGHT + 2)[:, np.newaxis] < np.frombuffer(ground, np.uint8, WIDTH)
    for x, y, width, height, soil in patches:
        sky[y : min(y + height, HEIGHT), x : x + width] = not soil
    return np.packbits(sky).tobytes()


def _tank(given: Json, ground: bytes) -> Json:
    tank = _TANK | {name: value for name, value in given.items() if name in _TANK}
    alive = tank["energy"] > 0
    implied = {
        "y": min(ground[tank["x"] : tank["x"] + 8]) - 1,
        "max_force": 10 * tank["energy"],
        "standing": alive,
        "unmourned": alive,
    }
    tank |= {name: value for name, value in implied.items() if name not in given}
    for slot in ("weapon", "defence"):
        tank[slot] = ITEMS_BY_NAME[given[slot]].number if slot in given else 0
    return tank


def _stock(given: dict[str, int]) -> bytes:
    counts = _USUAL_STOCK | given
    return bytes(counts.get(item.name, 0) for item in ITEMS)


@cache
def _port_at_aiming(content: ContentPack) -> Game:
    game = Game(_BASE, content)
    for command in _TO_AIMING:
        game.apply(command)
    return game


def on_port(scene: Scene, content: ContentPack) -> Game:
    game = _port_at_aiming(content).copy()
    game.setup, native, field = scene.setup, game.native, game.native.field
    fresh = Game(scene.setup, content)
    native.setup, field.conditions = fresh.native.setup, fresh.native.field.conditions
    field.random_state, field.draws = scene.setup.seed, 0
    field.ground = field.soil_front = scene.ground
    field.screen.playfield = scene.playfield
    native.order[0:MAX_PLAYERS] = scene.order
    field.conditions.walls, native.mountain = scene.walls, scene.setup.options.column("mountain")
    field.flight_mode, field.debug = list(_FLIGHT_MODES).index(scene.flight_mode), scene.debug
    for name, value in scene.variables.items():
        setattr(holder_of(native, name), name, value)
    for name, value in scene.shell.items():
        setattr(field.shell, name, value % (1 << 32))
    if field.shell.hit == _ORIGINAL_HIT_GROUND:
        field.shell.hit = _HIT_GROUND
    for seat, tank in enumerate(scene.tanks):
        native.tanks[seat].stock = scene.stock[seat]
        for name, value in tank.items():
            setattr((native.sides if name in SIDE_TABLES else native.tanks)[seat], name, value)
    return game


@cache
def _original_at_aiming(machine: Machine, content: ContentPack) -> bytes:
    original = Original(machine, _BASE, content)
    for command in _TO_AIMING:
        original.apply(command)
    return machine.save()


def on_original(scene: Scene, machine: Machine, content: ContentPack) -> Original:
    machine.start_from(_original_at_aiming(machine, content))
    machine.seed(scene.setup.seed)
    _poke_setup(machine, scene.setup)
    for label, data in {
        "mountaintable": scene.ground,
        "mountaintable2": scene.ground,
        "display": scene.playfield,
        "TanksWeapons": b"".join(scene.stock),
        "TankSequence": bytes(scene.order),
        "WallsType": bytes([scene.walls << 6]),
        "TestFlightFlag": bytes([_FLIGHT_MODES[scene.flight_mode]]),
        "Vdebug": bytes([0xFF * scene.debug]),
    }.items():
        machine.poke(label, data)
    for name, (label, size) in (VARIABLES | _LEFTOVERS).items():
        machine.poke_number(label, scene.variables[name], 4 if name == "wind" else size)
    for name, (label, size) in _SHELL.items():
        machine.poke_number(label, scene.shell[name] >> (8 if size == 3 else 0), size)
    for name, labels in (TANK_TABLES | SIDE_TABLES).items():
        for byte, label in enumerate(labels):
            machine.poke(label, bytes(tank[name] >> 8 * byte & 0xFF for tank in scene.tanks))
    for name, label in TANK_FLAGS.items():
        machine.poke(label, bytes(_TANK_ON * tank[name] for tank in scene.tanks))
    return Original.aiming(machine, scene.setup)


def _poke_setup(machine: Machine, setup: Setup) -> None:
    options, players = setup.options, setup.players
    machine.poke("NumberOfPlayers", len(players))
    machine.poke("skilltable", bytes(player.level for player in players))
    machine.poke("OptionsTable", bytes([len(players) - 2, *map(options.column, CHOICES)]))
    for row, tables in _OPTION_TABLES.items():
        for label, table in tables.items():
            machine.poke(label, machine.peek(table, options.column(row)))
    for toggle, label in _TOGGLES.items():
        machine.poke(label, _TOGGLE_ON * getattr(options, toggle))
