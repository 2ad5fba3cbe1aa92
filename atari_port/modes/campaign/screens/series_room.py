"""A series in a room: its lines in the lobby, and the shopping on its way to the server."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, Self

from atari_port.errors import ScorchError
from atari_port.files.records import write_record
from atari_port.kit.screens.progress import ProgressScreens
from atari_port.modes.campaign.rules.series import Series
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.screens import series_words
from atari_port.modes.campaign.screens.ledger_page import Line
from atari_port.modes.campaign.screens.series_office import SeriesOffice, Table
from atari_port.modes.campaign.storage.room_series import series_in
from atari_port.modes.campaign.storage.series_store import Finished, SeriesStore
from atari_port.net import messages
from atari_port.net.client.client import Client
from atari_port.session.series import SeriesState, series_rules
from atari_port.ui.host import FRAME_RATE, Callback, Entry, Service
from atari_port.ui.online.series import terms_form
from atari_port.ui.widgets.notice import Notice

Screens = ProgressScreens[Any, Any, Any]


def series_entries(screens: Screens, client: Client, back: Callback) -> Iterator[Entry]:
    host, rules = screens.host, series_rules(client.online)
    table = RoomTable.of(screens, client)
    if table and not table.series.is_over:
        if table.sides:
            money = sum(table.series.friends[side].squad.money for side in table.sides)
            about = f"The computer spends your ${money:,}"
            yield Entry("Quartermaster", table.outfit_at_once, about)
        if table.sides or client.is_owner:
            about = "Hire, shop and repair, or give up"
            yield Entry("The series, shop", partial(table.open_office, back), about)
        return
    if table:
        yield Entry("The series' result", table.show_result, series_words.verdict(table.series))
    if rules and client.is_owner:
        about = "Equal budgets, and a shop between"
        yield Entry("Play a series", lambda: host.open(terms_form(host, client, rules)), about)


class RoomTable(Table, Service):
    """It lasts as long as the room, so that shopping outlives a cut and no result is missed."""

    def __init__(self, screens: Screens, client: Client) -> None:
        self._screens, self._host, self._client = screens, screens.host, client
        self._state: SeriesState | None = None
        self._unconfirmed: dict[int, Squad] = {}
        self._sent: dict[int, Squad] = {}
        self._rest = 0  # frames, so that a spree is not sent purchase by purchase
        self._noted: int | None = None  # the id of the series whose result is known here
        self._office: tuple[SeriesOffice, Callback] | None = None

    @classmethod
    def of(cls, screens: Screens, client: Client) -> Self | None:
        """None if the room has no series."""
        if not (client.roster and client.roster.series):
            return None
        services = screens.host.services
        own = (each for each in services if isinstance(each, cls) and each._client is client)
        if not (table := next(own, None)):
            services.append(table := cls(screens, client))
        table._follow()
        return table if table._state else None

    def tick(self) -> None:
        room = self._screens.flow.room
        if not room or room.client is not self._client:
            self._host.services.remove(self)
            return
        self._follow()
        self._rest -= 1
        if not self._client.connected:
            self._sent.clear()
        elif self._rest <= 0:
            self._send()
        is_on = self._state and not self._state.is_over
        if self._office and self._host.stage is self._office[0] and not is_on:
            self._office[1]()
        if self._state and self._state.is_over and self._noted != self.series.id:
            self.note_result(self.series)
            if self.series.given_up is not None:  # or else its last battle shows it
                self.show_result()

    def keep(self, side: int, squad: Squad) -> None:
        self.series = self.series.shopped(side, squad)
        self._unconfirmed[side] = self.series.friends[side].squad

    def give_up(self, side: int) -> None:
        self._ask(messages.Concede(side))

    def last_lines(self, office: SeriesOffice) -> Sequence[Line]:
        about = "Before its first battle, or while your rival is out. It then has no result."
        call_off = office.asking("Call it off?", partial(self._ask, messages.Series(None)))
        return [Line("Call the series off", call_off, about)] * self._client.is_owner

    def outfit_at_once(self) -> None:
        self.outfit(self.sides)
        self._send()
        self._host.tell("The quartermaster has done the shopping.")

    def open_office(self, back: Callback) -> None:
        def done() -> None:
            self._send()
            back()

        self._client.request(messages.Ready(False))
        self._office = SeriesOffice(self._screens, self, done), done
        self._office[0].show()

    def note_result(self, series: Series) -> None:
        """Each player's own machine keeps the record."""
        if series.is_over and self._noted != series.id:
            self._noted = series.id
            try:
                SeriesStore(self._host.warn).enter([Finished.of(series)] if self.sides else [])
            except ScorchError as error:
                self._host.warn(f"The series could not be recorded. {error}")

    def show_result(self) -> None:
        lines = series_words.result_lines(self.series, SeriesStore(self._host.warn).record())
        self._host.open(Notice(self._host, series_words.verdict(self.series), lines))

    def _ask(self, request: object) -> None:
        if not self._client.connected:
            raise ScorchError("That needs the connection, which is down")
        self._client.request(request)

    def _send(self) -> None:
        for side, squad in self._unconfirmed.items():
            if self._client.connected and self._sent.get(side) != squad:
                self._client.request(messages.Bring(side, {"squad": write_record(squad)}))
                self._sent[side], self._rest = squad, FRAME_RATE

    def _follow(self) -> None:
        """The server's series, with the shopping that has not reached it yet."""
        roster = self._client.roster
        if not roster:
            return
        players = enumerate(roster.series_players)
        self.sides = [side for side, member in players if member == self._client.member]
        if roster.series == self._state:
            return
        before, self._state = self._state and self.series, None
        try:
            series = series_in(roster.series) if roster.series else None
        except ScorchError as error:
            self._client.end(str(error))
            return
        if not series or not before or series.is_over or _place(before) != _place(series):
            self._unconfirmed.clear()
            self._sent.clear()
        if series:
            self._state, self.series = roster.series, series
            for side, squad in list(self._unconfirmed.items()):
                if series.friends[side].squad == squad == self._sent.get(side):
                    del self._unconfirmed[side], self._sent[side]
                else:
                    self.keep(side, squad)


def _place(series: Series) -> tuple[int, int]:
    return series.id, len(series.results)
