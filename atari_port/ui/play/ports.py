"""Whose pad may act, when several people with pads share the window."""

from typing import Any

from atari_port.ui.host import Host
from atari_port.ui.input.controls import Control
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.play.live_game import LiveGame


def ignored_ports(host: Host, live: LiveGame[Any]) -> set[int]:
    """The other people's ports, if whoever decides has a pad. A spare pad works for anybody."""
    deciding = _deciding_ports(live)
    if not any(map(host.presses.has_pad, deciding)):
        return set()
    return set(live.ports(live.game).values()) - set(deciding)


def turns_away(host: Host, live: LiveGame[Any], press: Press) -> bool:
    """pyxel does not tell when a pad goes, so another can claim its port by a long press."""
    if press.port is None or press.port not in ignored_ports(host, live):
        return False
    if (press.control, press.stroke) == (Control.FIRE, Stroke.LONG):
        host.presses.move_pad(press.port, _deciding_ports(live)[0])
    else:
        host.warn("It is another joystick's turn. To take its place, hold your button.")
    return True


def _deciding_ports(live: LiveGame[Any]) -> list[int]:
    ports = live.ports(live.game)
    return [ports[seat] for seat in live.game.deciders if seat in ports]
