"""How much a server takes, and how long it waits. docs/protocol.md lists the same figures."""

from dataclasses import dataclass, field

MESSAGE_BYTES = 256 * 1024
MESSAGE_DEPTH = 12
MESSAGES_A_SECOND, MESSAGE_BURST = 120, 1200
BYTES_A_SECOND, BYTE_BURST = 64 * 1024, 2 * 1024 * 1024
LINES_A_SECOND, LINE_BURST = 1, 5  # of chat
NAME_LETTERS = 16
CHAT_LETTERS = 120
WORD_LETTERS = 200
WORDS_AT_ONCE = 128
GAME_BYTES = 2 * 1024 * 1024  # of commands
SERIES_BYTES = 128 * 1024  # which every roster carries
UNSENT_BYTES = 4 * 1024 * 1024  # to one client

ROOMS = 500
ADJOURNED_ROOMS = 200  # besides those
SPECTATORS = 32
STRANGERS = 1024  # connections that have not said hello yet
KICKS = 256  # that a room remembers
SECRETS = 16  # that a room can be given after its first
REPLAYS = 1000  # that a server keeps
SITE_FILES, SITE_BYTES = 1000, 64 * 1024 * 1024
DOWNLOADS = 256  # at once

# For each address. A school may have only one.
ROOMS_EACH, CONNECTIONS_EACH, DOWNLOADS_EACH = 20, 128, 128
WRONG_KEYS, WRONG_KEY_SECONDS = 5, 60  # at once, and then until each further one
GUESSERS = 1024  # addresses whose wrong keys are counted apart

HELLO_SECONDS = 10
NEXT_ADDRESS_SECONDS = 0.25  # until a client also tries the next address of a name
PING_SECONDS, PONG_SECONDS = 5, 15
DOWNLOAD_SECONDS, STALLED_SECONDS = 20 * 60, 2 * 60
SEAT_SECONDS = 3 * 60
DESERTED_SECONDS = 30 * 60
IDLE_SECONDS = 2 * 60 * 60
TURN_LIMITS = (0, 15, 30, 45, 60, 90, 120, 180, 300)  # 0 is none
QUICK_TURN_LIMIT = 60
ADJOURNED_DAYS = 30


@dataclass
class Allowance:
    """A burst, which grows back at a steady rate."""

    rate: float
    burst: float
    _spent: float = field(default=0, init=False)
    _when: float = field(default=0, init=False)

    def has(self, now: float, amount: float = 1) -> bool:
        self._spent = max(0, self._spent - (now - self._when) * self.rate)
        self._when = now
        return self._spent + amount <= self.burst

    def take(self, now: float, amount: float = 1) -> bool:
        if not self.has(now, amount):
            return False
        self._spent += amount
        return True
