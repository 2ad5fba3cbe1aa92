"""How often the computers win a siege: `python -m tools.balance.siege [SEEDS [FIRST]]`."""

import sys
from statistics import median

from atari_port.audio import FRAME_RATE
from atari_port.content import built_in
from atari_port.kit.rules.contenders import Contender, Skill
from atari_port.kit.rules.orders import STOP
from atari_port.modes.siege.computer.players import Cyborg, Moron
from atari_port.modes.siege.mode import SIEGE
from atari_port.modes.siege.rules.figures import TICK_FRAMES
from atari_port.modes.siege.rules.game import SiegeGame
from atari_port.modes.siege.rules.setup import Hero, SiegeOptions, SiegeSetup
from atari_port.session import Seat, Session

_TRIALS = (("cyborg", 1), ("cyborg", 3), ("moron", 3), ("lone hero", 3))


def _play(player: str, options: SiegeOptions, seed: int) -> SiegeGame:
    setup = SiegeSetup((Contender(Skill.HUMAN),), seed, options)
    session = Session(SIEGE, setup, built_in(), checksums=False)
    game, is_alone = session.game, player == "lone hero"
    seat: Seat = Moron(game) if player == "moron" else Cyborg(game, sends_troops=not is_alone)
    session.seats[0] = seat
    for game in session.steps():
        if is_alone and not game.battle.hero.health and game.allows(STOP):
            session.give(STOP)
    return session.game


def main(seeds: int = 100, first: int = 1000) -> None:
    for player, level in _TRIALS:
        for hero in Hero:
            options = SiegeOptions(level, hero)
            games = [_play(player, options, seed) for seed in range(first, first + seeds)]
            wins = sum(not game.battle.standing for game in games)
            seconds = median(game.battle.tick for game in games) * TICK_FRAMES / FRAME_RATE
            left = median(game.battle.standing for game in games)
            print(
                f"level {level}, {player}, {hero.value}: {wins} of {seeds} won; "
                f"medians of {seconds:.0f} s and {left:.0f} buildings left",
                flush=True,
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
