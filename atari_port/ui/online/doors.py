"""Host and Join, from the title."""

from atari_port.net.invite import Invite
from atari_port.ui.flow import Flow
from atari_port.ui.host import Host
from atari_port.ui.online.hosting import HostMenu
from atari_port.ui.online.joining import Entrance, JoinMenu


class Doors:
    def __init__(self, host: Host, flow: Flow) -> None:
        self._host, self._flow = host, flow

    def offer_to_host(self) -> None:
        self._host.open(HostMenu(self._host, self._flow))

    def offer_to_join(self) -> None:
        self._host.open(JoinMenu(self._host, self._flow))

    def follow(self, invite: Invite) -> None:
        Entrance(self._host, self._flow).follow(invite)

    def paste(self, text: str) -> None:
        Entrance(self._host, self._flow).take(text)
