"""The perks that act by themselves, as a side's turn begins and ends."""

from atari_port.modes.campaign.rules import shooting
from atari_port.modes.campaign.rules.perks import Perk
from atari_port.modes.campaign.rules.state import BattleState


def turn_begins(battle: BattleState) -> None:
    amount = battle.edition.figures.perks.tinkering
    for tinker in (unit for unit in battle.fighting(battle.side) if unit.tank.has(Perk.TINKER)):
        for friend in battle.fighting(battle.side):
            if abs(friend.square - tinker.square) == 1:
                battle.put(friend._replace(tank=friend.tank.mended(amount), is_leaking=False))


def turn_ends(battle: BattleState) -> None:
    for unit in battle.fighting(battle.side):
        if unit.tank.has(Perk.SLEEPER) and not unit.depth:
            costs = [gun.points for gun in shooting.guns(battle, unit).values() if unit.rounds(gun)]
            if costs:
                battle.put(unit._replace(points=max(unit.points, min(costs)), on_guard=True))
