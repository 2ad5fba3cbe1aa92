"""A room's invite, for passing on."""

from collections.abc import Sequence

from atari_port.net.invite import Invite
from atari_port.ui.host import Dialog, Host
from atari_port.ui.input.controls import Control
from atari_port.ui.input.presses import Press, Stroke
from atari_port.video import Overlay
from atari_port.video.room import InviteCode

_CLOSING = (Control.FIRE, Control.PICK, Control.BACK, Control.NEXT)


def invite_code(host: Host, invite: Invite) -> InviteCode:
    return InviteCode(invite.link, host.settings.square_pixels)


def show_code(host: Host, invite: Invite) -> None:
    host.open(_LargeCode(host, invite))


class _LargeCode(Dialog):
    def __init__(self, host: Host, invite: Invite) -> None:
        self._host, self._invite = host, invite

    def press(self, press: Press) -> None:
        if press.stroke is Stroke.DOWN and press.control in _CLOSING:
            self._host.close()

    def overlays(self) -> Sequence[Overlay]:
        return (invite_code(self._host, self._invite),)
