"""What the dashboard tells of each tank. It travels in the screen's notes; no rule reads it."""

import json
import unicodedata
from collections.abc import Container, Iterator
from functools import lru_cache
from typing import NamedTuple

from atari_port.modes.campaign.rules.figures import MAX_ON_FIELD, PARTS
from atari_port.modes.campaign.rules.setup import SIDES
from atari_port.modes.campaign.rules.state import BattleState
from atari_port.modes.campaign.rules.unit import State, Unit
from atari_port.plans.arsenals import ArsenalPlan, WeaponKind, WeaponPlan
from atari_port.video.dashboard import ALARM, ARMOUR, ARMS, CARD_LETTERS, CARD_LINES, GOOD, Line

_ROOM = 288  # bytes for each, so that a change to one does not move the others
_ORDER = {State.FIGHTING: 0, State.RESERVE: 1, State.DEAD: 2}  # in the strip
_THICK, _THICKEST = 30, 45  # the protection of a plate
_PERK = 0xEE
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
    perks: int
    conditions: list[int]  # of each part
    plates: list[int]  # each part's grade, from 0 to 3
    weapons: list[str]  # the drawing on each mount
    lines: list[Line]


class _Situation(NamedTuple):
    """What a dossier takes from the rest of the battle."""

    is_done: bool
    is_spotted: bool
    fuse: int | None  # of the charge that it holds
    choke: int


class _Subject:
    """A unit in an arsenal, as a cache's key. Neither ever changes, or can be hashed."""

    def __init__(self, unit: Unit, arsenal: ArsenalPlan) -> None:
        self.unit, self.arsenal = unit, arsenal

    def __hash__(self) -> int:
        return id(self.unit)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, _Subject)
            and other.unit is self.unit
            and other.arsenal is self.arsenal
        )


def pack_dossiers(battle: BattleState, spotted: Container[int]) -> bytes:
    """Those of each side's strip: the tanks on the field, then the reserves, then the dead."""
    listed = sorted(
        (one for one in battle.units if one.state in _ORDER), key=lambda one: _ORDER[one.state]
    )
    fuses = {one.owner: one.delay for one in battle.charges if one.square is None}
    rows, choke = [], battle.edition.figures.soil.choke
    for side in SIDES:
        for unit in [one for one in listed if one.side == side][:MAX_ON_FIELD]:
            situation = _Situation(
                side == battle.side and (unit.on_guard or unit.points < battle.costs.forward),
                unit.number in spotted,
                fuses.get(unit.number),
                choke,
            )
            rows.append(_packed(_Subject(unit, battle.arsenal), situation))
    return b"\t".join(rows)


def unpack_dossiers(packed: bytes) -> dict[int, Dossier]:
    """By their units' numbers, in the order of the strips."""
    rows = (Dossier(*json.loads(row)) for row in packed.split(b"\t") if row)
    return {row.number: row._replace(lines=[Line(*line) for line in row.lines]) for row in rows}


@lru_cache(maxsize=64)  # an action is many looks, and changes few units
def _packed(subject: _Subject, situation: _Situation) -> bytes:
    dossier = _dossier(subject.unit, subject.arsenal, situation)
    return json.dumps(dossier, separators=(",", ":")).encode().ljust(_ROOM)


def _dossier(unit: Unit, arsenal: ArsenalPlan, situation: _Situation) -> Dossier:
    tank = unit.tank
    weapons = tank.weapons(arsenal)
    plates = [tank.plate(part, arsenal) for part in PARTS]
    lines = [Line(_plain(one.name), _rounds(unit, one), ARMS) for one in weapons.values()]
    lines = lines or [Line("Unarmed", "", ALARM)]
    if worn := [plate for plate in plates if plate]:
        best = max(worn, key=lambda plate: plate.protection)
        lines.append(Line(_plain(best.name), f"x{worn.count(best)}", ARMOUR))
    perks = [Line(perk.value.capitalize(), "", _PERK) for perk in tank.perks if tank.has(perk)]
    lines += (*_states(unit, situation), *perks[::-1])
    lines += [Line("No armour", "", ARMOUR - 2)] * (not worn) + [Line(tank.rank_name)]
    return Dossier(
        unit.number,
        unit.side,
        unit.state,
        _plain(tank.name),
        tank.model.value,
        0 if unit.state is State.DEAD else max(tank.health, 1),
        unit.points,
        int(situation.is_done),
        int(unit.is_leaking and tank.leak > 0),
        int(unit.depth > 0),
        len(perks),
        [tank.condition(part) for part in PARTS],
        [_grade(plate.protection) if plate else 0 for plate in plates],
        [_drawing(weapons[mount]) if mount in weapons else "" for mount in range(2)],
        lines[:CARD_LINES],
    )


def _states(unit: Unit, situation: _Situation) -> Iterator[Line]:
    """The most pressing first, as there may be room for only one."""
    tank = unit.tank
    if unit.state is not State.FIGHTING:
        yield Line("Destroyed", "", ALARM) if unit.state is State.DEAD else Line("In reserve")
        return
    if unit.depth:
        yield Line("Buried", f"-{situation.choke}", ALARM)
    if situation.fuse is not None:
        yield Line("Live charge!", str(situation.fuse), ALARM)
    if unit.is_leaking and tank.leak:
        yield Line("Guard, leaks" if unit.on_guard else "Leaking", f"-{tank.leak}", ALARM)
    elif unit.on_guard:
        yield Line("On guard", str(unit.points), GOOD)
    if situation.is_spotted:
        yield Line("Spotted", "", ALARM)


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
