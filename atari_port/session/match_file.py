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


def match_from_json(
    match: Field, *, needs_seed: bool = False, edition: int | None = None
) -> tuple[Mode[Any, Any], Any]:
    """The mode and the set-up. The edition is the one given, the match's own, or the newest."""
    version, named = match.peek("version"), match.peek("mode")
    if version and version.integer(1, _LARGEST_VERSION) > FORMAT_VERSION:
        version.fail(f"this Scorch reads match files up to version {FORMAT_VERSION}; update it")
    mode = mode_named(named.choice({name: name for name in MODES}) if named else DEFAULT_MODE)
    if edition is None and (asked := match.peek("edition")):
        edition, match = asked.integer(1, _LARGEST_VERSION), match.without("edition")
        if edition not in mode.editions:
            match.fail(mode.lacks(edition))
    mode = mode.in_edition(edition or mode.edition)
    return mode, mode.read_setup(match, needs_seed=needs_seed)


def match_to_json(mode: Mode[Any, Any], setup: Any) -> dict[str, object]:
    """The default mode goes unnamed, so that a Scorch which knows no other can read it.

    The edition is left out, since replays and the protocol carry it as `rules`.
    """
    named = {} if mode.name == DEFAULT_MODE else {"mode": mode.name}
    return {"version": FORMAT_VERSION, **named, **mode.write_setup(setup)}
