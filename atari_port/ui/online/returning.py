"""Going back to a room from a mode's own menus."""

from atari_port.errors import ScorchError
from atari_port.net import membership
from atari_port.net.client.tickets import tickets
from atari_port.ui.flow import Flow
from atari_port.ui.host import Host
from atari_port.ui.online.doors import Doors
from atari_port.ui.online.room import Room


def go_back(host: Host, flow: Flow, key: str) -> None:
    try:
        ticket = next((each for each in tickets() if each.key == key), None)
        if ticket is None:
            raise ScorchError("The room has closed, or this machine has lost its ticket.")
        if ticket.hosting:  # only what opened it knows where it may listen
            Doors(host, flow).offer_to_host()
            host.tell(
                "Resume it here" + ", or by its own command" * host.platform.has_folders + "."
            )
        else:
            Room(
                host,
                flow,
                membership.join(ticket.room, membership.Guest(ticket.name, host.content)),
            )
    except OSError as error:
        raise ScorchError(f"The room's ticket cannot be used: {error}") from error
