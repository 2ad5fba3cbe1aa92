"""What each perk is called, and what it does."""

from dataclasses import asdict

from atari_port.modes.campaign.rules.perks import Perk, PerkFigures

_ABOUT = {
    Perk.GOAT: "It drives up and down slopes as cheaply as on the level.",
    Perk.EEL: "It drives past enemies as if they were friends, to get behind their guard.",
    Perk.TIPTOE: "Guards fire at it only when it is within {point_blank} squares of them.",
    Perk.SLEEPER: "It ends every turn on guard, with points for a shot even if it has spent all.",
    Perk.SECOND_WIND: "Each enemy that it destroys gives it {second_wind} points at once.",
    Perk.QUICK_HANDS: "Reloading, patching, picking up and changing a mount take it 1 point.",
    Perk.SEALED: "It never leaks, so it need not stop to be patched.",
    Perk.STUBBORN: "Once in a battle, it lives through the turn that would have destroyed it.",
    Perk.TIN_OPENER: "Within {point_blank} squares, its guns and rams go straight through armour.",
    Perk.PERISCOPE: "It spots for shells over hills and walls, up to {periscope} squares away.",
    Perk.MOLE: "Falls do not hurt it, and it digs itself or a friend out for 1 point.",
    Perk.TINKER: "Each turn it mends {tinkering} on each friend beside it, and stops leaks.",
    Perk.BELL_RINGER: "A hit from its guns or rams takes the enemy off guard.",
}


def perk_name(perk: Perk) -> str:
    return perk.value.title()


def about_perk(perk: Perk, figures: PerkFigures) -> str:
    return _ABOUT[perk].format(**asdict(figures))
