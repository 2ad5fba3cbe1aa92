"""What the dashboard tells of each tank. It travels in the screen's notes; no rule reads it."""

import json
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from atari_port.modes.campaign.rules import sight
from atari_port.modes.campaign.rules.figures import MAX_ON_FIELD, PARTS
from atari_port.modes.campaign.rules.setup import SIDES
from atari_port.modes.campaign.rules.state import BattleState
from atari_port.modes.campaign.rules.unit import State, Unit
from atari_port.plans.arsenals import WeaponKind, WeaponPlan
from atari_port.video.dashboard import ALARM, ARMOUR, ARMS, CARD_LETTERS, CARD_LINES, GOOD, Line

_ROOM = 288  # bytes for each, so that a change to one does not move the others
_ORDER = (State.FIGHTING, State.RESERVE, State.DEAD)  # in the strip
_THICK, _THICKEST = 30, 45  # the protection of a plate
_HEAVY_ROUND, _LONG_FALLOFF = 29, 1


class Dossier(NamedTuple):
    number: int
    side: int
    state: int
    name: str
    model: str
    health: int
    points: int
    is_done: int  # for this turn
    is_leaking: int
    is_buried: int
    conditions: list[int]  # of each part
    plates: list[int]  # each part's grade, from 0 to 3
    weapons: list[str]  # the drawing on each mount
    lines: list[Line]


def pack_dossiers(battle: BattleState) -> bytes:
    """Those of each side's strip: the tanks on the field, then the reserves, then the dead."""
    rows = []
    for side in SIDES:
        units = [
            one
            for state in _ORDER
            for one in battle.units
            if (one.side, one.state) == (side, state)
        ]
        rows += [_dossier(battle, unit) for unit in units[:MAX_ON_FIELD]]
    return b"\t".join(json.dumps(row, separators=(",", ":")).encode().ljust(_ROOM) for row in rows)


def unpack_dossiers(packed: bytes) -> dict[int, Dossier]:
    """By their units' numbers, in the order of the strips."""
    rows = (Dossier(*json.loads(row)) for row in packed.split(b"\t") if row)
    return {row.number: row._replace(lines=[Line(*line) for line in row.lines]) for row in rows}


def is_spotted(battle: BattleState, unit: Unit) -> bool:
    """By its enemy, in an edition in which that matters."""
    matters = battle.edition.figures.spotting.scatter > 0
    return matters and sight.is_spotted(battle, 1 - unit.side, unit.square)


def _dossier(battle: BattleState, unit: Unit) -> Dossier:
    tank, arsenal = unit.tank, battle.arsenal
    weapons = tank.weapons(arsenal)
    plates = [tank.plate(part, arsenal) for part in PARTS]
    lines = [Line(_plain(one.name), _rounds(unit, one), ARMS) for one in weapons.values()]
    lines = lines or [Line("Unarmed", "", ALARM)]
    if worn := [plate for plate in plates if plate]:
        best = max(worn, key=lambda plate: plate.protection)
        lines.append(Line(_plain(best.name), f"x{worn.count(best)}", ARMOUR))
    else:
        lines.append(Line("No armour", "", ARMOUR - 4))
    lines += _states(battle, unit)
    is_moving = unit.side == battle.side
    return Dossier(
        unit.number,
        unit.side,
        unit.state,
        _plain(tank.name),
        tank.model.value,
        0 if unit.state is State.DEAD else max(tank.health, 1),
        unit.points,
        int(is_moving and (unit.on_guard or unit.points < battle.costs.forward)),
        int(unit.is_leaking and tank.leak > 0),
        int(unit.depth > 0),
        [tank.condition(part) for part in PARTS],
        [_grade(plate.protection) if plate else 0 for plate in plates],
        [_drawing(weapons[mount]) if mount in weapons else "" for mount in range(2)],
        lines[:CARD_LINES],
    )


def _states(battle: BattleState, unit: Unit) -> Iterator[Line]:
    """The most pressing first, as there may be room for only one."""
    tank = unit.tank
    if unit.state is not State.FIGHTING:
        yield Line("Destroyed", "", ALARM) if unit.state is State.DEAD else Line("In reserve")
        return
    if unit.depth:
        yield Line("Buried", f"-{battle.edition.figures.soil.choke}", ALARM)
    if held := battle.held_by(unit):
        yield Line("Live charge!", str(held.delay), ALARM)
    if unit.is_leaking and tank.leak:
        yield Line("Guard, leaks" if unit.on_guard else "Leaking", f"-{tank.leak}", ALARM)
    elif unit.on_guard:
        yield Line("On guard", str(unit.points), GOOD)
    if is_spotted(battle, unit):
        yield Line("Spotted", "", ALARM)
    yield Line(tank.rank_name)


def _rounds(unit: Unit, weapon: WeaponPlan) -> str:
    if weapon.kind is WeaponKind.BLADE:
        return ""
    is_gun = weapon.kind is WeaponKind.GUN
    return str(unit.rounds(weapon) if is_gun else unit.tank.pack[weapon.id])


def _grade(protection: int) -> int:
    return 1 + (protection >= _THICK) + (protection >= _THICKEST)


def _drawing(weapon: WeaponPlan) -> str:
    """By its figures, so that a weapon from any arsenal has one."""
    if weapon.kind is not WeaponKind.GUN:
        return "blade" if weapon.kind is WeaponKind.BLADE else "shell"
    if weapon.burst > 2:
        return "burst gun"
    if weapon.accuracy_falloff <= _LONG_FALLOFF:
        return "long gun"
    return "heavy gun" if weapon.damage >= _HEAVY_ROUND else "gun"


def _plain(text: str) -> str:
    """As the font would show it, in a byte for each letter."""
    if not text.isascii():
        text = "".join(unicodedata.normalize("NFKD", letter)[0] for letter in text)
    return text[:CARD_LETTERS].encode("ascii", "replace").decode()
