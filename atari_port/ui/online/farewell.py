"""The box that says why a room is lost, or until when it is adjourned."""

from dataclasses import replace

from atari_port.net.client.tickets import Ticket
from atari_port.ui.host import Callback, Entry, Host
from atari_port.ui.thumbs import Thumbs
from atari_port.ui.widgets.menu import Menu
from atari_port.video import Box, literal


class Farewell(Menu):
    def __init__(
        self, host: Host, reason: str, on_done: Callback, ticket: Ticket | None = None
    ) -> None:
        title = "Not in the room"
        if ticket and ticket.is_adjourned and reason.lower().startswith("adjourned"):
            title, menu = "Adjourned", "Host" if ticket.hosting else "Join"
            reason = f"All is kept until {ticket.last_day}. To go on, choose Play online and {menu}"
            reason += "." if ticket.hosting else ", or use the same invite."
        elif ticket and ticket.is_adjourned and not ticket.hosting:
            title = "The room is not open"
            waits = f"Your seat waits until {ticket.last_day}"
            reason = f"{waits}. Has its host resumed it? {reason}"
        super().__init__(host, title, (Entry("Back to the title", on_done),))
        self._reason = reason

    def box(self) -> Box:
        return replace(super().box(), footer=literal(self._reason))

    def thumbs(self) -> Thumbs:
        thumbs = super().thumbs()
        return replace(thumbs, note=f"{thumbs.note}\n{literal(self._reason)}")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
