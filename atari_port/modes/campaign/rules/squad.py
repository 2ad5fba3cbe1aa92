"""A squad, as its file and a match's set-up hold it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from atari_port.files.records import SPARSE, Within
from atari_port.kit.rules.contenders import MAX_NAME
from atari_port.modes.campaign.rules.figures import MAX_TANKS, Figures
from atari_port.modes.campaign.rules.tank import MAX_TANK_NAME, Count, Tally, Tank
from atari_port.plans.arsenals import WareId

STOCK_SLOTS = 400
REMEMBERED = 20  # of the fallen
MAX_MISSIONS = 200

MissionId = Annotated[str, Within(1, 24)]


@dataclass(frozen=True)
class Fallen:
    name: Annotated[str, Within(1, MAX_TANK_NAME)]
    experience: Tally = 0
    kills: Tally = 0
    against: Annotated[str, Within(0, MAX_NAME)] = ""


@dataclass(frozen=True)
class Squad:
    name: Annotated[str, Within(1, MAX_NAME)]
    money: Tally = 0
    rung: Annotated[int, Within(0, 99)] = 0  # how many of the ladder's squads it has beaten
    wins: Tally = 0
    losses: Tally = 0
    draws: Tally = 0
    away: Annotated[str, Within(0, 32)] = ""  # the battle whose result it is waiting for
    tanks: Annotated[tuple[Tank, ...], Within(0, MAX_TANKS)] = ()
    stock: Annotated[Mapping[WareId, Count], Within(0, STOCK_SLOTS)] = field(default_factory=dict)
    fallen: Annotated[tuple[Fallen, ...], Within(0, REMEMBERED)] = ()
    # Those that it has won, in order.
    missions: Annotated[tuple[MissionId, ...], Within(0, MAX_MISSIONS)] = field(
        default=(), metadata=SPARSE
    )

    def __post_init__(self) -> None:
        tanks = []
        for number, tank in enumerate(self.tanks, start=1):
            try:
                tanks.append(tank.checked())
            except ValueError as error:
                raise ValueError(f"tanks[{number}].{error}") from error
        object.__setattr__(self, "tanks", tuple(tanks))

    @property
    def fighters(self) -> list[int]:
        """The numbers of the tanks that are brought along."""
        return [number for number, tank in enumerate(self.tanks) if not tank.at_home]

    def under(self, figures: Figures) -> Self:
        """Carried into the edition that has those figures."""
        tanks = tuple(tank.under(figures) for tank in self.tanks)
        return replace(self, tanks=tanks, missions=self.missions if figures.has_missions else ())

    def untrained(self) -> Self:
        """Without its perks and its missions, as it goes into an edition that has neither."""
        tanks = tuple(replace(tank, perks=()) for tank in self.tanks)
        return replace(self, tanks=tanks, missions=())

    def damage_fault(self, editions: Sequence[Figures]) -> str | None:
        """Why none of those editions can have such a squad."""
        for number, tank in enumerate(self.tanks, start=1):
            try:
                tank.check_damage(editions)
            except ValueError as error:
                return f"tanks[{number}].{error}"
        return None

    def wares(self) -> Counter[str]:
        """All that it has: in stock, carried and worn."""
        wares = Counter(self.stock)
        for tank in self.tanks:
            wares.update(tank.pack)
            wares.update(tank.armour.values())
        return wares

    def with_tank(self, number: int, tank: Tank) -> Self:
        return replace(self, tanks=(*self.tanks[:number], tank, *self.tanks[number + 1 :]))
