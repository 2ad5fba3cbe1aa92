"""Fills the dashboard with a squad, and with one tank."""

from collections.abc import Iterable
from typing import NamedTuple

from atari_port.modes.campaign.pictures.portrait import LargeTank
from atari_port.modes.campaign.rules.dossier import Dossier
from atari_port.modes.campaign.rules.scene import SHEET, SIDE_COLOURS, WRECK_COLOUR
from atari_port.modes.campaign.rules.unit import State
from atari_port.video.dashboard import Card, Icon, Tile

_BODIES = (0x8A, 0x38)  # of each side's large tanks


class Member(NamedTuple):
    """A tank's tile in the strip, for the mouse."""

    number: int  # its unit's


def tiles_of(squad: Iterable[Dossier], chosen: int | None) -> list[Tile]:
    return [_tile(one, place, chosen) for place, one in enumerate(squad, start=1)]


def card_of(one: Dossier) -> Card:
    portrait = LargeTank(
        one.model,
        _BODIES[one.side],
        tuple(one.conditions),
        tuple(one.plates),
        tuple(one.weapons),
        bool(one.is_leaking),
        bool(one.is_buried),
        one.perks,
    )
    colour = SIDE_COLOURS[one.side]
    return Card(one.name, f"{one.health}%", one.health, colour, portrait, tuple(one.lines))


def _tile(one: Dossier, place: int, chosen: int | None) -> Tile:
    if one.state == State.DEAD:
        return Tile(one.name, Icon(SHEET, SHEET.number("wreck"), WRECK_COLOUR), 0, "RIP")
    icon = Icon(SHEET, SHEET.number(one.model), SIDE_COLOURS[one.side])
    if one.state == State.RESERVE:
        return Tile(one.name, icon, one.health, "...", is_spent=True)
    target, is_chosen = Member(one.number), one.number == chosen
    figure, is_spent = str(one.points), bool(one.is_done)
    return Tile(one.name, icon, one.health, figure, target, is_chosen, is_spent, str(place))
