"""Ties the battle in the window to the stored squads that fight in it."""

from atari_port.errors import ScorchError
from atari_port.modes.campaign.battle import Battle
from atari_port.modes.campaign.store import SquadStore
from atari_port.ui.host import Host
from atari_port.ui.live_game import LiveGame


class Paymaster:
    def __init__(self, host: Host, live: LiveGame[Battle]) -> None:
        self._host, self._live = host, live
        self._store = SquadStore(host.warn)
        self._has_sent = self._has_paid = False
        self.sides: tuple[int, ...] = ()  # that it has paid

    def attend(self) -> None:
        """Call it before each step, so that a saved battle is unfinished until it has been paid."""
        battle, session = self._live.game, self._live.session
        try:
            if session.history and not self._has_sent:  # one that was only looked at binds nobody
                self._has_sent = True
                self._store.send_out(battle.setup, sorted(session.seats))  # online, only our own
                self._live.save()
            if battle.verdict and not self._has_paid:
                self._has_paid = True
                self.sides = tuple(self._store.pay(battle))
        except ScorchError as error:
            self._host.warn(f"The squad could not be saved. {error}")
