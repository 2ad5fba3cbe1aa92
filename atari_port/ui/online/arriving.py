"""A window's way into the room that `scorch host` or `scorch join` has named."""

from atari_port.errors import ScorchError
from atari_port.net.membership import Membership
from atari_port.ui.flow import Flow
from atari_port.ui.host import Host
from atari_port.ui.online.names import with_name
from atari_port.ui.online.room import Room
from atari_port.ui.online.usual import change, recall


def arrive(host: Host, flow: Flow, membership: Membership) -> None:
    ticket = membership.held.ticket

    def enter(name: str) -> None:
        ticket.name = name
        try:
            membership.held.save()
        except ScorchError as error:
            host.warn(str(error))
        Room(host, flow, membership)
        flow.welcome()  # over the lobby, so that the friends need not wait for it

    if not ticket.name:
        flow.show_title()
        flow.welcome(lambda: with_name(host, enter, on_cancel=membership.suspend))
        return
    if not recall().name:
        change(host, name=ticket.name)
    enter(ticket.name)
