"""How a game is drawn, and what counts as a shot in its replay."""

from importlib.resources import files

from atari_port.audio.themes import add_theme
from atari_port.core import Screen
from atari_port.kit.pictures import FieldProjection
from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.pictures.page import FieldPage
from atari_port.modes.campaign.rules.actions import LOB, RAM, SHOOT
from atari_port.modes.campaign.rules.battle import END, Battle
from atari_port.modes.campaign.rules.unit import State
from atari_port.replay import Replay
from atari_port.replay.projection import Feat, Pictures, Projection
from atari_port.video import Page

_KILL = 100  # its worth, in damage


class _CampaignProjection(FieldProjection):
    def begins_shot(self, game: Battle, command: Order) -> bool:
        is_due = any(not charge.delay for charge in game.charges)
        return command.verb in (SHOOT, LOB, RAM) or (command.verb == END and is_due)

    def ends_shot(self, game: Battle) -> bool:
        return True

    def judge(self, before: Battle, after: Battle) -> Feat:
        pairs = list(zip(before.units, after.units, strict=True))
        dealt, hero = max((new.tank.dealt - old.tank.dealt, new.tank.name) for old, new in pairs)
        dead = [
            new for old, new in pairs if new.state is State.DEAD and old.state is not State.DEAD
        ]
        if not dealt:
            return Feat()
        caption = f"{hero} destroys {dead[0].tank.name}" if dead else f"{hero} deals {dealt}"
        return Feat(caption, len(dead), dealt + _KILL * len(dead))


class CampaignPictures(Pictures[Battle]):
    tune = add_theme(files(__package__) / "theme.txt")

    def page(self, game: Battle, screen: Screen, tick: int) -> Page:
        return FieldPage(screen)

    def projection(self, replay: Replay) -> Projection:
        return _CampaignProjection(self)
