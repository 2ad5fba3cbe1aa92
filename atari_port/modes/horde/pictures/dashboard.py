"""Fills the dashboard with the team, and with one tank or robot."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files

from atari_port.core import Screen
from atari_port.modes.horde.rules import words
from atari_port.modes.horde.rules.art import KINDS, NAMES, SHEET, SIZES
from atari_port.modes.horde.rules.figures import Kind, Role
from atari_port.modes.horde.rules.look import ROBOT_COLOURS, tank_colour
from atari_port.modes.horde.rules.scene import Captions, Figure, Member, Trait
from atari_port.video.canvas import Canvas
from atari_port.video.colours import HUE
from atari_port.video.dashboard import (
    ALARM,
    ARMOUR,
    ARMS,
    CARD_LINES,
    GOOD,
    Card,
    Icon,
    Line,
    Tile,
    draw_dashboard,
    pointed_actor,
    pointed_tile,
)
from atari_port.video.portraits import Drawings, Drawn

_DRAWINGS = Drawings((files(__package__) / "portraits.txt").read_text(encoding="utf-8"))
_TEAM, _ENEMY = 0x90, 0x30  # hues
_TRAITS = {
    Trait.OUTSIDE: "Not yet in play",
    Trait.CARRIES: "Has the bomb!",
    Trait.TRAPPED: "Caught in a pit",
    Trait.BURIED: "Buried",
    Trait.SAPPED: "Sapped",
    Trait.CRITICAL: "Critical hits",
    Trait.SLOWED: "Slowed",
}


@dataclass(frozen=True)
class SeatTile:
    """The mouse's target on a tile."""

    seat: int


def draw_team(
    canvas: Canvas,
    screen: Screen,
    captions: Captions,
    figures: Sequence[Figure],
    deciding: tuple[int, str, str] | None,
) -> None:
    """`deciding` is the seat of the person who is, the weapon that they hold, and its rounds."""
    team, chosen = [Member(*one) for one in captions.team], captions.shooter
    if deciding:
        chosen, weapon, rounds = deciding
        team[chosen] = team[chosen]._replace(weapon=weapon, rounds=rounds)
    tiles = [_tile(seat, one, seat == chosen) for seat, one in enumerate(team)]
    draw_dashboard(canvas, screen, _TEAM, tiles, _card(canvas, team, figures, chosen))


def _card(
    canvas: Canvas, team: Sequence[Member], figures: Sequence[Figure], chosen: int | None
) -> Card:
    """Of what is pointed at, or else of who is shooting, or else of the bomb's carrier."""
    robots, seat = [one for one in figures if one.health], pointed_tile(canvas)
    if canvas.pointed:
        spots = [(one.x, one.y - 4) for one in team]
        spots += ((one.x, one.y - SIZES[one.picture][1] // 2) for one in robots)
        if (nearest := pointed_actor(canvas, spots)) is not None:
            if nearest >= len(team):
                return _robot_card(robots[nearest - len(team)])
            seat = nearest
    seat = seat if seat is not None and seat < len(team) else chosen
    carrier = next((one for one in robots if one.traits & Trait.CARRIES), None)
    if seat is None and carrier:
        return _robot_card(carrier)
    return _tank_card(seat or 0, team[seat or 0])


def _picture(member: Member) -> int:
    return SHEET.number(f"tank {member.role}" if member.health else "wreck")


def _tile(seat: int, member: Member, is_chosen: bool) -> Tile:
    icon = Icon(SHEET, _picture(member), tank_colour(seat))
    name = member.duty.capitalize() or member.name
    figure = str(min(member.health, 999) or "out")
    return Tile(name, icon, member.percent, figure, SeatTile(seat), is_chosen)


def _tank_card(seat: int, member: Member) -> Card:
    colour = tank_colour(seat)
    lines = (
        Line(member.role.capitalize(), words.money(member.credits)),
        Line(member.weapon, member.rounds, ARMS),
        Line("Max health", str(member.full_health), ARMOUR),
        Line(member.state, "", GOOD if member.health else ALARM),
    )
    gear = "wheels" if member.role == Role.SCOUT else "tracks"
    names = (gear, "hull", member.role) if member.health else (gear, "wreck")
    portrait = Drawn(_DRAWINGS, names, colour - 2)
    return Card(member.name, str(member.health), member.percent, colour, portrait, lines)


def _robot_card(robot: Figure) -> Card:
    kind, is_giant = KINDS[robot.picture], NAMES[robot.picture].startswith("giant")
    base = ("frame",) if kind.name in Role.__members__ else ()
    base = ("tracks",) if kind is Kind.JUGGERNAUT else base
    lines = [
        Line("Health", str(robot.health), GOOD),
        Line("Hits for", str(robot.damage), ARMS) if robot.damage else Line("Does not shoot"),
        Line("Armour", f"{robot.armour}%", ARMOUR) if robot.armour else Line("No armour"),
        *(Line(text, "", ALARM) for trait, text in _TRAITS.items() if robot.traits & trait),
    ]
    title = f"Giant {kind}" if is_giant else kind.capitalize()
    portrait = Drawn(_DRAWINGS, (*base, f"robot {kind}"), ROBOT_COLOURS[kind] & HUE | 0x0A)
    return Card(title, "", robot.gauge or 100, _ENEMY, portrait, tuple(lines[:CARD_LINES]))
