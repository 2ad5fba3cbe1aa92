"""What each ware is good for, in one row of its card. An edited arsenal's wares get one too."""

from atari_port.modes.campaign.rules.figures import Figures
from atari_port.modes.campaign.rules.shells import is_heavy
from atari_port.plans.arsenals import ArmourPlan, ItemKind, ItemPlan, Ware, WeaponKind, WeaponPlan

# By the first of these that is in the name of a shell's or a charge's effect.
_EFFECTS = {
    "smoke": "For hiding a drive from guns.",
    "tracer": "For spotting where no friend sees.",
    "riot-charge": "For freeing itself when buried.",
    "riot-blast": "For freeing itself and its neighbours.",
    "riot": "For taking cover and ground away.",
    "digger": "For dropping one tank, despite armour.",
    "sandhog": "For dropping a group, despite armour.",
    "liquid": "For burying tanks in hollows.",
    "dirt": "For burying a tank, or making cover.",
    "propaganda": "For burying tanks far and wide.",
    "stomp": "For pushing rammers away, or downhill.",
    "laser": "For far targets: it never scatters.",
    "roller": "For tanks that hide in hollows.",
    "napalm": "For groups; it leaves no crater.",
    "leapfrog": "For tanks that stand in a row.",
    "funky": "For a crowd, with no friend near.",
    "mirv": "For a squad that is spread out.",
    "head": "For a squad that is spread out.",
    "nuke": "For groups, who then fall in its pit.",
}
_LONG_RANGE, _SHORT_RANGE = 2, 6  # accuracy lost in a square
_QUICK = 16  # points
_LIGHT_PLATE = 30  # per cent
_SMALL_KIT = 30  # damage


def purpose(ware: Ware) -> str:
    if isinstance(ware, ArmourPlan):
        if ware.protection <= _LIGHT_PLATE:
            return "For any part, at little cost."
        return "For the hull, where most hits land."
    if isinstance(ware, ItemPlan):
        if ware.kind is ItemKind.CLIP:
            return "For keeping a gun in a long fight."
        return "For leaks." if ware.strength <= _SMALL_KIT else "For saving a badly hurt tank."
    if ware.kind is WeaponKind.GUN:
        return _of_gun(ware)
    if ware.kind is WeaponKind.BLADE:
        return "For rushing those who are off guard."
    found = (text for word, text in _EFFECTS.items() if word in ware.effect)
    if ware.kind is WeaponKind.CHARGE:
        return next(found, "For guards, from close behind cover.")
    return next(found, "For blasting a guard off its watch.")


def limit(ware: Ware, figures: Figures) -> str:
    """Empty for a ware that can be used freely."""
    if isinstance(ware, WeaponPlan) and is_heavy(figures, ware):
        return f"Heavy: a whole turn, {figures.shells.heavy} in a battle."
    return ""


def _of_gun(gun: WeaponPlan) -> str:
    if gun.explodes:
        return "For tanks that stand close together."
    if gun.accuracy_falloff >= _SHORT_RANGE:
        return "For close fights, and against rammers."
    if gun.points <= _QUICK:
        return "For guarding, and shots on the move."
    if gun.accuracy_falloff <= _LONG_RANGE:
        return "For long shots from high ground."
    return "For hard hits at middle range."
