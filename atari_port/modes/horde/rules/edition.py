"""An edition of Horde: its figures, and its built-in missions with their maps."""

from functools import cached_property, partial
from pathlib import Path

from atari_port.files.json_input import Field, fold, read_json
from atari_port.files.memory import read_versioned
from atari_port.files.records import Readers, read_record
from atari_port.kit.rules.edition import Edition
from atari_port.modes.horde.rules.figures import STEPS_A_SECOND, Arm, Figures, Role
from atari_port.modes.horde.rules.missions import Mission
from atari_port.plans.catalogues import MAPS, json_files
from atari_port.plans.maps import MapPlan

MISSION_VERSION = 1

_LARGEST_VERSION = 2**31


class HordeEdition(Edition):
    @cached_property
    def figures(self) -> Figures:
        return self.read(Figures, "figures.json")

    @cached_property
    def arms(self) -> dict[Role, tuple[Arm, ...]]:
        spades, shells = self.figures.spades, {arm.action: arm for arm in self.figures.shells}
        return {
            role: (*own.arms, *spades, *(shells[action] for action in own.shells))
            for role, own in self.figures.roles.items()
        }

    @cached_property
    def stage_steps(self) -> tuple[int, ...]:
        """For how long the bomb must be carried to reach each of its stages."""
        bomb = self.figures.bomb
        seconds = bomb.shields_after, bomb.heals_after, bomb.criticals_after
        return tuple(sum(seconds[:stage]) * STEPS_A_SECOND for stage in (1, 2, 3))

    @cached_property
    def missions(self) -> dict[str, Mission]:
        """By name, in the order in which to play them."""
        files = map(read_json, self._mission_files())
        missions = (self.read_whole_mission(file, opens_files=False) for file in files)
        return {mission.name.lower(): mission for mission in missions}

    @property
    def first_mission(self) -> Mission:
        return next(iter(self.missions.values()))

    def name_of(self, mission: Mission) -> str | None:
        """None if it is not built in."""
        name = mission.name.lower()
        return name if self.missions.get(name) == mission else None

    def file_of(self, name: str) -> Path:
        return self._mission_files()[list(self.missions).index(name)]

    def read_whole_mission(self, field: Field, *, opens_files: bool) -> Mission:
        """Its map may be given by the name of one of this edition's."""
        stated = field.peek("version")
        if stated and stated.integer(1, _LARGEST_VERSION) > MISSION_VERSION:
            field.fail("is from a newer Scorch; update this one")
        readers: Readers = {MapPlan: partial(self._read_map, opens_files=opens_files)}
        return read_record(Mission, field, ("version",), readers)

    def _mission_files(self) -> list[Path]:
        return json_files(self.folder / "missions")

    @cached_property
    def _maps(self) -> dict[str, MapPlan]:
        plans = (read_versioned(path, MapPlan, 1) for path in json_files(self.folder / "maps"))
        return {fold(plan.name): plan for plan in plans}

    def _read_map(self, field: Field, opens_files: bool) -> MapPlan:
        own = self._maps.get(fold(field.value)) if isinstance(field.value, str) else None
        return own or MAPS.with_shipped(self.plans).read(field, opens_files=opens_files)
