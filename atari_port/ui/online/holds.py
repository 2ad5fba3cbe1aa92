"""The boxes that stay over a game for as long as this window cannot play in it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from atari_port.net.client.client import Client
from atari_port.net.messages import Sit
from atari_port.ui.host import Entry, Host
from atari_port.ui.input.controls import Control
from atari_port.ui.input.presses import Press
from atari_port.ui.online import waiting
from atari_port.ui.online.game import OnlineGame
from atari_port.ui.online.owner import adjourn_entry, pause_entry
from atari_port.ui.widgets.menu import ListDialog
from atari_port.video import Box, Overlay, Place, literal


class Hold(ListDialog):
    """Only the server's word closes it."""

    def __init__(
        self, host: Host, client: Client, live: OnlineGame[Any], others: Sequence[Entry]
    ) -> None:
        super().__init__(host, "")
        self._client, self._live, self._others = client, live, others

    def press(self, press: Press) -> None:
        if press.control not in (Control.BACK, Control.NEXT):
            super().press(press)


class PausedBox(Hold):
    def box(self) -> Box:
        box = replace(super().box(), title=literal(waiting.pause(self._client)), footer="")
        return replace(box, place=Place.TOP)

    def overlays(self) -> Sequence[Overlay]:
        table = waiting.standings(self._client, self._live.game, is_brief=True)
        return (*[Box(table, place=Place.BOTTOM)] * bool(table), self.box())

    def _entries(self) -> Sequence[Entry]:
        host, client = self._host, self._client
        if not (client.is_owner and client.roster):
            return self._others
        return pause_entry(host, client, client.roster), adjourn_entry(host, client), *self._others


class StandInBox(Hold):
    def box(self) -> Box:
        return replace(super().box(), title="A stand-in is playing for you", place=Place.TOP)

    def _entries(self) -> Sequence[Entry]:
        return (Entry("I am back", self._come_back),)

    def _come_back(self) -> None:
        self._client.request(Sit(self._client.seats[0], "", "", {}))


def needed(client: Client) -> type[Hold] | None:
    roster = client.roster
    if not (roster and roster.playing) or client.ended:
        return None
    if roster.is_paused:
        return PausedBox
    return StandInBox if any(roster.seats[seat].has_stand_in for seat in client.seats) else None
