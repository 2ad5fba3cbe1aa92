"""How a game is drawn, and what counts as a shot in its replay."""

from importlib.resources import files

from atari_port.audio.themes import add_theme
from atari_port.core import Screen
from atari_port.kit.pictures import FieldProjection
from atari_port.kit.rules.orders import TICK, Order
from atari_port.modes.horde.pictures.page import HordePage
from atari_port.modes.horde.rules.actors import Deed
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.phase import Phase
from atari_port.replay import Replay
from atari_port.replay.projection import Feat, Pictures, Projection


class _HordeProjection(FieldProjection):
    """A round is a wave, and a shot is one tank's part in a volley."""

    def round_of(self, game: HordeGame) -> int:
        return game.wave

    def begins_shot(self, game: HordeGame, command: Order) -> bool:
        return command == TICK and game.phase is Phase.VOLLEY and bool(game.next_shooter)

    def ends_shot(self, game: HordeGame) -> bool:
        return True

    def judge(self, before: HordeGame, after: HordeGame) -> Feat:
        if not (shooter := before.next_shooter):
            return Feat()
        deeds, name = after.tanks[shooter.seat].deeds, before.names[shooter.seat]
        kills, damage = (deeds[deed] - shooter.deeds[deed] for deed in (Deed.KILLS, Deed.DAMAGE))
        caption = f"{name} destroys {kills}" if kills else f"{name}: {damage} damage"
        return Feat(caption, kills, damage)


class HordePictures(Pictures[HordeGame]):
    tune = add_theme(files(__package__) / "theme.txt")

    def page(self, game: HordeGame, screen: Screen, tick: int) -> HordePage:
        return HordePage(screen)

    def projection(self, replay: Replay) -> Projection:
        return _HordeProjection(self)
