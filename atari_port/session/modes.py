"""The table of all modes, and where each keeps the parts that are asked for.

A part is loaded when it is first needed, so a server loads no screens.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Literal

from atari_port.session.mode import Mode

# Each mode's package, by the name that files give the mode.
MODES = {
    "classic": "atari_port.modes.classic",
    "campaign": "atari_port.modes.campaign",
    "horde": "atari_port.modes.horde",
    "siege": "atari_port.modes.siege",
    "sums": "atari_port.modes.sums",
}
DEFAULT_MODE = "classic"

Part = Literal["Report", "Online", "Pictures", "Screens", "Drawers"]
_MODULES: dict[Part, str] = {
    "Report": "report",
    "Online": "online",
    "Pictures": "pictures.main",
    "Screens": "screens.main",
    "Drawers": "storage.drawers",
}


def mode_named(name: str = DEFAULT_MODE) -> Mode[Any, Any]:
    """In its newest edition. Horde's is found as `HORDE`, in its `mode.py`."""
    mode: Mode[Any, Any] = _found(MODES[name], name)
    return mode.in_edition(mode.editions[-1])


@cache
def _found(package: str, name: str) -> Any:
    """Lists of replays ask thousands of times."""
    return getattr(import_module(f"{package}.mode"), name.upper())


def has_part(name: str, part: Part) -> bool:
    package = f"{MODES[name]}.{_MODULES[part].partition('.')[0]}"
    return bool(find_spec(package) and find_spec(f"{MODES[name]}.{_MODULES[part]}"))


def class_of_part(name: str, part: Part) -> Any:
    """Horde's report is the class `HordeReport`, in its `report.py`."""
    return getattr(import_module(f"{MODES[name]}.{_MODULES[part]}"), name.capitalize() + part)
