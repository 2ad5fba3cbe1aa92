"""The rules and files of Horde, as the shell asks for them."""

from functools import partial

from atari_port.content import ContentPack
from atari_port.files.records import Readers, write_record
from atari_port.kit.mode import FieldMode
from atari_port.kit.rules.contenders import Skill
from atari_port.modes.horde.computer.players import Cyborg, Moron
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.mission_files import built_in_name, read_mission
from atari_port.modes.horde.rules.missions import Mission
from atari_port.modes.horde.rules.setup import CLASS_READER, HordeSetup
from atari_port.session import Seat


class Horde(FieldMode[HordeSetup, HordeGame]):
    name = "horde"
    setup_type = HordeSetup

    def start(self, setup: HordeSetup, content: ContentPack) -> HordeGame:
        return HordeGame(setup, content)

    def computer(self, game: HordeGame, seat: int) -> Seat:
        return Moron(game, seat) if game.players[seat].level is Skill.MORON else Cyborg(game, seat)

    def readers(self, *, opens_files: bool) -> Readers:
        return {Mission: partial(read_mission, opens_files=opens_files), **CLASS_READER}

    def write_setup(self, setup: HordeSetup) -> dict[str, object]:
        match = write_record(setup)
        match["options"]["map"] = built_in_name(setup.options.map) or match["options"]["map"]
        for player in match["players"]:
            if player["class"] is None:
                del player["class"]
        return dict(match)


HORDE = Horde()
