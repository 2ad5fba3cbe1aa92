"""How often computers win a mission: `python -m tools.balance.horde [SEEDS [FIRST [WORD]]]`.

The seeds go round the seven maps. WORD picks the trials that have it in their names.
"""

import sys
import time
from collections.abc import Iterator
from statistics import mean
from typing import NamedTuple

from atari_port.content import built_in
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.rules.dice import Dice
from atari_port.modes.horde.computer.players import Cyborg, Moron
from atari_port.modes.horde.mode import HORDE
from atari_port.modes.horde.rules.figures import Difficulty, Role
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.setup import Defender, HordeOptions, HordeSetup
from atari_port.session import Session

_FOUR = HORDE.rules.figures.team[:4]


class Trial(NamedTuple):
    name: str
    difficulty: Difficulty
    roles: tuple[Role, ...] = _FOUR
    level: Skill = Skill.CYBORG
    shops: bool = True


def play(trial: Trial, seed: int) -> HordeGame:
    missions = tuple(HORDE.rules.missions.values())
    options = HordeOptions(missions[seed % len(missions)], trial.difficulty)
    players = tuple(Defender(Skill.HUMAN, class_=role) for role in trial.roles)
    session = Session(HORDE, HordeSetup(players, seed, options), built_in(), checksums=False)
    game, is_moron = session.game, trial.level is Skill.MORON
    for seat in range(len(players)):
        session.seats[seat] = (
            Moron(game, seat) if is_moron else Cyborg(game, seat, shops=trial.shops)
        )
    session.run()
    return session.game


def trials() -> Iterator[Trial]:
    yield from (Trial(f"four cyborgs, {one}", one) for one in Difficulty)
    yield Trial("four morons, normal", Difficulty.NORMAL, level=Skill.MORON)
    for one in (Difficulty.NORMAL, Difficulty.EXPERT):
        yield Trial(f"no upgrades, {one}", one, shops=False)
    yield Trial("one soldier, normal", Difficulty.NORMAL, (Role.SOLDIER,))
    yield Trial("six cyborgs, expert", Difficulty.EXPERT, HORDE.rules.figures.team)


def main(seeds: int = 100, first: int = 1000, word: str = "") -> None:
    numbers = range(first, first + seeds)
    for trial in (trial for trial in trials() if word in trial.name):
        start, games = time.process_time(), [play(trial, seed) for seed in numbers]
        by_map = dict.fromkeys((one.name for one in HORDE.rules.missions.values()), 0)
        for game in games:
            by_map[game.mission.name] += game.is_won
        print(
            f"{trial.name}: {sum(by_map.values())} of {seeds} won {list(by_map.values())}; "
            f"{mean(len(game.hauls) for game in games):.1f} waves, "
            f"{mean(game.frame for game in games) / 3000:.1f} minutes to watch, "
            f"{(time.process_time() - start) / seeds:.2f} s of CPU",
            flush=True,
        )
    if word in "classes":
        _compare_classes(range(first, first + 3 * seeds))


def _compare_classes(seeds: range) -> None:
    """Teams of four different classes, drawn at random, on advanced."""
    results = []
    for seed in seeds:
        dice, spare = Dice(seed), list(Role)
        roles = tuple(spare.pop(dice.below(len(spare))) for _ in _FOUR)
        results.append((roles, play(Trial("", Difficulty.ADVANCED, roles), seed).is_won))
    for role in Role:
        rates = ([won for roles, won in results if (role in roles) == has] for has in (True, False))
        having, lacking = rates
        print(f"{role}: {mean(having):.0%} of {len(having)} with it, {mean(lacking):.0%} without")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]), *sys.argv[3:])  # type: ignore[arg-type]
