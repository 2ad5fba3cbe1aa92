"""What a finished battle makes of each squad."""

from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from atari_port.modes.campaign.rules import depot, goods, muster
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.edition import CampaignEdition
from atari_port.modes.campaign.rules.goods import Goods
from atari_port.modes.campaign.rules.missions import Mission
from atari_port.modes.campaign.rules.squad import (
    MAX_MISSIONS,
    REMEMBERED,
    STOCK_SLOTS,
    Fallen,
    Squad,
)
from atari_port.modes.campaign.rules.tank import Tank, tally
from atari_port.modes.campaign.rules.unit import State


class Spoils(NamedTuple):
    squad: Squad  # as it is afterwards
    pay: int
    loot: Goods
    tanks: list[tuple[Tank, Tank | None]]  # those brought along, before and after; None is dead
    is_forfeit: bool = False  # it was sparring, and too little was fought for the prize and loot
    mission: Mission | None = None  # that it had yet to win; pay and loot include its bounty


def spoils(battle: Battle, side: int, *, is_sparring: bool = False) -> Spoils:
    """In sparring, one person may be leading both sides, so only real kills are paid for."""
    winner = battle.verdict.winner if battle.verdict else None
    squad, rival = battle.setup.players[side].squad, battle.setup.players[1 - side]
    has_won, pay = winner == side, battle.pay(side, winner)
    kills, rates = _kills(battle, side), battle.edition.figures.pay
    is_forfeit = is_sparring and kills < least_kills(battle.edition)
    takes_prize = has_won and not is_forfeit
    if is_sparring:
        pay = rates.kill * kills + rates.win * takes_prize
    after: list[Tank | None] = list(squad.tanks)
    fallen = list(squad.fallen)
    for unit in (unit for unit in battle.units if unit.side == side):
        tank = _without_finds(unit.tank, squad.tanks[unit.roster]) if is_forfeit else unit.tank
        if unit.state is State.DEAD:
            fallen.append(Fallen(tank.name, tank.experience, tank.kills, rival.squad.name))
            after[unit.roster] = None
        else:
            experience = tally(tank.experience + rates.win_experience * takes_prize)
            battles = tally(tank.battles + 1)
            after[unit.roster] = replace(tank, experience=experience, battles=battles)
    loot = _left_on_field(battle) if takes_prize else {}
    mission = None if side else muster.first_attempt(battle.edition, battle.setup)
    if mission and takes_prize:
        pay, loot = pay + mission.bounty, goods.plus(loot, mission.wares)
        squad = replace(squad, missions=(*squad.missions, mission.id)[-MAX_MISSIONS:])
    paid = replace(
        squad,
        money=tally(squad.money + pay),
        rung=squad.rung + (has_won and rival.rung == squad.rung + 1),
        wins=tally(squad.wins + has_won),
        losses=tally(squad.losses + (winner == 1 - side)),
        draws=tally(squad.draws + (winner is None)),
        away="",
        tanks=tuple(filter(None, after)),
        stock=dict(islice(goods.plus(squad.stock, loot).items(), STOCK_SLOTS)),
        fallen=tuple(fallen[-REMEMBERED:]),
    )
    if mission and not has_won:
        paid = depot.refitted(battle.edition, battle.arsenal, squad, paid)
    tanks = [(squad.tanks[n], after[n]) for n in squad.fighters]
    return Spoils(paid, pay, loot, tanks, is_forfeit, mission)


def retrained(paid: Squad, before: Squad, battle: Battle, side: int) -> Squad:
    """With the perks and missions that it left at home, for an edition that has neither."""
    dead = {unit.roster for unit in battle.units if (unit.side, unit.state) == (side, State.DEAD)}
    living = (tank for number, tank in enumerate(before.tanks) if number not in dead)
    tanks = (replace(new, perks=old.perks) for new, old in zip(paid.tanks, living, strict=True))
    return replace(paid, tanks=tuple(tanks), missions=before.missions)


def least_kills(edition: CampaignEdition) -> int:
    """For the prize in sparring: as many as on the first rung, which anybody may fight again."""
    return len(edition.ladder.rival(1).squad.fighters)


def _kills(battle: Battle, side: int) -> int:
    """The enemy's dead that this side has hurt, so not those that blew themselves up."""
    return sum(
        unit.state is State.DEAD and unit.number in battle.hurt_by_enemy
        for unit in battle.units
        if unit.side != side
    )


def _without_finds(tank: Tank, before: Tank) -> Tank:
    for ware, count in tank.pack.items():
        if (found := count - before.pack.get(ware, 0)) > 0:
            tank = tank.without(ware, found)
    return tank


def _left_on_field(battle: Battle) -> Goods:
    loot = battle.salvage
    for _, heap in sorted(battle.heaps.items()):
        loot = goods.plus(loot, heap.goods)
    return loot
