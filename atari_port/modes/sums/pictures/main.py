"""How a game is drawn, and what counts as a shot in its replay."""

from importlib.resources import files

from atari_port.audio.themes import add_theme
from atari_port.core import Screen
from atari_port.kit.pictures import FieldProjection
from atari_port.kit.rules.orders import Order
from atari_port.modes.sums.pictures.page import SumsPage
from atari_port.modes.sums.rules.game import BOMB, CONFIRM, SumsGame
from atari_port.replay import Replay
from atari_port.replay.projection import Feat, Pictures, Projection

_SHOT_TICKS = 25


class _SumsProjection(FieldProjection):
    round_name, kill_name = "speed", "combo"

    def round_of(self, game: SumsGame) -> int:
        return game.speed

    def begins_shot(self, game: SumsGame, command: Order) -> bool:
        is_right = any(str(problem.answer) == game.typed for problem in game.waiting)
        return command.verb == BOMB or (command.verb == CONFIRM and is_right)

    def ends_shot(self, game: SumsGame) -> bool:
        return game.over or game.ticks - game.last_clearance.tick >= _SHOT_TICKS

    def judge(self, before: SumsGame, after: SumsGame) -> Feat:
        _, sums, points = after.last_clearance
        caption = f"{sums} for {points} points" if points else "A bomb"
        return Feat(caption, kills=int(sums > 1), worth=points)


class SumsPictures(Pictures[SumsGame]):
    tune = add_theme(files(__package__) / "theme.txt")

    def page(self, game: SumsGame, screen: Screen, tick: int) -> SumsPage:
        return SumsPage(game.edition.figures, screen, tick)

    def projection(self, replay: Replay) -> Projection:
        return _SumsProjection(self)
