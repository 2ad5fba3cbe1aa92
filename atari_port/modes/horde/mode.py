"""The rules and files of Horde, as the shell asks for them."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from atari_port.content import ContentPack
from atari_port.files.json_input import Field
from atari_port.files.records import Readers, write_record
from atari_port.kit.mode import FieldMode
from atari_port.kit.rules.contenders import Skill
from atari_port.modes.horde.computer.players import Cyborg, Moron
from atari_port.modes.horde.rules.edition import HordeEdition
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.mission_files import read_mission
from atari_port.modes.horde.rules.missions import Mission
from atari_port.modes.horde.rules.setup import CLASS_READER, HordeSetup
from atari_port.session import Seat


class Horde(FieldMode[HordeSetup, HordeGame, HordeEdition]):
    name = "horde"
    setup_type = HordeSetup
    all_rules = HordeEdition.all_in(Path(__file__).with_name("editions"))

    def start(self, setup: HordeSetup, content: ContentPack) -> HordeGame:
        return HordeGame(self.rules, setup, content)

    def computer(self, game: HordeGame, seat: int) -> Seat:
        return Moron(game, seat) if game.players[seat].level is Skill.MORON else Cyborg(game, seat)

    def renewed(self, setup: HordeSetup, edition: int) -> HordeSetup:
        mission = setup.options.map
        name = mission and self.all_rules[edition].name_of(mission)
        mission = self.rules.missions.get(name or "", mission)
        return replace(setup, options=replace(setup.options, map=mission))

    def readers(self, *, opens_files: bool) -> Readers:
        return {Mission: partial(read_mission, self.rules, opens_files=opens_files), **CLASS_READER}

    def read_setup(self, match: Field, *, needs_seed: bool = False) -> HordeSetup:
        setup = super().read_setup(match, needs_seed=needs_seed)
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


HORDE = Horde()
