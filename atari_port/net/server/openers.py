"""Who may open a room: they need the server's key if it has one, and each address has a share."""

import hashlib
import hmac
from collections.abc import Container

from atari_port.errors import ScorchError
from atari_port.net import abilities, limits
from atari_port.net.limits import Allowance
from atari_port.net.messages import KEY_REVISION, Hello
from atari_port.net.server.callers import UNKNOWN, Caller

_FORGIVEN_SECONDS = limits.WRONG_KEYS * limits.WRONG_KEY_SECONDS


class KeyNeededError(ScorchError):
    """Only a client that can give a key is refused with this."""


class Openers:
    def __init__(self, key: str = "") -> None:
        self._digest = _digest(key) if key else None
        self._guessers: dict[Caller, tuple[float, Allowance]] = {}  # the latest wrong guess last
        self._rooms: dict[str, Caller] = {}

    def require_key(self, hello: Hello, caller: Caller, now: float) -> None:
        if self._digest is None:
            return
        if abilities.revision_in(hello.rules) < KEY_REVISION:
            raise ScorchError(
                "this server needs a key to open a room, and your Scorch is too old to give one; "
                "update it, or join a room by its invite"
            )
        if not hello.room_key:
            raise KeyNeededError("this server needs a key to open a room")
        caller, guesses = self._guesses_of(caller, now)
        if not guesses.has(now):  # even for the right key, or guessing could go on
            raise KeyNeededError("too many wrong keys have been tried; wait a minute")
        if not hmac.compare_digest(_digest(hello.room_key), self._digest):
            guesses.take(now)
            self._guessers.pop(caller, None)
            self._guessers[caller] = now, guesses
            raise KeyNeededError("that is not this server's key")

    def count_room(self, key: str, caller: Caller, existing: Container[str]) -> None:
        """It counts for as long as it is among the `existing`."""
        if caller.is_local:
            return
        self._rooms = {room: opener for room, opener in self._rooms.items() if room in existing}
        if sum(opener == caller for opener in self._rooms.values()) >= limits.ROOMS_EACH:
            raise ScorchError(
                f"your address already has {limits.ROOMS_EACH} rooms on this server, open or "
                "adjourned; close one first"
            )
        self._rooms[key] = caller

    def _guesses_of(self, caller: Caller, now: float) -> tuple[Caller, Allowance]:
        """Past so many addresses, the rest share one allowance, since none may be forgotten."""
        guessers = self._guessers
        while guessers and now - guessers[oldest := next(iter(guessers))][0] > _FORGIVEN_SECONDS:
            del guessers[oldest]
        if caller not in guessers and len(guessers) >= limits.GUESSERS:
            caller = UNKNOWN
        fresh = Allowance(1 / limits.WRONG_KEY_SECONDS, limits.WRONG_KEYS)
        return caller, guessers[caller][1] if caller in guessers else fresh


def _digest(key: str) -> bytes:
    """So that the comparison does not give the key's length away either."""
    return hashlib.sha256(key.encode()).digest()
