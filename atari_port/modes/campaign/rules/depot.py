"""What is made good after a lost mission, so that one defeat does not end a campaign."""

from collections import Counter
from dataclasses import replace
from itertools import islice

from atari_port.modes.campaign.rules import goods, trade
from atari_port.modes.campaign.rules.edition import CampaignEdition
from atari_port.modes.campaign.rules.squad import STOCK_SLOTS, Squad
from atari_port.plans.arsenals import ArsenalPlan, WeaponKind

_LASTING = (WeaponKind.GUN, WeaponKind.BLADE)


def refitted(edition: CampaignEdition, arsenal: ArsenalPlan, before: Squad, after: Squad) -> Squad:
    """A recruit for each of the dead, and in the stock the guns, blades and plates that it lacks.

    Only what the whole squad has less of is replaced, so nothing can be doubled.
    """
    lasting = {one.id for one in arsenal.weapons if one.kind in _LASTING}
    lasting |= {plate.id for plate in arsenal.armour}
    lost = {ware: n for ware, n in (before.wares() - after.wares()).items() if ware in lasting}
    squad = replace(after, stock=dict(islice(goods.plus(after.stock, lost).items(), STOCK_SLOTS)))
    had, has = (Counter(tank.model for tank in each.tanks) for each in (before, after))
    for model in (had - has).elements():
        squad = replace(squad, tanks=(*squad.tanks, trade.recruit(edition, squad, model)))
    return squad
