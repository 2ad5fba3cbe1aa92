"""What a battle starts from. It holds the squads, the map and the arsenal whole."""

import hashlib
import json
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Self

from atari_port.files.records import SPARSE, Within, write_record
from atari_port.kit.rules.contenders import Contender, Seed, Skill
from atari_port.modes.campaign.rules.figures import Figures
from atari_port.modes.campaign.rules.objective import Objective
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.plans.arsenals import ArsenalPlan
from atari_port.plans.maps import MapPlan

SIDES = (0, 1)


@dataclass(frozen=True)
class Options:
    turns: Annotated[int, Within(2, 400)] = 60  # after which it is a draw
    wind: Annotated[int, Within(0, 99)] = 20  # at its strongest


@dataclass(frozen=True)
class Player(Contender):
    squad: Squad = field(kw_only=True)
    rung: Annotated[int, Within(0, 99)] = 0  # from 1, if it is that squad of the ladder

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.squad.fighters:
            raise ValueError(f"squad: {self.squad.name} has no tank that is brought along")

    def called(self, seat: int) -> str:
        return self.name or self.squad.name

    def as_person(self, seat: int) -> Self:
        return replace(self, level=Skill.HUMAN)


@dataclass(frozen=True)
class Setup:
    seed: Seed
    players: tuple[Player, ...]
    map: MapPlan
    arsenal: ArsenalPlan
    options: Options = Options()
    objective: Objective | None = field(default=None, metadata=SPARSE)
    mission: Annotated[str, Within(0, 24)] = field(default="", metadata=SPARSE)  # its id

    def under(self, figures: Figures) -> Self:
        """With its squads carried into the edition that has those figures."""
        players = (replace(one, squad=one.squad.under(figures)) for one in self.players)
        return replace(self, players=tuple(players))

    @cached_property
    def fingerprint(self) -> str:
        """The same for a battle however it is continued, forked or taken over."""
        squads = [write_record(player.squad) for player in self.players]
        return hashlib.sha256(json.dumps([self.seed, squads]).encode()).hexdigest()[:16]

    @property
    def tickets(self) -> tuple[str, ...]:
        return tuple(map(self.ticket, SIDES))

    def ticket(self, side: int) -> str:
        """What a stored squad holds while it is away in this battle."""
        return f"{self.fingerprint}-{side + 1}"
