"""A room's invite, for passing on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from atari_port.errors import ScorchError
from atari_port.net.invite import Invite
from atari_port.net.membership import Membership
from atari_port.ui.host import Dialog, Entry, Host
from atari_port.ui.input.controls import Control
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.widgets.form import Dial, Form
from atari_port.video import Box, Overlay, literal
from atari_port.video.room import InviteCode

_CLOSING = (Control.FIRE, Control.PICK, Control.BACK, Control.NEXT)


class InviteMenu(Form):
    def __init__(self, host: Host, membership: Membership) -> None:
        super().__init__(host, "Invite friends", lambda: list(self._choices()))
        self._membership = membership

    def box(self) -> Box:
        invite, is_link = self._membership.invite, self._membership.client.has_site
        return replace(super().box(), footer=invite.grouped_link if is_link else invite.grouped)

    def _choices(self) -> Iterator[Entry | Dial]:
        host, membership = self._host, self._membership
        yield Entry("Copy the invite", partial(copy_invite, host, membership))
        if membership.client.has_site:
            yield Entry("QR code", partial(show_code, host, membership.invite))
        if len(membership.ways) > 1:
            names = {url: literal(name) for url, name in membership.ways.items()}
            yield Dial("Address", names, membership.invite.url, self._lead_with)
        yield Entry("Close", host.close)

    def _lead_with(self, url: str) -> None:
        try:
            self._membership.lead_with(url)
        except ScorchError as error:
            self._host.warn(str(error))


def copy_invite(host: Host, membership: Membership) -> None:
    try:
        host.platform.copy(membership.spelled(membership.invite))
    except ScorchError as error:
        host.tell(f"Not copied. {error}")
    else:
        host.tell("Copied. Paste it into a message to your friends.")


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
