"""The core's game, as the shell sees it."""

import struct
import zlib
from dataclasses import replace

from atari_port.core import CONTINUE, Command, Game, Level, Phase

WAITS_FOR_NOBODY = frozenset((Phase.READY, Phase.TURN, Phase.ROUND_END, Phase.RESULTS))
SHOPPING = (Phase.SHOP, Phase.EQUIP)
LIST_PHASES = (*SHOPPING, Phase.INVENTORY)
_UNDECIDED = WAITS_FOR_NOBODY | {Phase.GAME_OVER}
_CHECKPOINTS = (Phase.TURN, Phase.GAME_OVER)


class ClassicGame(Game):
    """A Simulation. The computer levels are part of the rules, so they decide nothing here."""

    @property
    def deciders(self) -> tuple[int, ...]:
        return () if self.phase in _UNDECIDED else (self.mover,)

    @property
    def unprompted(self) -> Command | None:
        return CONTINUE if self.phase in WAITS_FOR_NOBODY else None

    @property
    def at_checkpoint(self) -> bool:
        return self.phase in _CHECKPOINTS

    @property
    def over(self) -> bool:
        return self.phase is Phase.GAME_OVER

    @property
    def people(self) -> tuple[int, ...]:
        seats = enumerate(self.setup.players)
        return tuple(seat for seat, player in seats if player.level is Level.HUMAN)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(side.name for side in self.sides)

    def reseed(self, seed: int, stream: int) -> None:
        """Claim to have begun with `seed`, and take all later random numbers from `stream`."""
        setup = replace(self.setup, seed=seed)
        self.opening = setup if self.opening is self.setup else replace(self.opening, seed=seed)
        self.setup = setup
        self.native.setup.seed, self.native.field.random_state = seed, stream

    def checksum(self) -> int:
        """It leaves out the clock, so that the pace can be tuned without harm."""
        figures, tanks = [self.round, self.draws, self.wind], self.tanks
        for tank, side in zip(tanks, self.sides, strict=True):
            figures += [tank.x, tank.y, tank.energy, tank.shield, tank.angle, tank.force]
            figures += [tank.weapon, tank.defence, tank.money, side.points, side.hits, side.earned]
        stocks = b"".join(tank.stock for tank in tanks)
        crc = zlib.crc32(struct.pack(f"<{len(figures)}q", *figures) + stocks + self.ground)
        return zlib.crc32(self.screen.playfield.data, crc)
