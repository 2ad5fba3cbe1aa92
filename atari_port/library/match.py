"""The public face of a match."""

import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from atari_port.content import ContentPack, built_in, read_original
from atari_port.core import (
    ITEMS,
    WEAPONS,
    Action,
    Command,
    Item,
    Phase,
    Setup,
    Side,
    Tank,
)
from atari_port.core.items import ITEMS_BY_NAME
from atari_port.core.key_steps import HIGHEST_ANGLE, steps_to_aim
from atari_port.core.setup_json import setup_from_json
from atari_port.errors import IllegalCommandError, ScorchError
from atari_port.files.json_input import Field
from atari_port.modes.classic.mode import CLASSIC
from atari_port.modes.classic.simulation import ClassicGame
from atari_port.replay import Replay, read_replay, replay_of, session_of, write_replay
from atari_port.replay.format import format_replay
from atari_port.replay.reader import parse_replay
from atari_port.session import Mode, Session, read_match
from atari_port.video import Painter, Standard, View, palette

_Path: TypeAlias = str | PathLike[str]
_Item: TypeAlias = Item | str | int

_VIEWS = {"native": View.NATIVE, "160x192": View.SMALL}
_ITEM_ACTIONS = (Action.BUY, Action.ACTIVATE)
_ALL_COMMANDS = tuple(
    Command(action, item)
    for action in Action
    for item in range(len(ITEMS) if action in _ITEM_ACTIONS else 1)
)


@dataclass(frozen=True)
class Shot:
    """What a shot would do."""

    impact: tuple[int, int]  # where its first flight ends, which may be off the screen
    damage: tuple[int, ...]  # energy and shield lost by each seat, falls and deaths included
    after: "Match"


class Match:
    """A game of Scorch that moves only when told to. A call that fails changes nothing."""

    __slots__ = ("_session",)

    def __init__(
        self,
        players: Sequence[str | Mapping[str, object]],
        *,
        seed: int | None = None,
        options: Mapping[str, object] | None = None,
        original: _Path | None = None,
    ) -> None:
        """Players and options are as in a match file; a player may be just a level's name."""
        if isinstance(players, str | Mapping) or not isinstance(players, Iterable):
            Field(players, "Match", "players").expect("a list")
        seats = [{"level": seat} if isinstance(seat, str) else seat for seat in players]
        given = {"players": seats, "options": options, "seed": seed}
        description = {key: value for key, value in given.items() if value is not None}
        self._session = _begin(setup_from_json(Field(description, "Match")), _content_of(original))

    @classmethod
    def from_file(cls, path: _Path, *, original: _Path | None = None) -> Self:
        """A match file's match, not yet begun."""
        mode, setup = read_match(_as_path(path))
        _require_classic(mode, str(path))
        return cls._of(_begin(setup, _content_of(original)))

    @classmethod
    def from_replay(cls, path: _Path, *, original: _Path | None = None) -> Self:
        """A replay's match, as it stood when the recording ended."""
        replay = read_replay(_as_path(path))
        if replay.cut_short:
            turn = len(replay.stretches)
            warnings.warn(f"{replay.source}: is cut short in turn {turn}", stacklevel=2)
        return cls._replaying(replay, _content_of(original))

    @property
    def phase(self) -> Phase:
        return self._game.phase

    @property
    def over(self) -> bool:
        return self._game.over

    @property
    def seed(self) -> int:
        return self._game.setup.seed

    @property
    def options(self) -> dict[str, Any]:
        return asdict(self._game.setup.options)

    @property
    def items(self) -> tuple[Item, ...]:
        """As `ITEMS`, with the prices and packs of this match's arsenal."""
        return self._game.items

    @property
    def round(self) -> int:
        return self._game.round

    @property
    def mover(self) -> int:
        """The seat, from 0, that is shopping or moving, or whose turn is about to begin."""
        return self._game.mover

    @property
    def wind(self) -> int:
        """Positive blows to the right."""
        return self._game.wind

    @property
    def tanks(self) -> tuple[Tank, ...]:
        return self._game.tanks

    @property
    def ranking(self) -> tuple[Side, ...]:
        """The players, or the teams, best first as of the last finished round."""
        return self._game.ranking

    @property
    def terrain(self) -> NDArray[np.uint8]:
        """The y of the ground's top in each of the 320 columns, downwards from 0. Read-only."""
        return np.frombuffer(self._game.ground, np.uint8)

    @property
    def playfield(self) -> NDArray[np.bool_]:
        """200 rows of 320 pixels: True for soil and whatever else is drawn. Read-only."""
        pixels: NDArray[np.bool_] = np.unpackbits(self._game.screen.playfield, axis=1) == 0
        pixels.flags.writeable = False
        return pixels

    def legal_commands(self) -> list[Command]:
        return [command for command in _ALL_COMMANDS if self._game.allows(command)]

    def apply(self, command: Command | Action) -> None:
        """Give one key step, and run to the next decision or turn."""
        if isinstance(command, Action):
            command = Command(command)
        if not isinstance(command, Command) or command not in _ALL_COMMANDS:
            raise IllegalCommandError(f"{command!r} is not a command")
        self._session.give(Command(Action(command.action), int(command.item)))

    def advance(self) -> None:
        """Let the computers play until a human seat must decide, or the game is over."""
        self._session.run()

    def buy(self, item: _Item) -> None:
        """Buy one pack in the shop."""
        self._session.give(Command(Action.BUY, _item_number(item)))

    def activate(self, item: _Item) -> None:
        """Select a weapon or use a defence. While aiming, this opens the inventory first."""
        activation = Command(Action.ACTIVATE, _item_number(item))
        if self.phase is Phase.AIM:
            self._require_stock(activation.item)
            self._session.give(Command(Action.OPEN_INVENTORY), activation)
        else:
            self._session.give(activation)

    def fire(self, angle: int, force: int, weapon: _Item | None = None) -> None:
        """Aim by the keys, and fire. Angle 0 is right, 90 up and 180 left."""
        if self.phase is not Phase.AIM:
            raise IllegalCommandError(f"nobody is aiming now (phase {self.phase.name})")
        tank = self._game.moving_tank
        number = tank.weapon if weapon is None else _item_number(weapon)
        if number >= len(WEAPONS):
            raise IllegalCommandError(f"{ITEMS[number].name} is a defence: use activate")
        if number != tank.weapon:
            self._require_stock(number)
        angle, force = (
            _within("angle", angle, HIGHEST_ANGLE),
            _within("force", force, tank.max_force),
        )
        self._session.give(*steps_to_aim(tank, angle, force, number), Command(Action.FIRE))

    def try_shot(self, angle: int, force: int, weapon: _Item | None = None) -> Shot:
        """Fire on a clone. The result is exactly what `fire` would do."""
        after = self.clone()
        after.fire(angle, force, weapon)
        damage = tuple(
            old.energy + old.shield - new.energy - new.shield
            for old, new in zip(self.tanks, after.tanks, strict=True)
        )
        return Shot(after._game.impact, damage, after)

    def clone(self) -> Self:
        return self._of(self._session.copy())

    def render(self, view: Literal["native", "160x192"] = "native") -> NDArray[np.uint8]:
        """The battle screen as rows of red, green and blue."""
        painter = Painter(self._session.content, Field(view, "view").choice(_VIEWS))
        page = CLASSIC.page(self._game, self._game.screen, tick=0)
        return palette(Standard.PAL)[painter.paint(page)]

    def save_replay(self, path: _Path) -> None:
        """Write the match so far, for `scorch replay` and `scorch export`."""
        write_replay(replay_of(self._session), _as_path(path))

    def __copy__(self) -> Self:
        return self.clone()

    def __deepcopy__(self, _memo: object) -> Self:
        return self.clone()

    def __reduce__(self) -> tuple[Callable[..., "Match"], tuple[object, ...]]:
        # A pickle holds the replay, which is checked as it loads and which later versions read.
        pack = self._session.content
        content = None if pack.name == "built-in" else asdict(pack)
        return Match._unpickle, (format_replay(replay_of(self._session), "the pickle"), content)

    def __repr__(self) -> str:
        return f"<Match seed {self.seed}, round {self.round}, {self.phase.name}>"

    @classmethod
    def _unpickle(cls, replay: bytes, content: dict[str, Any] | None) -> Self:
        pack = ContentPack(**content) if content else built_in()
        return cls._replaying(parse_replay(replay, "the pickled match"), pack)

    @classmethod
    def _of(cls, session: Session[ClassicGame]) -> Self:
        match = object.__new__(cls)
        match._session = session
        return match

    @classmethod
    def _replaying(cls, replay: Replay, content: ContentPack) -> Self:
        _require_classic(replay.mode, replay.source)
        return cls._of(session_of(replay, content, checksums=False))

    @property
    def _game(self) -> ClassicGame:
        return self._session.game

    def _require_stock(self, item: int) -> None:
        if not self._game.moving_tank.stock[item]:
            raise IllegalCommandError(f"seat {self.mover} has no {ITEMS[item].name}")


def _begin(setup: Setup, content: ContentPack) -> Session[ClassicGame]:
    return Session(CLASSIC, setup, content, checksums=False)


def _require_classic(mode: Mode[Any, Any], source: str) -> None:
    if mode is not CLASSIC:
        raise ScorchError(f"{source}: is a game of {mode.name}, and a Match is a classic game")


def _as_path(path: _Path) -> Path:
    if not isinstance(path, str | PathLike):
        Field(path, "path").expect("text or a Path")
    return Path(path)


def _content_of(original: _Path | None) -> ContentPack:
    return built_in() if original is None else read_original(_as_path(original))


def _item_number(item: _Item) -> int:
    if isinstance(item, Item):
        item = item.number
    if not isinstance(item, str):
        return _within("item", item, len(ITEMS) - 1)
    try:
        return (ITEMS_BY_NAME.get(item) or Field(item, "item").choice(ITEMS_BY_NAME)).number
    except ScorchError as error:
        raise IllegalCommandError(str(error)) from None


def _within(name: str, value: int, highest: int) -> int:
    if not isinstance(value, int | np.integer) or not 0 <= value <= highest:
        raise IllegalCommandError(
            f"{name} must be a whole number from 0 to {highest}, not {value!r}"
        )
    return int(value)
