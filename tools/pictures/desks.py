"""The tests' desks, which work the real App with no window, and the ways to a game on one."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from atari_port.content import built_in
from atari_port.files.json_input import Field
from atari_port.replay.saves import Save
from atari_port.session import Session
from atari_port.session.match_file import match_from_json
from atari_port.ui.settings.values import LIVELY_COLOURS

# They import each other by their bare names, as pytest lets them.
sys.path.append(str(Path(__file__).parents[2] / "rom_tests" / "ui"))

from campaign_desk import Player as CampaignDesk  # type: ignore[import-not-found]
from online_desks import OnlineDesk  # type: ignore[import-not-found]
from ui_desk import Desk  # type: ignore[import-not-found]

__all__ = [
    "CampaignDesk",
    "Desk",
    "OnlineDesk",
    "at",
    "playing",
    "session_for",
    "welcomed",
]


def welcomed(desk: Desk, *, aids: bool = True) -> Desk:
    """With the colours that the first start offers."""
    desk.settings.colours = LIVELY_COLOURS
    desk.settings.switch_aids(aids)
    return desk


def at(*lines: str) -> Desk:
    """Where those lines of the menus lead, from the title."""
    desk = welcomed(Desk())
    for line in lines:
        desk.choose(line)
    return desk


def session_for(match: Mapping[str, object]) -> Session[Any]:
    """`match` is as in a match file."""
    return Session(*match_from_json(Field(match, "the scene")), built_in())


def playing(session: Session[Any], *, aids: bool = True) -> Desk:
    return welcomed(Desk(Save(session)), aids=aids)
