"""Windows in one room, with no sockets: each frame carries all that is on the wires."""

from functools import partial

from ui_desk import Desk

from atari_port.content import built_in
from atari_port.net.client.client import Client
from atari_port.net.client.tickets import Ticket, issue
from atari_port.net.membership import Membership
from atari_port.ui.online.room import Room


class Wired:
    def __init__(self, network, client, _url):
        network.connect(client)
        self.turn = self.close = network.settle


class LobbyDesk(Desk):
    """Its `choose` also knows the lobby, where a seat's line starts with its number."""

    @property
    def _menu(self):
        is_lobby = not self.box and hasattr(self.page, "seats")
        return (
            (*(f"{n + 1} " for n in range(len(self.page.seats))), *self.page.menu)
            if is_lobby
            else super()._menu
        )


class OnlineDesk(LobbyDesk):
    """The others' frames pass along with its own."""

    def __init__(self, network, name, ticket=None, **how):
        super().__init__()
        self.network, held = network, issue(ticket or Ticket(network.invite, name))
        self.client = Client(held.ticket, [built_in()], clock=network.clock, **how)
        self.host.platform.link = partial(Wired, network)
        self.room = Room(self.host, self.app.flow, Membership(self.client, "", held))
        self.company = vars(network).setdefault("desks", [])
        self.company.append(self)
        self.wait(2)

    def wait(self, frames=1):
        for _ in range(frames):
            self.network.wait(0.02)
            for desk in self.company:
                Desk.wait(desk)

    @property
    def live(self):
        return self.app.flow.live

    @property
    def status(self):
        return self.room.bars()[0].status
