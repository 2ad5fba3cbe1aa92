"""Wares and tanks, put into words."""

from atari_port.modes.campaign.rules.figures import PARTS, Costs, Model, Part
from atari_port.modes.campaign.rules.tank import Tank
from atari_port.modes.campaign.screens.ledger_page import Line
from atari_port.modes.campaign.screens.perk_wording import about_perk, perk_name
from atari_port.modes.campaign.screens.pictures import portrait
from atari_port.plans.arsenals import (
    ArmourPlan,
    ArsenalPlan,
    ItemKind,
    ItemPlan,
    Ware,
    WeaponKind,
    WeaponPlan,
)
from atari_port.video.vitals import health_colour

MODELS = {
    Model.SCOUT: "Quick, but thin-skinned.",
    Model.RANGER: "The best shot.",
    Model.BRUTE: "Slow and tough, and made for ramming.",
}
_KINDS = {
    WeaponKind.GUN: "A gun needs a line of sight.",
    WeaponKind.SHELL: "Shells fly by angle and force.",
    WeaponKind.CHARGE: "Prime it, then throw or drop it.",
    WeaponKind.BLADE: "A blade is for ramming.",
}
_PARTS = {
    Part.TURRET: "The tank dies with its turret.",
    Part.HULL: "The tank dies with its hull. Half of all hits land here, and leaks drain it.",
    Part.TRACKS: "Damaged tracks make driving dearer.",
    Part.LEFT: "A damaged mount spoils the aim. One that is shot off drops its weapon.",
    Part.RIGHT: "A damaged mount spoils the aim. One that is shot off drops its weapon.",
}
# By the first word of the effect that is among them.
_EFFECTS = {
    "leapfrog": "Hops, and goes off three times.",
    "funky": "Scatters five more bombs.",
    "mirv": "Splits into five at its height.",
    "head": "Goes off five times.",
    "napalm": "Burns all that is near.",
    "tracer": "Finds the range, and does no harm.",
    "roller": "Rolls downhill before it goes off.",
    "riot": "Clears soil away.",
    "digger": "Digs tunnels.",
    "sandhog": "Digs tunnels.",
    "dirt": "Heaps up soil, for cover.",
    "propaganda": "Litters the field with slogans.",
    "stomp": "Pushes nearby tanks away.",
    "laser": "A straight beam; force is unused.",
}


def money(amount: int) -> str:
    return f"${amount:,}" if amount else "free"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def figures_of(ware: Ware, costs: Costs) -> list[str]:
    """Up to three rows."""
    if isinstance(ware, ArmourPlan):
        weight = f"Its weight takes {plural(ware.weight, 'point')} a turn." * bool(ware.weight)
        return [f"Stops {ware.protection}% of the damage to one part.", weight]
    if isinstance(ware, ItemPlan):
        if ware.kind is ItemKind.CLIP:
            return [f"Reloads any gun, for {costs.reload} points."]
        return [f"Stops a leak and mends {ware.strength} damage,", f"for {costs.patch} points."]
    return _weapon_figures(ware)


def _weapon_figures(weapon: WeaponPlan) -> list[str]:
    is_gun, is_charge = weapon.kind is WeaponKind.GUN, weapon.kind is WeaponKind.CHARGE
    damage = f"{weapon.burst} x {weapon.damage}" if is_gun and weapon.burst > 1 else weapon.damage
    mounts = "" if is_charge else f", {plural(weapon.mounts, 'mount')}"
    rows = [f"Damage {damage}, {weapon.points} points{mounts}"]
    if is_gun:
        rows.append(f"Accuracy {weapon.accuracy}, less {weapon.accuracy_falloff} a square")
        rows.append(f"Clip of {weapon.clip}" + f", blast radius {weapon.size}" * weapon.explodes)
    elif weapon.explodes:
        words = (_EFFECTS[word] for word in weapon.effect.split("-") if word in _EFFECTS)
        rows.append(next(words, f"Blast radius {weapon.size}"))
    return rows if is_gun else [*rows, _KINDS[weapon.kind]]


def about(ware: Ware, costs: Costs) -> str:
    return "\n".join(figures_of(ware, costs))


def condition_line(tank: Tank, part: Part, arsenal: ArsenalPlan) -> Line:
    plate, left = tank.plate(part, arsenal), tank.left_of(part)
    state = f"{left:>3}/{tank.build.strength[part]:<3}" if left else "gone"
    label = f"{part.value.capitalize():<12}{state}\t{plate.name if plate else 'no armour'}"
    ink = health_colour(tank.condition(part))
    return Line(label, None, _PARTS[part], ink, portrait(tank, arsenal, part))


def condition_lines(tank: Tank, arsenal: ArsenalPlan, is_leaking: bool) -> list[Line]:
    leak = tank.leak * is_leaking
    return [
        *(condition_line(tank, part, arsenal) for part in PARTS),
        Line(f"Leak\t{leak} a turn", None, "A damaged tank leaks until a repair kit is used."),
        Line(
            f"A square forward\t{tank.moving(tank.figures.costs.forward)} points",
            None,
            _PARTS[Part.TRACKS],
        ),
    ]


def statistics_lines(tank: Tank) -> list[Line]:
    promotion, earned = tank.figures.promotion, tank.figures.experience
    rank = f"Each rank adds {promotion.points} points a turn, and {promotion.accuracy} accuracy."
    experience = (
        f"A point of damage earns {earned.blast} by a blast, {earned.gun} by a gun and "
        f"{earned.ram} by ramming. A victory earns {tank.figures.pay.win_experience}."
    )
    share = f" ({100 * tank.hits // tank.shots}%)" if tank.shots else ""
    return [
        Line(f"Rank\t{tank.rank_name}", None, rank),
        Line(f"Experience\t{tank.experience:,}", None, experience),
        *(
            Line(f"Perk\t{perk_name(perk)}", None, about_perk(perk, tank.figures.perks))
            for perk in filter(tank.has, tank.perks)
        ),
        Line(f"Battles\t{tank.battles:,}"),
        Line(f"Kills\t{tank.kills:,}"),
        Line(f"Damage dealt\t{tank.dealt:,}"),
        Line(f"Rounds fired\t{tank.shots:,}"),
        Line(f"Rounds that hit\t{tank.hits:,}{share}"),
    ]
