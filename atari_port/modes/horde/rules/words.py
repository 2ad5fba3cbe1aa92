"""What the status lines and the briefing say."""

from atari_port.modes.horde.rules.actors import Shot, Tank
from atari_port.modes.horde.rules.figures import Action, Difficulty, Figures, Kind
from atari_port.modes.horde.rules.gunnery import UNAIMED
from atari_port.modes.horde.rules.honours import grade
from atari_port.modes.horde.rules.missions import Group
from atari_port.modes.horde.rules.setup import Waves
from atari_port.modes.horde.rules.state import HordeState

ABOUT_WAVES = {
    Waves.MISSION: "The map's own waves. Beat them all to win",
    Waves.ENDLESS: "Ever harder waves, new each time, until three bombs have got in",
    Waves.DAILY: "Endless, with today's map and waves, which are the same for everybody",
}

_WHO_FOR = {
    Difficulty.NORMAL: "For a first game",
    Difficulty.INTERMEDIATE: "Shop with care",
    Difficulty.ADVANCED: "You will need pits",
    Difficulty.EXPERT: "No shot to spare",
    Difficulty.NIGHTMARE: "No aiming aids",
}
_PLURALS = {Kind.HEAVY: "heavies", Kind.SPY: "spies"}
_BOMB_STAGES = ("", ", shielding", ", healing", ", critical")
_COLUMN = 19


def about_difficulty(figures: Figures, difficulty: Difficulty) -> str:
    own, normal = figures.difficulties[difficulty], figures.difficulties[Difficulty.NORMAL]
    if own is normal:
        return f"{_WHO_FOR[difficulty]}. A steady aim and a few upgrades will do"
    number, health, damage = (
        100 * more // usual - 100
        for more, usual in (
            (own.number, normal.number),
            (own.health, normal.health),
            (own.damage, normal.damage),
        )
    )
    robots = f"+{number}% in number, +{health}% health, +{damage}% damage"
    return f"{_WHO_FOR[difficulty]}. Robots: {robots}"


def money(credits: int) -> str:
    return f"-${-credits}" if credits < 0 else f"${credits}"


def wave_name(game: HordeState) -> str:
    return f"Wave {game.wave}" if game.endless else f"Wave {game.wave} of {game.waves}"


def wave_line(game: HordeState) -> str:
    wind = game.field.conditions.wind
    blowing = f"Wind: {abs(wind)} {'left' * (wind < 0)}{'right' * (wind > 0)}"
    return f"{wave_name(game):13}{f'Robots: {game.arena.left}':13}{blowing}"


def mission_line(game: HordeState) -> str:
    line = f"{game.mission.name}, {game.difficulty}"
    if game.endless:
        line = f"{f'Score: {game.score}':13}{f'Lives: {game.lives}':13}{game.mission.name}"
    return line.encode("ascii", "replace").decode()


def bomb_line(game: HordeState) -> str:
    arena, route = game.arena, game.route
    gone = 100 * (route.entry - arena.bomb) // (route.entry - route.hatch)
    return f"Bomb: {gone}% of the way{_BOMB_STAGES[arena.bomb_stage]}"


def tank_line(game: HordeState, tank: Tank) -> str:
    who = f"{game.names[tank.seat]:.8}, {tank.role}"
    return f"{who:21}{f'Health: {tank.health}':13}{money(game.balance(tank)):>6}"


def rounds(tank: Tank, number: int) -> str:
    """Nothing, for a weapon that never runs out."""
    arm = tank.arms[number]
    return "" if arm.clip == 1 and arm.reload >= 100 else str(tank.rounds(number))


def state(tank: Tank) -> str:
    states = (
        ("Wrecked", not tank.health),
        ("Invulnerable", tank.invulnerable),
        ("Critical hits", tank.critical),
        ("Disguised", tank.disguised),
        (f"Order: {tank.duty}", tank.duty),
        (f"Canteen x{tank.charges}", tank.charges),
    )
    return next((text for text, holds in states if holds), "")


def shot_line(tank: Tank, shot: Shot) -> str:
    arm = tank.arms[shot.arm]
    label = f"{arm.label} ({left})" if (left := rounds(tank, shot.arm)) else arm.label
    if arm.action in UNAIMED:
        return label + (" to the left" if arm.action is Action.AIR and shot.angle > 90 else "")
    force = "" if arm.action is Action.LASER else f"Force: {shot.force}"
    return f"{label:17}Angle: {min(shot.angle, 180 - shot.angle):<5}{force}"


def briefing(game: HordeState) -> list[str]:
    roster, lines = game.arena.roster, []
    if game.failures:
        lines.append(f"The bomb got in. This is try {game.failures + 1}.")
        if game.kept:
            lines.append(f"You keep the ${game.kept} that you collected.")
        elif any(game.balance(game.tanks[seat]) < 0 for seat in game.people):
            lines.append("Its credits are gone: you are in debt.")
    elif game.hauls:
        haul = game.hauls[-1]
        bonus = f" +{haul.bonus}" if haul.bonus else ""
        mark = grade(game.edition, [haul])
        lines.append(f"Grade {mark}: {haul.collected} of {haul.dropped} credits{bonus}")
    lines.append(f"Wave {game.wave} has {len(roster.recruits)} robots:")
    kinds = [f"{count:2} {_named(group, count)}" for group, count in roster.counts().items()]
    while kinds:
        together = 2 if all(len(kind) < _COLUMN for kind in kinds[:2]) else 1
        lines.append("".join(kind.ljust(_COLUMN) for kind in kinds[:together]).rstrip())
        del kinds[:together]
    lines += (f"Endless support: {_named(group, 2)}" for group in roster.support)
    return lines


def _named(group: Group, count: int) -> str:
    name = group.kind.value if count == 1 else _PLURALS.get(group.kind, f"{group.kind}s")
    return "critical " * group.critical + "giant " * group.giant + name
