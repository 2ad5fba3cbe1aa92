"""All that the shell asks of Siege."""

from pathlib import Path
from typing import TYPE_CHECKING

from atari_port.audio.themes import add_theme
from atari_port.content import ContentPack
from atari_port.core import Screen
from atari_port.kit.mode import FieldMode
from atari_port.kit.pictures import FieldProjection
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.rules.orders import Order
from atari_port.modes.siege.computer.players import Cyborg, Moron
from atari_port.modes.siege.pictures.page import SiegePage
from atari_port.modes.siege.rules.game import CAST, FIRE, SiegeGame
from atari_port.modes.siege.rules.setup import SiegeSetup
from atari_port.replay import Replay
from atari_port.replay.projection import Feat
from atari_port.session import Seat

if TYPE_CHECKING:
    from atari_port.ui.screens import Screens


class _SiegeProjection(FieldProjection):
    """A shot is the gun's, or what follows a spell until the next checkpoint."""

    def begins_shot(self, game: SiegeGame, command: Order) -> bool:
        return command.verb in (FIRE, CAST)

    def judge(self, before: SiegeGame, after: SiegeGame) -> Feat:
        fallen, points = before.battle.standing - after.battle.standing, after.score - before.score
        return Feat(
            f"{fallen} down, {points} points" if fallen else f"{points} points", fallen, points
        )


class Siege(FieldMode[SiegeSetup, SiegeGame]):
    name = "siege"
    is_real_time = True
    setup_type = SiegeSetup
    theme = add_theme(Path(__file__).with_name("theme.txt"))

    def start(self, setup: SiegeSetup, content: ContentPack) -> SiegeGame:
        return SiegeGame(setup, content)

    def computer(self, game: SiegeGame, seat: int) -> Seat:
        return Moron(game) if game.players[seat].level is Skill.MORON else Cyborg(game)

    def page(self, game: SiegeGame, screen: Screen, tick: int) -> SiegePage:
        return SiegePage(screen)

    def projection(self, replay: Replay) -> FieldProjection:
        return _SiegeProjection(replay, self)

    def screens(self) -> "type[Screens]":
        from atari_port.modes.siege.screens.main import SiegeScreens

        return SiegeScreens


SIEGE = Siege()
