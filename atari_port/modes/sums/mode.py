"""The rules and files of Sums, as the shell asks for them."""

from pathlib import Path

from atari_port.content import ContentPack
from atari_port.kit.mode import FieldMode
from atari_port.kit.rules.contenders import Skill
from atari_port.modes.sums.computer.players import Cyborg, Moron
from atari_port.modes.sums.rules.edition import SumsEdition
from atari_port.modes.sums.rules.game import SumsGame
from atari_port.modes.sums.rules.setup import SumsSetup
from atari_port.session import Seat


class Sums(FieldMode[SumsSetup, SumsGame, SumsEdition]):
    name = "sums"
    is_real_time = True
    setup_type = SumsSetup
    all_rules = SumsEdition.all_in(Path(__file__).with_name("editions"))

    def start(self, setup: SumsSetup, content: ContentPack) -> SumsGame:
        return SumsGame(self.rules, setup, content)

    def computer(self, game: SumsGame, seat: int) -> Seat:
        return Moron(game) if game.players[seat].level is Skill.MORON else Cyborg(game)


SUMS = Sums()
