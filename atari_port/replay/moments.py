"""A game up to one of its turns, packed into a link's fragment. See docs/files.md."""

import base64
import re
import time
import zlib
from dataclasses import replace
from importlib.resources import files
from itertools import chain
from typing import NamedTuple
from urllib.parse import unquote

from atari_port.audio import FRAME_RATE
from atari_port.content import ContentPack
from atari_port.errors import IllegalCommandError, ScorchError
from atari_port.replay.film import Film
from atari_port.replay.format import MAX_BYTES, Replay, format_replay
from atari_port.replay.reader import parse_replay
from atari_port.replay.rerun import replay_of, session_of
from atari_port.session.history import Stretch

FORMAT_VERSION = 1
MAX_LETTERS = 8000  # after the #. A command line on Windows takes little more.

_KEY = "moment="
_SOURCE = "the link"
_SECONDS_AFTER = 10  # in a game that has no turns
_LINK = re.compile(rf"(?:^|#|%23){_KEY}(.*)", re.DOTALL)
_PARTS = re.compile(r"([0-9]{1,4})\.([\w-]+)", re.ASCII)
_FIRST_LINE = re.compile(rb"([1-9][0-9]{0,6}) ([0-9a-f]{8})\n")
_DAMAGED = f"{_SOURCE}: is damaged; have it sent again"
_CUT = f"{_SOURCE}: is cut short, as chat programs do to long links; have it sent again whole"


class SharedMoment(NamedTuple):
    """Checksums do not compress, so one stands for them all."""

    flat: Replay  # whose commands are all in one stretch
    turn: int
    checksum: int

    def film(self, content: ContentPack) -> Film:
        session = session_of(replace(self.flat, stretches=()), content)
        try:
            session.give(*chain.from_iterable(part.commands for part in self.flat.stretches))
        except IllegalCommandError as error:
            raise ScorchError(_DAMAGED) from error
        replay = replace(replay_of(session, int(time.time())), source=_SOURCE)
        if _checksum(replay) != self.checksum:
            raise ScorchError(_DAMAGED)
        film = Film.with_frames(replay, content)
        if self.turn > film.turns:
            raise ScorchError(_DAMAGED)
        return film


def is_moment(link: str) -> bool:
    return bool(_LINK.search(link))


def moment_link(site: str, film: Film, turn: int) -> str:
    """It holds all that came before the turn, the turn itself, and no more."""
    replay, last = film.replay, turn
    if replay.mode.is_real_time:
        last = film.turn_at(min(film.start_of(turn) + _SECONDS_AFTER * FRAME_RATE, film.frames - 1))
    is_to_the_end = last == film.turns and not film.damage  # where there may be an epilogue
    stretches = replay.stretches[: None if is_to_the_end else last + replay.mode.has_prelude]
    replay = replace(replay, stretches=stretches, started=0, pace=None, cut_short=False)
    commands = tuple(chain.from_iterable(part.commands for part in stretches))
    text = format_replay(replace(replay, stretches=(Stretch(commands, None),)), _SOURCE)
    packer = zlib.compressobj(9, memLevel=9, zdict=_dictionary())
    packed = packer.compress(f"{turn} {_checksum(replay):08x}\n".encode() + text) + packer.flush()
    fragment = f"{_KEY}{FORMAT_VERSION}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"
    if len(fragment) > MAX_LETTERS:
        raise ScorchError(
            f"This link would have {len(fragment):,} characters, past the limit of "
            f"{MAX_LETTERS:,}. Choose an earlier turn, or send the replay's file"
        )
    return f"{site}#{fragment}"


def read_moment(link: str) -> SharedMoment:
    found = _LINK.search(link)
    letters = re.sub(r"\s", "", unquote(found[1])) if found else ""  # mail may have wrapped it
    parts = _PARTS.match(letters)
    if not parts:
        raise ScorchError(_CUT if re.fullmatch(r"[0-9]*\.?", letters) else _DAMAGED)
    if len(_KEY) + parts.end() > MAX_LETTERS:
        raise ScorchError(f"{_SOURCE}: is longer than the limit of {MAX_LETTERS:,} characters")
    if int(parts[1]) > FORMAT_VERSION:
        raise ScorchError(f"{_SOURCE}: is from a newer Scorch; update this one")
    text = _unpacked(parts[2])
    if not (first := _FIRST_LINE.match(text)):
        raise ScorchError(_DAMAGED)
    flat = parse_replay(text[first.end() :], _SOURCE)
    return SharedMoment(flat, int(first[1]), int(first[2], 16))


def _unpacked(letters: str) -> bytes:
    whole = letters[: len(letters) - (len(letters) % 4 == 1)]  # one letter alone makes no byte
    unpacker = zlib.decompressobj(zdict=_dictionary())
    try:
        text = unpacker.decompress(base64.urlsafe_b64decode(f"{whole}=="), MAX_BYTES)
    except zlib.error as error:
        raise ScorchError(_DAMAGED) from error
    if len(text) == MAX_BYTES:
        raise ScorchError(f"{_SOURCE}: holds more than the limit of {MAX_BYTES:,} bytes")
    if not unpacker.eof:
        raise ScorchError(_CUT)
    return text


def _checksum(replay: Replay) -> int:
    return zlib.crc32(" ".join(str(part.checksum) for part in replay.stretches).encode())


def _dictionary() -> bytes:
    """Text that many set-ups have. Every link of version 1 needs it, so it never changes."""
    return files("atari_port.replay").joinpath("moment-1.txt").read_bytes()
