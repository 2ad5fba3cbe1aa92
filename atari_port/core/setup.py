"""All that is chosen before a game begins."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Any

from atari_port.core import screen_codes
from atari_port.core._native import ffi, lib
from atari_port.core.arsenal import Arsenal, native_arsenal
from atari_port.core.items import ITEMS
from atari_port.core.map import Map, native_map

MAX_PLAYERS: int = lib.SCORCH_MAX_PLAYERS
NAME_LENGTH: int = lib.SCORCH_NAME_LENGTH
NAME_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789. "
SHAPES = 3
PORTS = 4
_ORIGINAL_MAP, _ORIGINAL_ARSENAL = Map(), Arsenal()

CHOICES: Mapping[str, tuple[str | int, ...]] = {
    "cash": ("none", "2K", "8K", "12K", "20K"),
    "gravity": ("0.2G", "0.5G", "1G", "2G", "4G"),
    "wind": ("1B", "3B", "5B", "7B", "9B"),
    "rounds": (10, 20, 30, 40, 50),
    "missiles": ("slug", "slow", "norm", "fast", "hare"),
    "seppuku": ("nevr", "rare", "norm", "oftn", "alws"),
    "mountain": ("NL", "BE", "CZ", "CH", "NP"),
    "walls": ("none", "wrap", "bump", "boxy", "rand"),
}
TOGGLES = ("teams", "wind_each_turn", "fast_soil", "random_mountains", "black_hole")
TEAM_PLAYERS = (4, 6)
TEAM_ROUNDS = (10, 20)
SHORT_ROUNDS = (1, 3, 5)  # not among the original's choices: its shortest game, ended early


class Level(IntEnum):
    HUMAN = lib.SCORCH_HUMAN
    MORON = lib.SCORCH_MORON
    SHOOTER = lib.SCORCH_SHOOTER
    POOLSHARK = lib.SCORCH_POOLSHARK
    TOSSER = lib.SCORCH_TOSSER
    CHOOSER = lib.SCORCH_CHOOSER
    SPOILER = lib.SCORCH_SPOILER
    CYBORG = lib.SCORCH_CYBORG
    UNKNOWN = lib.SCORCH_UNKNOWN


@dataclass(frozen=True)
class Options:
    """Spelled as on the options screen, with the original's defaults."""

    cash: str = "2K"
    gravity: str = "1G"
    wind: str = "5B"
    rounds: int = 10
    missiles: str = "slow"
    seppuku: str = "oftn"
    mountain: str = "CZ"
    walls: str = "none"
    teams: bool = False
    wind_each_turn: bool = False
    fast_soil: bool = False
    random_mountains: bool = False
    black_hole: bool = False

    @property
    def original_rounds(self) -> int:
        """The length of the original's game that this one is, or is the beginning of."""
        return 10 if self.rounds in SHORT_ROUNDS else self.rounds

    def column(self, row: str) -> int:
        """The choice on the original's options screen."""
        return CHOICES[row].index(self.original_rounds if row == "rounds" else getattr(self, row))


@dataclass(frozen=True)
class Player:
    level: Level
    inventory: Mapping[str, int] = field(default_factory=dict)  # item name to count
    name: str = ""  # blank for the original's default
    shape: int | None = None  # from 1; by default the shapes go round the seats
    port: int = 1


@dataclass(frozen=True)
class Setup:
    seed: int
    options: Options
    players: tuple[Player, ...]
    map: Map = _ORIGINAL_MAP
    arsenal: Arsenal = _ORIGINAL_ARSENAL

    @property
    def is_original(self) -> bool:
        """Whether the original can play this game: it has no map or arsenal of its own."""
        return self.map == _ORIGINAL_MAP and self.arsenal == _ORIGINAL_ARSENAL

    @property
    def has_humans(self) -> bool:
        return any(player.level is Level.HUMAN for player in self.players)

    def with_human(self, seat: int) -> "Setup":
        players = list(self.players)
        players[seat] = replace(players[seat], level=Level.HUMAN)
        return replace(self, players=tuple(players))


def to_native(setup: Setup) -> Any:
    options = {row: setup.options.column(row) for row in CHOICES}
    options |= {toggle: getattr(setup.options, toggle) for toggle in TOGGLES}
    players = [
        {
            "level": player.level,
            "shape": seat % SHAPES if player.shape is None else player.shape - 1,
            "port": player.port - 1,
            "name": list(screen_codes.encode(player.name.capitalize())),
            "stock": [player.inventory.get(item.name, lib.SCORCH_USUAL_STOCK) for item in ITEMS],
        }
        for seat, player in enumerate(setup.players)
    ]
    return ffi.new(
        "scorch_setup *",
        {
            "seed": setup.seed,
            "options": options,
            "player_count": len(players),
            "players": players,
            "map": native_map(setup.map, len(players)),
            "arsenal": native_arsenal(setup.arsenal)[0],
        },
    )
