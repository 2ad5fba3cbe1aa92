"""Ties the battle in the window to the stored squads that fight in it."""

from dataclasses import replace

from atari_port.errors import ScorchError
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.setup import SIDES
from atari_port.modes.campaign.storage.postings import Posting
from atari_port.modes.campaign.storage.stakes import why_friendly
from atari_port.modes.campaign.storage.store import SquadStore
from atari_port.ui.host import Host
from atari_port.ui.play.live_game import LiveGame

_COPY = "this is only a copy of the battle"


class Paymaster:
    def __init__(self, host: Host, live: LiveGame[Battle]) -> None:
        self._host, self._live = host, live
        self.room = ""  # as in a Posting
        self._store = SquadStore(host.warn)
        self._setup = live.game.setup
        # A fork has a past. After a room's battle, our seat may no longer be our side.
        self._may_send = not (live.game.verdict if live.is_shared else live.session.history)
        self._has_begun = self._has_sent = self._has_paid = False
        self.sides: tuple[int, ...] = ()  # that it has paid
        self.is_sparring = False  # both sides were led or stored at this machine
        self.why_unpaid = ""

    def attend(self) -> None:
        """Call it before each step, so that a saved battle is unfinished until it has been paid."""
        try:
            if not self._has_begun:
                self._has_begun = True
                self._weigh_stakes()
            if self._live.session.history and not self._has_sent:  # looking binds nobody
                self._has_sent = True
                self._send_out()
            if self._live.game.verdict and not self._has_paid:
                self._has_paid = True
                self._pay()
        except ScorchError as error:
            self._host.warn(f"The squad could not be saved. {error}")

    @property
    def _led_here(self) -> list[int]:
        return sorted(self._live.session.seats)  # online, only our own

    def _weigh_stakes(self) -> None:
        if away := self._store.sides_away(self._setup):
            self.why_unpaid = "" if self._is_the_real_one else _COPY
        elif stored := self._store.sides_at_home(self._setup, self._led_here):
            self.why_unpaid = why_friendly(
                self._live.game.edition, self._setup, self._led_here, stored
            )
        if self.why_unpaid:
            self._host.tell(f"A friendly: {self.why_unpaid}.")
        elif self._live.is_shared:
            for ticket in map(self._setup.ticket, away):
                if (posting := self._store.postings.read(ticket)) and posting.was_sought:
                    self._store.postings.write(ticket, replace(posting, was_sought=False))

    def _send_out(self) -> None:
        if not self.why_unpaid:
            self._weigh_stakes()  # another window may have disbanded the rival by now
        if self._may_send and not self.why_unpaid:
            game = "" if self._live.is_shared else self._live.saved_as
            self._store.send_out(self._setup, self._led_here, Posting(game, self.room))
        self._live.save()

    def _pay(self) -> None:
        if not self._live.is_shared:
            self._live.save()  # which finds out whether another window has played on
        away = self._store.sides_away(self._setup)
        if away and not self._is_the_real_one:
            self.why_unpaid = _COPY
        elif away:
            known = (self._store.postings.read(ticket) for ticket in self._setup.tickets)
            self.is_sparring = len(away) == len(SIDES) or all(known)
            self.sides = tuple(self._store.pay(self._live.game, is_sparring=self.is_sparring))

    @property
    def _is_the_real_one(self) -> bool:
        return self._live.is_shared or self._store.can_be_paid_by(
            self._live.game, self._live.saved_as
        )
