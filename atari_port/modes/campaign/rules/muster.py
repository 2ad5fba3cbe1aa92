"""Making the battle of a mission, and knowing it again."""

from dataclasses import replace
from functools import lru_cache

from atari_port.modes.campaign.rules import promotion
from atari_port.modes.campaign.rules.edition import CampaignEdition
from atari_port.modes.campaign.rules.figures import MAX_ON_FIELD
from atari_port.modes.campaign.rules.missions import Mission
from atari_port.modes.campaign.rules.setup import Player, Setup
from atari_port.modes.campaign.rules.spelling import respelled
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.plans.arsenals import ArsenalPlan
from atari_port.plans.maps import MapPlan


def battle_of(
    edition: CampaignEdition, mission: Mission, seed: int, player: Player, arsenal: ArsenalPlan
) -> Setup:
    players, plan = (player, enemy(edition, mission.id)), field_of(edition, mission)
    return Setup(seed, players, plan, arsenal, mission.options, mission.objective, mission.id)


def field_of(edition: CampaignEdition, mission: Mission) -> MapPlan:
    return replace(edition.plans.maps[mission.map], scenery=mission.scenery)


@lru_cache(maxsize=64)
def enemy(edition: CampaignEdition, mission: str) -> Player:
    force, figures = edition.route.missions[mission].enemy, edition.figures
    squad = Squad(force.name)
    for number, troop in enumerate(force.troops, start=1):
        tank = replace(
            edition.route.troops[troop].under(figures),
            name=edition.ladder.fresh_name(squad),
            experience=force.experience,
            armour=force.armour,
        )
        if force.leader and number == min(len(force.troops), MAX_ON_FIELD):
            tank = replace(tank, name=force.leader, experience=figures.rank_starts[tank.rank + 1])
        squad = replace(squad, tanks=(*squad.tanks, tank))
    return Player(force.level, squad=promotion.chosen_by_computer(squad))


def first_attempt(edition: CampaignEdition, setup: Setup) -> Mission | None:
    """The mission that the first seat would win by this battle, if it is ahead and unaltered."""
    ours, theirs = setup.players
    mission = edition.route.missions.get(setup.mission)
    if not mission or mission not in edition.route.ahead(ours.squad):
        return None
    real = battle_of(edition, mission, setup.seed, ours, setup.arsenal)
    rival = real.players[1]
    rival = replace(rival, name=theirs.name, squad=respelled(rival.squad, setup.arsenal))
    return mission if replace(real, players=(ours, rival)) == setup else None
