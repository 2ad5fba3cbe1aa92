"""A map or an arsenal as text that is pleasant to edit: JSON, with a line for each thing."""

import json
from dataclasses import fields
from typing import Any

from atari_port.files.records import write_record
from atari_port.plans.arsenals import WEAPON_FIGURES, ArsenalPlan, WeaponPlan
from atari_port.plans.maps import MapPlan

VERSION = 2  # the newest that is read
_HEIGHTS_IN_A_LINE = 16


def version_of(plan: MapPlan | ArsenalPlan) -> int:
    """The oldest that can hold it, so that as many releases as possible can read it."""
    return 2 if isinstance(plan, MapPlan) and plan.scenery else 1


def format_plan(plan: MapPlan | ArsenalPlan) -> bytes:
    members = {"version": version_of(plan), **write_record(plan)}
    if isinstance(plan, ArsenalPlan):
        members["weapons"] = [_without_idle_figures(weapon) for weapon in plan.weapons]
    lines = ",\n".join(f'  "{name}": {_format(value)}' for name, value in members.items())
    return f"{{\n{lines}\n}}\n".encode()


def _without_idle_figures(weapon: WeaponPlan) -> dict[str, Any]:
    """A blade, for one, has no use for a clip."""
    counted = ("pack", *WEAPON_FIGURES[weapon.kind])
    written = write_record(weapon)
    return {
        member.name: written[member.name]
        for member in fields(weapon)
        if member.name in counted or written[member.name] != member.default
    }


def _format(value: Any) -> str:
    if not (value and isinstance(value, list)):
        return json.dumps(value, ensure_ascii=False)
    step = _HEIGHTS_IN_A_LINE if isinstance(value[0], int) else 1
    rows = (", ".join(map(_format, value[at : at + step])) for at in range(0, len(value), step))
    return "[\n    " + ",\n    ".join(rows) + "\n  ]"
