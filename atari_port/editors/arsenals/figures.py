"""What can be edited of a ware: its figures, their limits and what they mean."""

from dataclasses import replace
from typing import Any, NamedTuple

from atari_port.core import Arsenal
from atari_port.core.arsenal import figure_limits
from atari_port.core.items import MONEY_SCALE
from atari_port.files.records import Within, limits_of
from atari_port.plans.arsenals import (
    EFFECTS,
    SCORCH_IDS,
    WEAPON_FIGURES,
    ArmourPlan,
    ItemKind,
    Ware,
    WeaponKind,
    WeaponPlan,
)


class Figure(NamedTuple):
    label: str
    about: str  # two lines


FIGURES = {
    "name": Figure("Name", "Squads keep a ware through any change of its name or its figures."),
    "price": Figure("Price", "What one pack costs."),
    "pack": Figure("Pack", "How many one purchase gives."),
    "damage": Figure("Damage", "Of one round, of one ram, or of a blast at its centre."),
    "effect": Figure("Effect", "Which of Scorch's weapons its blast is like."),
    "size": Figure("Blast radius", "In pixels. A gun with 0 does not explode."),
    "blast_falloff": Figure(
        "Blast fall-off", "The share of the damage, in percent, that is lost at the blast's rim."
    ),
    "accuracy": Figure(
        "Accuracy", "The chance of a hit, close up, is halfway between this and the tank's own."
    ),
    "accuracy_falloff": Figure(
        "Aim fall-off", "What that chance loses for each square of 8 pixels."
    ),
    "mounts": Figure("Mounts", "How many of a tank's two mounts it takes."),
    "burst": Figure("Burst", "How many rounds one shot fires."),
    "clip": Figure("Clip", "How many rounds it holds between reloads."),
    "points": Figure(
        "Cost in points", "What it takes of a turn to shoot, to prime or to ram with it."
    ),
    "strength": Figure("Mends", "How much condition one kit gives back."),
    "protection": Figure(
        "Protection", "The share of the damage, in percent, that it stops for its part of the tank."
    ),
    "weight": Figure("Weight", "The points that its tank loses in every turn."),
}
_ENERGY = Figure("Energy", "How much this defence takes before it is used up.")
# By a word of the effect's name, what its size is when that is not a radius.
_SIZES = {
    "napalm": Figure("Burn", "The energy that it burns in the classic game."),
    "laser": Figure("Beam", "The energy that it takes in the classic game."),
    "stomp": Figure("Jump", "The height of the tank's jump in the classic game."),
    "digger": Figure("Tunnels", "How many it digs."),
    "sandhog": Figure("Tunnels", "How many it digs."),
    "liquid": Figure("Drops", "How much soil runs out of it."),
    "propaganda": Figure("Slogans", "How many fill the air."),
    "plasma": Figure("Width", "Of the shaft that it clears, in pixels."),
}
_IN_THE_CLASSIC_GAME = {"price": "price", "pack": "units", "size": "size", "strength": "energy"}
_ROUND_PRICE = 1000  # from which a step is ten times as large


def members_of(ware: Ware) -> list[str]:
    """Those that count for it, and that can have more than one value."""
    own: tuple[str, ...] = ("protection", "weight")
    if isinstance(ware, WeaponPlan):
        own = WEAPON_FIGURES[ware.kind]
    elif not isinstance(ware, ArmourPlan):
        own = () if ware.kind is ItemKind.CLIP else ("strength",)
    members = ["name", "price", "pack", *own]
    return [member for member in members if not _is_fixed(ware, member)]


def figure_of(ware: Ware, member: str) -> Figure:
    if isinstance(ware, WeaponPlan) and member == "size":
        return next((one for word, one in _SIZES.items() if word in ware.effect), FIGURES[member])
    return _ENERGY if member == "strength" and ware.id in SCORCH_IDS else FIGURES[member]


def is_number(member: str) -> bool:
    return member not in ("name", "effect")


def counts_in_classic(ware: Ware, member: str) -> bool:
    return ware.id in SCORCH_IDS and member in _IN_THE_CLASSIC_GAME


def limits(ware: Ware, member: str) -> Within:
    if counts_in_classic(ware, member):
        ends = figure_limits(SCORCH_IDS[ware.id])
        return Within(*(getattr(end, _IN_THE_CLASSIC_GAME[member]) for end in ends))
    if isinstance(ware, WeaponPlan) and member == "size":
        sizes = EFFECTS[ware.effect].sizes
        return Within(0 if ware.kind is WeaponKind.GUN else sizes[0], sizes[-1])
    return limits_of(type(ware), member)


def changed(ware: Ware, member: str, value: Any) -> Ware:
    """A size means something else for each effect, so a new effect brings its own."""
    if isinstance(ware, WeaponPlan) and member == "effect" and value != ware.effect:
        usual = (
            Arsenal()[SCORCH_IDS[value]].size if value in SCORCH_IDS else EFFECTS[value].sizes[-1]
        )
        return replace(ware, effect=value, size=usual if ware.explodes else 0)
    return replace(ware, **{member: value})


def stepped(ware: Ware, member: str, steps: int) -> Ware:
    value = getattr(ware, member)
    if member == "effect":
        effects = list(EFFECTS)
        return changed(
            ware, member, effects[(effects.index(value) + (steps > 0 or -1)) % len(effects)]
        )
    if member == "price":
        steps *= MONEY_SCALE * (10 if value + steps >= _ROUND_PRICE else 1)
    least, most = limits(ware, member)
    return changed(ware, member, min(max(value + steps, least), most))


def kind_of(ware: Ware) -> str:
    if isinstance(ware, ArmourPlan):
        return "plate"
    return "defence" if ware.kind is ItemKind.CLASSIC else ware.kind.value


def summary(ware: Ware) -> str:
    if kind_of(ware) == "defence":
        return "One of Scorch's defences. Only the classic game sells it."
    if ware.id in SCORCH_IDS:
        return "One of Scorch's shells. Its price, pack and size count in the classic game too."
    about = f"A {kind_of(ware)} for the campaign."
    if isinstance(ware, WeaponPlan) and ware.kind is WeaponKind.GUN:
        about += f" A shot does up to {ware.damage * ware.burst} damage, for {ware.points} points."
    return about


def _is_fixed(ware: Ware, member: str) -> bool:
    if is_number(member):
        return len(set(limits(ware, member))) == 1
    return member == "effect" and ware.id in SCORCH_IDS
