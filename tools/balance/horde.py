"""How often a team wins in Horde: `python -m tools.balance.horde [SEEDS [FIRST [WORD...]]]`.

The seeds go round the seven maps. The words pick the trials that have them all in their names.
"""

import sys
import time
from collections.abc import Iterator
from statistics import mean, quantiles
from typing import NamedTuple

from atari_port.content import built_in
from atari_port.kit.computer.thinking import conclusion
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.rules.orders import TICK
from atari_port.modes.horde.computer.ally import Ally
from atari_port.modes.horde.computer.players import Cyborg, Moron
from atari_port.modes.horde.mode import HORDE
from atari_port.modes.horde.rules.figures import MAX_TANKS, Difficulty, Role
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.setup import Defender, HordeOptions, HordeSetup, Waves
from tools.balance import horde_bots as bots

_LAZY = (bots.Idle, bots.Commander, bots.HoldingCommander, bots.Masher, bots.Digger, bots.Sitter)


class Trial(NamedTuple):
    name: str
    bot: type[Cyborg | Moron] = bots.Shaky
    people: int = 1  # the seats that the bot plays
    allies: int = 3
    difficulty: Difficulty = Difficulty.NORMAL
    role: Role = Role.SOLDIER  # of the first seat
    waves: Waves = Waves.MISSION


def course(trial: Trial, seed: int) -> Iterator[HordeGame]:
    """The same game after each order."""
    missions = tuple(HORDE.rules.missions.values())
    options = HordeOptions(missions[seed % len(missions)], trial.difficulty, trial.waves)
    others = [Defender(Skill.HUMAN)] * (trial.people - 1) + [Defender(Skill.ALLY)] * trial.allies
    players = Defender(Skill.HUMAN, class_=trial.role), *others
    game = HORDE.start(HordeSetup(players, seed, options), built_in())
    seats = [(Ally if tank.duty else trial.bot)(game, tank.seat) for tank in game.tanks]
    while not game.verdict:
        deciders = game.deciders
        game.apply(conclusion(seats[deciders[0]].think(game)) if deciders else TICK)
        yield game


def play(trial: Trial, seed: int) -> HordeGame:
    *_, game = course(trial, seed)
    return game


def trials() -> Iterator[Trial]:
    yield from (Trial(f"lazy, {bot.__name__}", bot) for bot in _LAZY)
    yield Trial("lazy, Moron", Moron)
    for size in range(1, MAX_TANKS + 1):
        yield Trial(f"team of {size}, with allies", allies=size - 1)
    for size in range(2, MAX_TANKS + 1):
        yield Trial(f"team of {size}, all people", people=size, allies=0)
    for one in list(Difficulty)[1:]:
        yield Trial(f"difficulty {one}, with allies", difficulty=one)
    for one in list(Difficulty)[1:]:
        yield Trial(f"difficulty {one}, four people", people=4, allies=0, difficulty=one)
    yield from (
        Trial(f"style {bot.__name__}, normal", bot) for bot in (bots.WithoutPits, bots.Miser)
    )
    for bot in (bots.WithoutPits, bots.WithoutShells, bots.Captain):
        yield Trial(f"style {bot.__name__}, advanced", bot, difficulty=Difficulty.ADVANCED)
    for role in list(Role):
        yield Trial(f"class {role}", role=role)
    yield Trial("endless, with allies", waves=Waves.ENDLESS)
    yield Trial("endless, Idle", bots.Idle, waves=Waves.ENDLESS)


def report(trial: Trial, seeds: range) -> str:
    start, games = time.process_time(), [play(trial, seed) for seed in seeds]
    by_map = dict.fromkeys((one.name for one in HORDE.rules.missions.values()), 0)
    for game in games:
        by_map[game.mission.name] += game.is_won
    waves = quantiles([len(game.hauls) for game in games], method="inclusive")
    return (
        f"{trial.name}: {sum(by_map.values()) / len(games):.0%} won {list(by_map.values())}; "
        f"quartiles of waves beaten {[round(each) for each in waves]}, "
        f"{mean(game.all_failures for game in games):.1f} lost; "
        f"{mean(game.frame for game in games) / 3000:.1f} minutes to watch, "
        f"{(time.process_time() - start) / len(games):.2f} s of CPU"
    )


def main(seeds: str = "42", first: str = "3000", *words: str) -> None:
    for trial in trials():
        if all(word in trial.name for word in words):
            print(report(trial, range(int(first), int(first) + int(seeds))), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
