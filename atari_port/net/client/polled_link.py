"""A link over a socket that is looked at once a frame, such as a web page's.

Such a socket gives no reason for a failure and shows no pings, and the program around it may be
stopped for minutes without a word.
"""

import math
import time
from collections.abc import Callable, Iterable
from typing import Literal, Protocol

from atari_port.errors import ScorchError
from atari_port.net import limits
from atari_port.net.client.advice import Missing
from atari_port.net.client.client import Client
from atari_port.net.client.pacing import CUT, Retries, Throttle, Trouble
from atari_port.net.messages import Ping
from atari_port.net.shapes import is_understood

_ASLEEP_SECONDS = 5  # between two turns
_NO_ANSWER = Trouble("it does not answer, or does not admit this page", missing=Missing.ANSWER)


class Socket(Protocol):
    """One connection at a time. No call waits."""

    @property
    def state(self) -> Literal["opening", "open", "closed"]: ...

    def open(self, url: str) -> None:
        """It raises a ScorchError if it can never open that URL."""

    def send(self, text: str) -> None: ...

    def take(self) -> Iterable[str]:
        """What has arrived since the last call, even if the connection has closed since."""

    def close(self) -> None:
        """What has been sent still goes out. Nothing more of this connection is to be taken."""


class PolledLink:
    def __init__(
        self, client: Client, url: str, socket: Socket, clock: Callable[[], float] = time.time
    ) -> None:
        """The clock is the wall's, since a monotonic one may stop while a phone sleeps."""
        self._client, self._url, self._socket, self._clock = client, url, socket, clock
        self._last_turn = clock()
        self._now = 0.0  # seconds awake, so that sleep uses up no patience
        self._has_slept = False
        self._retries = Retries(client, url, self._now)
        self._next_try = 0.0
        self._line: _Line | None = None

    def turn(self) -> None:
        """Send and receive what can be without waiting."""
        is_awake = self._keep_time()
        if self._line and (trouble := self._line.carry(self._now)):
            self._hang_up(trouble)
        if self._has_slept and is_awake:
            # The socket may be dead, and what waited in it is stale, its countdowns too.
            self._has_slept = False
            if self._line:
                self._hang_up(CUT)
            self._client.skip_what_is_missed()
            self._next_try = self._now
        if not (self._line or self._client.ended) and self._now >= self._next_try:
            self._dial()

    def close(self) -> None:
        """A client that is leaving says so first."""
        if self._line:
            self._line.carry(self._now)
            self._socket.close()
        self._line, self._next_try = None, math.inf

    def _keep_time(self) -> bool:
        """Whether turns come at their usual rate. A hidden page may get one a minute."""
        before, self._last_turn = self._last_turn, self._clock()
        gap = max(0, self._last_turn - before)
        is_awake = gap < _ASLEEP_SECONDS
        self._now += gap if is_awake else 0
        self._has_slept |= not is_awake
        return is_awake

    def _dial(self) -> None:
        try:
            self._socket.open(self._url)
        except ScorchError as error:
            self._client.end(f"cannot reach {self._url}: {error}")
        else:
            self._line = _Line(self._client, self._socket, self._now)

    def _hang_up(self, trouble: Trouble) -> None:
        self._socket.close()
        self._line, self._next_try = None, self._now + self._retries.after(trouble, self._now)


class _Line:
    """One connection."""

    def __init__(self, client: Client, socket: Socket, now: float) -> None:
        self._client, self._socket = client, socket
        self._has_greeted = self._has_pinged = False
        self._heard = now
        self._throttle = Throttle()
        self._unsent: str | None = None
        self._next_send = now

    def carry(self, now: float) -> Trouble | None:
        """Why it is of no more use, if it is not."""
        client, socket = self._client, self._socket
        if not self._has_greeted:
            if socket.state != "open":
                is_late = now - self._heard > limits.HELLO_SECONDS
                return _NO_ANSWER if is_late or socket.state == "closed" or client.ended else None
            client.must_rebuild()
            socket.send(client.hello())
            self._has_greeted, self._heard = True, now
        for text in socket.take():
            self._heard, self._has_pinged = now, False
            if not client.ended:
                client.receive(text)
        if client.ended or client.must_rebuild() or socket.state != "open" or self._is_dead(now):
            return CUT
        self._speak(now)
        return None

    def _is_dead(self, now: float) -> bool:
        client, silence = self._client, now - self._heard
        if client.connected and not is_understood(Ping(), client.revision):
            return False
        if silence > limits.PING_SECONDS and not self._has_pinged:
            self._has_pinged = True
            client.request(Ping())
        return silence > limits.PING_SECONDS + limits.PONG_SECONDS

    def _speak(self, now: float) -> None:
        while now >= self._next_send and (text := self._unsent or self._client.outgoing()):
            if delay := self._throttle.delay(text, now):
                self._unsent, self._next_send = text, now + delay
            else:
                self._unsent = None
                self._socket.send(text)
