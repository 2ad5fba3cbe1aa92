"""What counts as a shot in a replay, and which is the best."""

from atari_port.kit.pictures import FieldProjection
from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.rules.actions import LOB, RAM, SHOOT
from atari_port.modes.campaign.rules.battle import END, Battle
from atari_port.modes.campaign.rules.unit import State
from atari_port.replay.projection import Feat

_KILL = 100  # its worth, in damage


class CampaignProjection(FieldProjection):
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
