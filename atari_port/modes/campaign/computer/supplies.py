"""What the quartermaster likes a tank to carry, of the things that get used up."""

from collections.abc import Callable, Iterator

from atari_port.core import Weapon
from atari_port.modes.campaign.rules import shells, sight
from atari_port.modes.campaign.rules.figures import Figures
from atari_port.modes.campaign.rules.tank import Tank
from atari_port.plans.arsenals import EFFECTS, ArsenalPlan, ItemKind, Ware, WeaponKind, WeaponPlan

_SHELLS, _SPECIALS = 4, 2  # of each kind
_HEAVY = (Weapon.NUKE, Weapon.MIRV, Weapon.DEATHS_HEAD, Weapon.HOT_NAPALM, Weapon.HEAVY_ROLLER)
_DIGGING = (Weapon.DIGGER, Weapon.HEAVY_DIGGER, Weapon.SANDHOG)
_BURYING = (Weapon.DIRT_CLOD, Weapon.DIRT_BALL, Weapon.PROPAGANDA)
# Each tank has a trade of its own, by its place in the squad.
_TRADES = (_HEAVY, (Weapon.STOMP,), _BURYING, (Weapon.SMOKE_TRACER,), _DIGGING, (Weapon.TRACER,))


def shopping_list(
    figures: Figures, arsenal: ArsenalPlan, tank: Tank, place: int, is_cheap: Callable[[Ware], bool]
) -> Iterator[tuple[Ware, int]]:
    """Each with how many it should have. The most needed come first."""
    weapons = [one for one in arsenal.weapons if is_cheap(one)]
    light = [one for one in weapons if one.damage and one.mounts == 1 and sight.flies(one)]
    for kind, count in ((WeaponKind.SHELL, _SHELLS), (WeaponKind.CHARGE, 1)):
        if choices := [one for one in light if one.kind is kind]:
            yield max(choices, key=lambda one: _punch(one, tank)), count
    for item_kind, count in ((ItemKind.CLIP, 2), (ItemKind.REPAIR_KIT, 1)):
        if items := [one for one in arsenal.items if one.kind is item_kind and is_cheap(one)]:
            yield max(items, key=lambda one: (one.id in tank.pack, one.strength)), count
    trade = _TRADES[place % len(_TRADES)] if figures.soil.fall else ()
    specials = [
        one for one in weapons if one.kind is WeaponKind.SHELL and EFFECTS[one.effect] in trade
    ]
    if specials:
        best = max(specials, key=lambda one: (one.id in tank.pack, one.price / one.pack))
        yield best, figures.shells.heavy if shells.is_heavy(figures, best) else _SPECIALS


def _punch(weapon: WeaponPlan, tank: Tank) -> float:
    """It keeps to what the tank has, unless another is clearly better."""
    return weapon.damage / weapon.points * (1.2 if weapon.id in tank.pack else 1)
