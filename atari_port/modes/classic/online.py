"""The classic game over the network."""

import re
import unicodedata
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from operator import attrgetter

from atari_port.core import CHOICES, CONTINUE, TOGGLES, Action, Command, Level, Options, Phase
from atari_port.core.items import ITEMS_BY_NAME
from atari_port.core.option_words import OPTION_WORDS
from atari_port.core.setup import MAX_PLAYERS, NAME_LENGTH, SHORT_ROUNDS
from atari_port.modes.classic.computer.stand_in import StandIn
from atari_port.modes.classic.rules.quick import QUICK_OPTIONS
from atari_port.modes.classic.rules.simulation import ClassicGame
from atari_port.session import Seat
from atari_port.session.online import OWNER, Choice, Countdown, Online, Value

_RESULTS_SECONDS = 20
_LEAVE, _FIRE, _END = Command(Action.LEAVE), Command(Action.FIRE), Command(Action.END_GAME)
# What it holds is drawn from the stream that the other shoppers draw from.
_BUY_GIFT = Command(Action.BUY, ITEMS_BY_NAME["Best F...g Gifts"].number)
# The are-you-sure box is drawn on everybody's playfield, and would hold them all up.
_NOBODYS = (Action.ASK_QUIT, Action.TAKE_SEAT)
_SHOPPING = (Phase.SHOP, Phase.EQUIP)
_VALUES = {
    **CHOICES,
    "rounds": (*SHORT_ROUNDS, *CHOICES["rounds"]),
    **dict.fromkeys(TOGGLES, (False, True)),
}

_OF_GAME = attrgetter(
    *("phase", "phase_before_confirm", "round", "mover", "spied", "order_position", "deaths"),
    *("last_dead", "shots_since_death", "mountain", "after_gift", "hover_altitude", "aim_angle"),
    *("pending_aid", "pending_spy", "may_aim_again", "weapon_left"),
)
_OF_FIELD = attrgetter(
    *("random_state", "debug", "flight_mode", "spoken_line", "soil_left", "soil_right"),
    *("conditions.wind", "conditions.walls", "muzzle.x", "muzzle.y", "shell.x", "shell.y"),
    *("shell.vx", "shell.vy", "shell.force", "shell.angle", "shell.hit", "shell.wall_touches"),
    *("shell.leftwards", "shell.weightless"),
)
_OF_TANK = attrgetter(
    *("x", "y", "angle", "force", "max_force", "energy", "shield", "weapon", "defence"),
    *("barrel_length", "shape", "standing", "unmourned", "auto_defence", "last_angle"),
    *("last_force", "money", "gain", "loss"),
)
_OF_SIDE = attrgetter("points", "hits", "earned")


class ClassicOnline(Online[ClassicGame]):
    about = "The Atari game, with your own options"
    seats = range(2, MAX_PLAYERS + 1)
    levels = tuple(level.name.lower() for level in Level if level is not Level.HUMAN)
    options = {  # noqa: RUF012
        name: Choice(_VALUES[name], value, *OPTION_WORDS[name])
        for name, value in asdict(Options()).items()
    }
    quick_options = asdict(QUICK_OPTIONS)

    def gist(self, options: Mapping[str, Value]) -> Sequence[str]:
        rounds = f"{options['rounds']} round" + "s" * (options["rounds"] != 1)
        words = [
            self.options[name].in_words(options[name]) for name in ("cash", "wind", "mountain")
        ]
        return [rounds, *["teams"] * bool(options["teams"]), *words]

    def fit_name(self, name: str) -> str:
        """With no dots, since a name that ends in .800 gets the original's cheat."""
        letters = re.sub(r"[^A-Za-z0-9 ]", "", unicodedata.normalize("NFKD", name))
        return letters.strip()[:NAME_LENGTH].strip()

    def giver(self, game: ClassicGame, command: Command) -> int | None:
        if command == _END or game.phase is Phase.RESULTS:
            return OWNER
        return None if command.action in _NOBODYS else super().giver(game, command)

    def predicts(self, game: ClassicGame, command: Command) -> bool:
        """A shot is not, or a player could pull the plug on one that missed."""
        is_own_step = bool(game.deciders) and game.phase is not Phase.EQUIP
        return is_own_step and command not in (_FIRE, _END, _BUY_GIFT)

    def skip_to(self, game: ClassicGame, seat: int) -> Sequence[Command]:
        """Nothing that others buy changes this seat's money or stock."""
        if game.phase not in _SHOPPING or seat <= game.mover or seat not in game.people:
            return ()
        shoppers = sum(game.mover <= other < seat for other in game.people)
        return [_LEAVE] * (len(_SHOPPING) * shoppers - (game.phase is Phase.EQUIP))

    def countdown(self, game: ClassicGame) -> Countdown | None:
        is_being_read = game.phase is Phase.RESULTS and game.people
        return Countdown(_RESULTS_SECONDS, CONTINUE) if is_being_read else None

    def ending(self, game: ClassicGame) -> Command | None:
        return None if game.over else _END

    def take_over(self, game: ClassicGame, seat: int) -> Command | None:
        command = Command(Action.TAKE_SEAT)
        return command if game.mover == seat and game.allows(command) else None

    def standings(self, game: ClassicGame) -> Sequence[tuple[str, int]]:
        return [(side.name, side.points) for side in game.ranking]

    def digest(self, game: ClassicGame) -> int:
        """Member by member, as a struct's padding differs between machines."""
        state, count = game.native, len(game.setup.players)
        tanks = state.tanks[0:count]
        figures = (
            _OF_GAME(state),
            _OF_FIELD(state.field),
            list(state.order),
            [*map(_OF_TANK, tanks), *map(_OF_SIDE, state.sides[0:count])],
        )
        stocks = b"".join(bytes(tank.stock) for tank in tanks)
        crc = zlib.crc32(repr(figures).encode() + stocks + game.ground)
        return zlib.crc32(game.screen.playfield.data, crc)

    def stand_in(self, game: ClassicGame, seat: int) -> Seat:
        return StandIn()

    def bot(self, level: str, game: ClassicGame, seat: int) -> None:
        return None
