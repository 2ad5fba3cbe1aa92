"""Match files: a mode and its set-up, as JSON. See docs/match-files.md."""

from pathlib import Path
from typing import Any

from atari_port.files.json_input import Field, read_json
from atari_port.session.mode import Mode
from atari_port.session.modes import DEFAULT_MODE, MODES, mode_named

FORMAT_VERSION = 1
_LARGEST_VERSION = 2**64 - 1


def read_match(path: Path) -> tuple[Mode[Any, Any], Any]:
    return match_from_json(read_json(path))


def match_from_json(match: Field, *, needs_seed: bool = False) -> tuple[Mode[Any, Any], Any]:
    """The mode and the set-up."""
    version, named = match.peek("version"), match.peek("mode")
    if version and version.integer(1, _LARGEST_VERSION) > FORMAT_VERSION:
        version.fail(f"this Scorch reads match files up to version {FORMAT_VERSION}; update it")
    mode = mode_named(named.choice({name: name for name in MODES}) if named else DEFAULT_MODE)
    return mode, mode.read_setup(match, needs_seed=needs_seed)


def match_to_json(mode: Mode[Any, Any], setup: Any) -> dict[str, object]:
    """The default mode goes unnamed, so that a Scorch which knows no other can read it."""
    named = {} if mode.name == DEFAULT_MODE else {"mode": mode.name}
    return {"version": FORMAT_VERSION, **named, **mode.write_setup(setup)}
