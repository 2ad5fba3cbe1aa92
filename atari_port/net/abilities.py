"""What a client can play and understand, as its hello says it.

The first release refuses any new member of a hello, but takes any key in its `rules`. It reads
the one that is a mode's name, and demands 1.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from atari_port.net.messages import REVISION
from atari_port.session import MODES, Mode, mode_named

_REVISION = "protocol.revision"


def own(only: Mapping[str, int]) -> dict[str, int]:
    """`only` names the one edition that will do, for the modes in which a match file chose it."""
    rules = {_REVISION: REVISION}
    for name in MODES:
        editions = [only[name]] if name in only else mode_named(name).editions
        rules |= {name: editions[0], _newest(name): editions[-1]}
    return rules


def editions_in(rules: Mapping[str, int], mode: str) -> range:
    if mode not in rules:
        return range(0)
    return range(rules[mode], rules.get(_newest(mode), rules[mode]) + 1)


def of_known_modes(rules: Mapping[str, int]) -> dict[str, int]:
    return {key: rules[key] for name in MODES for key in (name, _newest(name)) if key in rules}


def shared_editions(mode: Mode[Any, Any], others: Sequence[range]) -> list[int]:
    """Ours that all the others have too, oldest first."""
    return [edition for edition in mode.editions if all(edition in has for has in others)]


def revision_in(rules: Mapping[str, int]) -> int:
    return max(rules.get(_REVISION, 1), 1)


def _newest(mode: str) -> str:
    return f"{mode}.newest"
