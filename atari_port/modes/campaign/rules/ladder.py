"""The squads that come with the game, from ladder.json."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated

from atari_port.files.records import Within
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.rules.dice import Dice
from atari_port.modes.campaign.rules.figures import MAX_TANKS, read_data
from atari_port.modes.campaign.rules.setup import Player
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.rules.tank import MAX_TANK_NAME, Tank


@dataclass(frozen=True)
class Rung:
    level: Skill
    map: Annotated[str, Within(1, 24)]
    about: Annotated[str, Within(1, 38)]
    squad: Squad


@dataclass(frozen=True)
class Ladder:
    names: Annotated[
        tuple[Annotated[str, Within(1, MAX_TANK_NAME)], ...], Within(2 * MAX_TANKS + 1, 200)
    ]
    standard: Annotated[tuple[Tank, ...], Within(1, MAX_TANKS)]
    rungs: Annotated[tuple[Rung, ...], Within(1, 99)]


@cache
def ladder() -> Ladder:
    return read_data(Ladder, "ladder.json")


def fresh_name(squad: Squad) -> str:
    """One that neither a tank of the squad has, nor one whom it remembers."""
    taken = {tank.name for tank in squad.tanks} | {one.name for one in squad.fallen}
    dice = Dice(len(taken), *squad.name.encode())
    return dice.choice([name for name in ladder().names if name not in taken])


def standard_squad(name: str) -> Squad:
    squad = Squad(name)
    for tank in ladder().standard:
        squad = replace(squad, tanks=(*squad.tanks, replace(tank, name=fresh_name(squad))))
    return squad


def rival(number: int) -> Player:
    """The ladder's squad of that number, from 1."""
    rung = ladder().rungs[number - 1]
    return Player(rung.level, rung=number, squad=rung.squad)
