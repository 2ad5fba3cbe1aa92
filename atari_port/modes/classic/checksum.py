"""What a replay knows of the state, to tell that it is still playing the same game."""

import struct
import zlib

from atari_port.core import Game, Phase

CHECKED_PHASES = (Phase.TURN, Phase.GAME_OVER)


def checksum(game: Game) -> int:
    """Part of the format. It leaves out the clock, so that pace can be tuned without harm."""
    figures = [game.round, game.draws, game.wind]
    for tank, side in zip(game.tanks, game.sides, strict=True):
        figures += [tank.x, tank.y, tank.energy, tank.shield, tank.angle, tank.force]
        figures += [tank.weapon, tank.defence, tank.money, side.points, side.hits, side.earned]
    stocks = b"".join(tank.stock for tank in game.tanks)
    crc = zlib.crc32(struct.pack(f"<{len(figures)}q", *figures) + stocks + game.ground)
    return zlib.crc32(game.screen.playfield.data, crc)
