"""The state of a match under the same names, from the original's memory and from the port."""

from collections.abc import Mapping
from typing import Any

from atari_port.core import ITEMS, WIDTH, Game, Phase
from atari_port.core.screen import ROW_BYTES
from atari_port.core.setup import MAX_PLAYERS, NAME_LENGTH
from atari_port.emulator.original import PLAYFIELD_BYTES, Stop

State = dict[str, Any]

# A field of scorch_tank or scorch_side, and the table of its low and high bytes.
TANK_TABLES = {
    "x": ("xtankstableL", "xtankstableH"),
    "y": ("ytankstable",),
    "angle": ("AngleTable",),
    "force": ("ForceTableL", "ForceTableH"),
    "max_force": ("MaxForceTableL", "MaxForceTableH"),
    "energy": ("Energy",),
    "shield": ("ShieldEnergy",),
    "weapon": ("ActiveWeapon",),
    "defence": ("ActiveDefenceWeapon",),
    "barrel_length": ("BarrelLength",),
    "shape": ("TankShape",),
    "last_angle": ("previousAngle",),
    "last_force": ("previousEnergyL", "previousEnergyH"),
    "money": ("moneyL", "moneyH"),
    "gain": ("gainL", "gainH"),
    "loss": ("loseL", "loseH"),
}
TANK_FLAGS = {
    "standing": "eXistenZ",
    "unmourned": "LASTeXistenZ",
    "auto_defence": "AutoDefenseFlag",
}
SIDE_TABLES = {
    "points": ("ResultsTable",),
    "hits": ("DirectHits",),
    "earned": ("EarnedMoneyL", "EarnedMoneyH"),
}
# A field of scorch_game or of a part of it, and its label and size.
VARIABLES = {
    "round": ("CurrentRoundNr", 1),
    "mover": ("TankNr", 1),
    "order_position": ("TankSequencePointer", 1),
    "deaths": ("CurrentResult", 1),
    "shots_since_death": ("noDeathCounter", 1),
    "wind": ("Wind", 2),
    "soil_left": ("RangeLeft", 2),
    "soil_right": ("RangeRight", 2),
}
_COLOURS = {"border": "COLBAKS", "status_paper": "COLOR2", "status_ink": "COLOR1"}
_STATUS_BYTES = 120
_TEAMS = slice(MAX_PLAYERS, MAX_PLAYERS + 2)
_OUTSIDE_BATTLE = (Phase.SHOP, Phase.EQUIP, Phase.GAME_OVER)
# What the original is using for ends of its own there, or is about to overwrite.
_BORROWED = {
    Phase.INVENTORY: tuple(_COLOURS),
    **dict.fromkeys((Phase.TURN, Phase.SPY, Phase.RESULTS), ("mover",)),
}
_LASTING = ("phase", "round", "order", "names", "stock", "money", "teams", *SIDE_TABLES)


def of_original(stop: Stop, labels: Mapping[str, int], players: int) -> State:
    def read(label: str, size: int = 1, offset: int = 0) -> bytes:
        start = labels[label.upper()] + offset
        return stop.ram[start : start + size]

    def table(parts: tuple[str, ...], size: int = players, offset: int = 0) -> list[int]:
        columns = zip(*(read(part, size, offset) for part in parts), strict=True)
        return [int.from_bytes(bytes(column), "little") for column in columns]

    state: State = {"phase": stop.phase.name, "draws": stop.draws}
    state |= {
        name: int.from_bytes(read(label, size), "little", signed=name == "wind")
        for name, (label, size) in VARIABLES.items()
    }
    state |= {name: table(parts) for name, parts in (TANK_TABLES | SIDE_TABLES).items()}
    state |= {name: list(map(bool, read(label, players))) for name, label in TANK_FLAGS.items()}
    state |= {name: read(label)[0] for name, label in _COLOURS.items()}
    totals = (*SIDE_TABLES.values(), ("TankSequence",))
    state |= {
        "teams": [table(parts, 2, MAX_PLAYERS) for parts in totals],
        "meteors": read("MeteorsFlag")[0] < 0x80,
        "order": list(read("TankSequence", players)),
        "names": read("TanksNames", players * NAME_LENGTH),
        "stock": read("TanksWeapons", players * len(ITEMS)),
        "terrain": read("mountaintable", WIDTH),
        "playfield": read("display", PLAYFIELD_BYTES),
        "status": read("statusBuffer", _STATUS_BYTES),
    }
    return _meaningful(state, stop.phase)


def holder_of(native: Any, name: str) -> Any:
    """The part of a `scorch_game` that has this variable."""
    if name == "wind":
        return native.field.conditions
    return native.field if name in ("soil_left", "soil_right", "spoken_line") else native


def of_port(game: Game) -> State:
    native, screen, players = game.native, game.screen, len(game.setup.players)
    tanks, sides = native.tanks[0:players], native.sides[0:players]
    state: State = {"phase": game.phase.name, "draws": game.draws}
    state |= {name: getattr(holder_of(native, name), name) for name in VARIABLES}
    state |= {name: [getattr(tank, name) for tank in tanks] for name in TANK_TABLES | TANK_FLAGS}
    state |= {name: [getattr(side, name) for side in sides] for name in SIDE_TABLES}
    state |= {name: screen.byte(name) for name in _COLOURS}
    totals = [[getattr(team, name) for team in native.sides[_TEAMS]] for name in SIDE_TABLES]
    state |= {
        "teams": [*totals, list(native.order[_TEAMS])],
        "meteors": bool(screen.byte("meteors")),
        "order": list(native.order[0:players]),
        "names": b"".join(bytes(side.name) for side in sides),
        "stock": b"".join(bytes(tank.stock) for tank in tanks),
        "terrain": game.ground,
        "playfield": screen.playfield.tobytes(),
        "status": screen.field("status").tobytes(),
    }
    return _meaningful(state, game.phase)


def differences(expected: State, actual: State) -> list[str]:
    """Each field of `expected` that `actual` has otherwise, with both values."""
    return [
        _difference(name, value, actual.get(name))
        for name, value in expected.items()
        if actual.get(name) != value
    ]


def _difference(name: str, expected: object, actual: object) -> str:
    if not (isinstance(expected, bytes) and isinstance(actual, bytes)):
        return f"{name}: original {expected}, port {actual}"
    pairs = enumerate(zip(expected, actual, strict=True))
    first, *others = (index for index, (want, got) in pairs if want != got)
    more = f" (and {len(others)} more bytes)" if others else ""
    if name == "playfield":
        y, column = divmod(first, ROW_BYTES)
        values = f"original {expected[first]:08b}, port {actual[first]:08b}"
        return f"playfield at x {column * 8} y {y}: {values}{more}"
    return f"{name}[{first}]: original {expected[first]}, port {actual[first]}{more}"


def _meaningful(state: State, phase: Phase) -> State:
    """Outside a battle, the original's tanks and playfield hold the menus' scenery."""
    if phase not in _OUTSIDE_BATTLE:
        return {name: state[name] for name in state if name not in _BORROWED.get(phase, ())}
    lasting = _LASTING if phase is Phase.GAME_OVER else (*_LASTING, "draws", "weapon", "defence")
    return {name: state[name] for name in lasting}
