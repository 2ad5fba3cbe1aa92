"""The rules and files of Siege, as the shell asks for them."""

from atari_port.content import ContentPack
from atari_port.kit.mode import FieldMode
from atari_port.kit.rules.contenders import Skill
from atari_port.modes.siege.computer.players import Cyborg, Moron
from atari_port.modes.siege.rules.game import SiegeGame
from atari_port.modes.siege.rules.setup import SiegeSetup
from atari_port.session import Seat


class Siege(FieldMode[SiegeSetup, SiegeGame]):
    name = "siege"
    is_real_time = True
    setup_type = SiegeSetup

    def start(self, setup: SiegeSetup, content: ContentPack) -> SiegeGame:
        return SiegeGame(setup, content)

    def computer(self, game: SiegeGame, seat: int) -> Seat:
        return Moron(game) if game.players[seat].level is Skill.MORON else Cyborg(game)


SIEGE = Siege()
