"""The rules and files of Horde, as the shell asks for them."""

from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from atari_port.content import ContentPack
from atari_port.files.json_input import Field
from atari_port.files.records import Readers, write_record
from atari_port.kit.mode import FieldMode
from atari_port.kit.rules.contenders import Skill
from atari_port.modes.horde.computer.ally import Ally
from atari_port.modes.horde.computer.players import Cyborg, Moron
from atari_port.modes.horde.rules.edition import HordeEdition
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.mission_files import read_mission
from atari_port.modes.horde.rules.missions import Mission
from atari_port.modes.horde.rules.setup import CLASS_READER, HordeSetup, Waves, daily, day_of
from atari_port.session import Seat

COMPUTERS = {Skill.MORON: Moron, Skill.ALLY: Ally, Skill.CYBORG: Cyborg}


class Horde(FieldMode[HordeSetup, HordeGame, HordeEdition]):
    name = "horde"
    setup_type = HordeSetup
    all_rules = HordeEdition.all_in(Path(__file__).with_name("editions"))

    def start(self, setup: HordeSetup, content: ContentPack) -> HordeGame:
        return HordeGame(self.rules, setup, content)

    def computer(self, game: HordeGame, seat: int) -> Seat:
        return COMPUTERS.get(game.players[seat].level, Cyborg)(game, seat)

    def renewed(self, setup: HordeSetup, edition: int) -> HordeSetup:
        mission = setup.options.map
        name = mission and self.all_rules[edition].name_of(mission)
        mission = self.rules.missions.get(name or "", mission)
        return replace(setup, options=replace(setup.options, map=mission))

    def readers(self, *, opens_files: bool) -> Readers:
        mission = partial(read_mission, self.rules, opens_files=opens_files)
        return {Mission: mission, Skill: self._read_level, Waves: self._read_waves, **CLASS_READER}

    def read_setup(self, match: Field, *, needs_seed: bool = False) -> HordeSetup:
        setup = super().read_setup(match, needs_seed=needs_seed)
        if setup.options.waves is Waves.DAILY:
            seed = match.peek("seed")
            if not (day := day_of(setup.seed) if seed else date.today()):
                (seed or match).expect("a date such as 20270131, for the daily waves")
            return daily(self.rules, setup, day)
        mission = setup.options.map or self.rules.first_mission
        return replace(setup, options=replace(setup.options, map=mission))

    def write_setup(self, setup: HordeSetup) -> dict[str, object]:
        match = write_record(setup)
        mission = setup.options.map or self.rules.first_mission
        match["options"]["map"] = self.rules.name_of(mission) or match["options"]["map"]
        for player in match["players"]:
            if player["class"] is None:
                del player["class"]
        return dict(match)

    def _read_level(self, field: Field) -> Skill:
        level = field.choice({level.value: level for level in Skill})
        if level is Skill.ALLY and not self.rules.figures.allies:
            field.fail(f"edition {self.edition} of Horde has no allies; use cyborg or moron")
        return level

    def _read_waves(self, field: Field) -> Waves:
        waves = field.choice({waves.value: waves for waves in Waves})
        if waves is not Waves.MISSION and not self.rules.figures.endless:
            field.fail(f"edition {self.edition} of Horde has no {waves} waves")
        return waves


HORDE = Horde()
