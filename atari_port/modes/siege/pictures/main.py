"""How a game is drawn, and what counts as a shot in its replay."""

from importlib.resources import files

from atari_port.audio.themes import add_theme
from atari_port.core import Screen
from atari_port.kit.pictures import FieldProjection
from atari_port.kit.rules.orders import Order
from atari_port.modes.siege.pictures.page import SiegePage
from atari_port.modes.siege.rules.game import CAST, FIRE, SiegeGame
from atari_port.replay import Replay
from atari_port.replay.projection import Feat, Pictures, Projection


class _SiegeProjection(FieldProjection):
    """A shot is the gun's, or what follows a spell until the next checkpoint."""

    def begins_shot(self, game: SiegeGame, command: Order) -> bool:
        return command.verb in (FIRE, CAST)

    def judge(self, before: SiegeGame, after: SiegeGame) -> Feat:
        fallen, points = before.battle.standing - after.battle.standing, after.score - before.score
        return Feat(
            f"{fallen} down, {points} points" if fallen else f"{points} points", fallen, points
        )


class SiegePictures(Pictures[SiegeGame]):
    tune = add_theme(files(__package__) / "theme.txt")

    def page(self, game: SiegeGame, screen: Screen, tick: int) -> SiegePage:
        return SiegePage(screen)

    def projection(self, replay: Replay) -> Projection:
        return _SiegeProjection(self)
