"""What every link keeps to: when it tries again, for how long, and how fast it sends."""

import random
from typing import NamedTuple

from atari_port.net import limits
from atari_port.net.client.advice import Missing, what_to_check
from atari_port.net.client.client import Client
from atari_port.net.limits import Allowance

# Of trying for a server that has not let us in yet: if none is there, if it cuts us off, and else.
ABSENT_SECONDS, _CUT_SECONDS, FIRST_SECONDS = 3, 60, 15
_SOONEST_RETRY, _LATEST_RETRY = 0.05, 2.0


class Trouble(NamedTuple):
    text: str
    is_absence: bool = False  # the server is not running
    is_mistake: bool = False  # the URL is wrong
    missing: Missing | None = None  # if no server has said anything


CUT = Trouble("the connection was cut")


class Retries:
    def __init__(self, client: Client, url: str, now: float) -> None:
        self._client, self._url = client, url
        self._pause, self._since = _SOONEST_RETRY, now

    def after(self, trouble: Trouble, now: float) -> float:
        """Tell the client, and end it if patience has run out. Returns the seconds to wait."""
        client = self._client
        if client.connected:
            self._pause, self._since = _SOONEST_RETRY, now
        client.cut_off(trouble.text)
        if now - self._since >= self._patience(trouble):
            advice = f". {what_to_check(self._url, trouble.missing)}" if trouble.missing else ""
            client.end(f"cannot reach {self._url}: {trouble.text}{advice}")
        pause, self._pause = self._pause, min(2 * self._pause, _LATEST_RETRY)
        return pause * random.uniform(0.5, 1)

    def _patience(self, trouble: Trouble) -> float:
        """For how many seconds it keeps trying."""
        if self._client.leaving:
            return 0 if trouble.is_absence else FIRST_SECONDS
        if self._client.member is not None:
            return limits.DESERTED_SECONDS
        if trouble.is_mistake:
            return 0
        if trouble.is_absence:
            return ABSENT_SECONDS
        return _CUT_SECONDS if trouble == CUT else FIRST_SECONDS


class Throttle:
    """Half the rate that the server allows a connection, since a slow network bunches messages."""

    def __init__(self) -> None:
        self._count = Allowance(limits.MESSAGES_A_SECOND / 2, limits.MESSAGE_BURST / 2)
        self._size = Allowance(limits.BYTES_A_SECOND / 2, limits.BYTE_BURST / 2)

    def delay(self, text: str, now: float) -> float:
        """Seconds to wait before asking again. With 0, the text counts as sent."""
        if not self._count.take(now):
            return 1 / self._count.rate
        return 0 if self._size.take(now, len(text)) else len(text) / self._size.rate
