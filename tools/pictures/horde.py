"""Horde. The computer plays the waves that lead up to each scene."""

from typing import Any

from atari_port.files.memory import Memory
from atari_port.kit.rules.orders import TAKE_SEAT, Order
from atari_port.modes.horde.mode import HORDE
from atari_port.modes.horde.rules.phase import Phase
from atari_port.modes.horde.storage.progress import HordeProgress
from atari_port.session import Session
from atari_port.terminal import warn
from atari_port.video import View
from tools.pictures.desks import Desk, playing, session_for
from tools.pictures.studio import film, still

_TEAM = {"Ann": "soldier", "Bob": "pyro", "Cy": "heavy", "Di": "engineer"}


def _mission(place: str) -> Session[Any]:
    players = [{"level": "cyborg", "name": name, "class": role} for name, role in _TEAM.items()]
    return session_for({"mode": "horde", "seed": 1, "options": {"map": place}, "players": players})


def _taken_over(session: Session[Any]) -> Desk:
    session.give(Order(TAKE_SEAT, 0))
    Memory(HORDE.name, HordeProgress, warn).update(lambda _: HordeProgress(has_played=True))
    desk = playing(session)
    desk.until(lambda: desk.host.stage.tank)
    desk.hands_off()
    return desk


@film("horde", "--turns 30")
def in_the_quarry() -> Session[Any]:
    session = _mission("quarry")
    next(game for game in session.steps() if game.wave == 5)
    return session


@still("horde-briefing")
def before_a_wave() -> Desk:
    session = _mission("saddle")
    next(game for game in session.steps() if game.wave == 3)
    return _taken_over(session)


@still("horde-160x192")
def aiming() -> Desk:
    session = _mission("quarry")
    volleys = (game for game in session.steps() if game.phase is Phase.AIM)
    next(game for game in volleys if len(game.arena.robots) >= 9)
    desk = _taken_over(session)
    desk.settings.view = View.SMALL
    return desk
