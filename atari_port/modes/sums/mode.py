"""All that the shell asks of Sums."""

from pathlib import Path
from typing import TYPE_CHECKING

from atari_port.audio.themes import add_theme
from atari_port.content import ContentPack
from atari_port.core import Screen
from atari_port.kit.mode import FieldMode
from atari_port.kit.pictures import FieldProjection
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.rules.orders import Order
from atari_port.modes.sums.computer.players import Cyborg, Moron
from atari_port.modes.sums.pictures.page import SumsPage
from atari_port.modes.sums.rules.game import BOMB, CONFIRM, SumsGame
from atari_port.modes.sums.rules.setup import SumsSetup
from atari_port.replay import Replay
from atari_port.replay.projection import Feat
from atari_port.session import Seat

if TYPE_CHECKING:
    from atari_port.ui.screens import Screens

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


class Sums(FieldMode[SumsSetup, SumsGame]):
    name = "sums"
    is_real_time = True
    setup_type = SumsSetup
    theme = add_theme(Path(__file__).with_name("theme.txt"))

    def start(self, setup: SumsSetup, content: ContentPack) -> SumsGame:
        return SumsGame(setup, content)

    def computer(self, game: SumsGame, seat: int) -> Seat:
        return Moron(game) if game.players[seat].level is Skill.MORON else Cyborg(game)

    def page(self, game: SumsGame, screen: Screen, tick: int) -> SumsPage:
        return SumsPage(screen, tick)

    def projection(self, replay: Replay) -> FieldProjection:
        return _SumsProjection(replay, self)

    def screens(self) -> "type[Screens]":
        from atari_port.modes.sums.screens.main import SumsScreens

        return SumsScreens


SUMS = Sums()
