"""The squads that come with the game, from ladder.json."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from atari_port.files.records import Within
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.rules.dice import Dice
from atari_port.modes.campaign.rules.figures import MAX_TANKS, Figures
from atari_port.modes.campaign.rules.promotion import chosen_by_computer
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

    def under(self, figures: Figures) -> Self:
        rungs = tuple(
            replace(rung, squad=chosen_by_computer(rung.squad.under(figures)))
            for rung in self.rungs
        )
        return replace(
            self, standard=tuple(one.under(figures) for one in self.standard), rungs=rungs
        )

    def fresh_name(self, squad: Squad) -> str:
        """One that neither a tank of the squad has, nor one whom it remembers."""
        taken = {tank.name for tank in squad.tanks} | {one.name for one in squad.fallen}
        dice = Dice(len(taken), *squad.name.encode())
        return dice.choice([name for name in self.names if name not in taken])

    def standard_squad(self, name: str) -> Squad:
        squad = Squad(name)
        for tank in self.standard:
            squad = replace(squad, tanks=(*squad.tanks, replace(tank, name=self.fresh_name(squad))))
        return squad

    def rival(self, number: int) -> Player:
        """The squad of that rung, from 1."""
        rung = self.rungs[number - 1]
        return Player(rung.level, rung=number, squad=rung.squad)

    def renewed(self, player: Player) -> Player:
        """A rival from another edition's ladder becomes this one's, if this one has its rung."""
        if 0 < player.rung <= len(self.rungs):
            return replace(player, squad=self.rungs[player.rung - 1].squad)
        return replace(player, rung=0)
