"""The campaign's missions and the routes between them, from missions.json."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated

from atari_port.files.records import OneOf, Within
from atari_port.kit.rules.contenders import MAX_NAME, Skill
from atari_port.modes.campaign.rules.figures import MAX_TANKS, Part
from atari_port.modes.campaign.rules.objective import Objective
from atari_port.modes.campaign.rules.setup import Options
from atari_port.modes.campaign.rules.squad import MAX_MISSIONS, MissionId, Squad
from atari_port.modes.campaign.rules.tank import MAX_TANK_NAME, Count, Tally, Tank
from atari_port.plans.arsenals import WareId
from atari_port.video.scenery.designs import NAMES

STEPS_TO_A_RUNG = 2

_Name = Annotated[str, Within(1, 24)]
_Scenery = Annotated[str, OneOf(NAMES)]
_Text = Annotated[str, Within(1, 230)]


@dataclass(frozen=True)
class Enemy:
    name: Annotated[str, Within(1, MAX_NAME)]
    troops: Annotated[tuple[_Name, ...], Within(1, MAX_TANKS)]
    level: Skill = Skill.CYBORG
    experience: Tally = 0
    armour: Mapping[Part, WareId] = field(default_factory=dict)
    leader: Annotated[str, Within(0, MAX_TANK_NAME)] = ""  # the last to start; it has a rank more


@dataclass(frozen=True)
class Mission:
    id: MissionId
    name: Annotated[str, Within(1, 20)]
    map: _Name
    scenery: _Scenery
    briefing: _Text
    hint: Annotated[str, Within(1, 114)]
    objective: Objective
    options: Options
    enemy: Enemy
    after: Annotated[tuple[MissionId, ...], Within(0, 4)] = ()  # a win in any of them opens it
    bounty: Tally = 0  # for the first win, as are the wares
    wares: Annotated[Mapping[WareId, Count], Within(0, 4)] = field(default_factory=dict)


@dataclass(frozen=True)
class Region:
    name: _Name
    scenery: _Scenery
    missions: Annotated[tuple[Mission, ...], Within(1, MAX_MISSIONS)]
    training: Tally = 0  # the experience with which recruits join a squad that has come so far


@dataclass(frozen=True)
class Route:
    """A mission is listed after those that lead to it, and the last one ends the campaign."""

    troops: Annotated[Mapping[_Name, Tank], Within(0, 99)] = field(default_factory=dict)
    regions: Annotated[tuple[Region, ...], Within(0, 9)] = ()
    ending: Annotated[str, Within(0, 500)] = ""

    @cached_property
    def missions(self) -> dict[str, Mission]:
        return {one.id: one for region in self.regions for one in region.missions}

    @cached_property
    def steps(self) -> dict[str, int]:
        """How far along each is, from 1. Those of one step are alternatives."""
        steps: dict[str, int] = {}
        for one in self.missions.values():
            steps[one.id] = 1 + max((steps[before] for before in one.after), default=0)
        return steps

    @property
    def length(self) -> int:
        return max(self.steps.values(), default=0)

    def region_of(self, mission: Mission) -> Region:
        return next(region for region in self.regions if mission in region.missions)

    def head_start(self, squad: Squad) -> int:
        """The steps that its rungs of the ladder stand for. The last is always left to fight."""
        return min(squad.rung * STEPS_TO_A_RUNG, max(self.length - 1, 0))

    def reached(self, squad: Squad) -> int:
        """The last step that it has behind it."""
        return max([self.head_start(squad), *(self.steps.get(won, 0) for won in squad.missions)])

    def is_finished(self, squad: Squad) -> bool:
        return 0 < self.length == self.reached(squad)

    def ahead(self, squad: Squad) -> list[Mission]:
        """Those that it may fight for the first time. After the ending, the roads not taken."""
        unwon = [one for one in self.missions.values() if one.id not in squad.missions]
        if self.is_finished(squad):
            return unwon
        step = self.reached(squad) + 1
        there = [one for one in unwon if self.steps[one.id] == step]
        return [one for one in there if set(one.after) & set(squad.missions)] or there

    def training(self, squad: Squad) -> int:
        step = self.reached(squad) + 1
        entered = (one for one in self.regions if self.steps[one.missions[0].id] <= step)
        return max((region.training for region in entered), default=0)

    def rungs_beaten(self, squad: Squad) -> int:
        return max(squad.rung, self.reached(squad) // STEPS_TO_A_RUNG)
