"""Sound files of each kind, for the fuzzer to start from."""

import json
import lzma
import struct
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from importlib.resources import files

from atari_port.audio import Effect, Tune
from atari_port.content import built_in, memory_image, slots
from atari_port.core import Action, Command
from atari_port.core.setup_json import setup_to_json
from atari_port.replay import Replay, replay_of
from atari_port.replay.format import format_replay
from atari_port.ui.settings.file import settings_to_json
from atari_port.ui.settings.values import Settings
from rom_tests.support.golden import films, manifest
from rom_tests.support.online_fuzz import (
    sample_forwarded,
    sample_keys,
    sample_messages,
    sample_news,
    sample_requests,
)
from rom_tests.support.random_module import random_module
from rom_tests.support.random_play import random_setup
from rom_tests.support.random_replays import unfinished_session
from tools.fuzz.plans import sample_arsenals, sample_maps
from tools.fuzz.sharing import sample_backups, sample_files, sample_invites, sample_moments
from tools.fuzz.squads import sample_squads

STREAM_BREAK = b"<detail>"  # between the two streams of a pace that is unpacked
_SMALL_TUNE = """\
version 1
instrument horn
    wave pure [pure bass]
    pitch 0..12*3 [0 @7]
    volume 4 6..0*3
    vibrato 14 1
    fade 160
drum kick
    wave noise
    pitch @3..@9*2
    volume 9 0
riff run
    horn C4 D#4:2 . # a comment
tune {}
    speed 3
    bar 4
    1 run | run+2
    2 kick:8
    repeat
    1 run-1
    2 kick:4
"""


def _matches() -> Iterator[bytes]:
    for seed, encoding in enumerate(("utf-8", "utf-8", "utf-8-sig", "utf-16")):
        yield json.dumps(setup_to_json(random_setup(seed, humans=seed > 0))).encode(encoding)
    yield b'{"players": [{"level": "Moron"}, {"level": "cyborg", "inventory": {"nuke": "3"}}]}'


def _settings() -> Iterator[bytes]:
    yield json.dumps(settings_to_json(Settings())).encode()
    yield b'{"keys": {"Z": "fire"}, "buttons": {"A": "fire"}, "sdl_mappings": ["0,pad,a:b0"]}'


def _replays() -> Iterator[bytes]:
    for seed in range(6):
        session = unfinished_session(seed, commands=30)
        if seed == 0:
            session.give(Command(Action.END_GAME))
        yield format_replay(replay_of(session, started=0))


@cache
def paced_replay() -> Replay:
    name = "taking-a-seat"
    return replace(films.replay_of(manifest.matches("films")[name]), pace=films.load(name).pace)


def _paces() -> Iterator[bytes]:
    first = lzma.LZMADecompressor()
    pace = first.decompress(paced_replay().pace or b"")
    yield pace + STREAM_BREAK + lzma.decompress(first.unused_data)
    yield pace


def _content() -> Iterator[bytes]:
    first, *others = (tune.name.lower() for tune in Tune)
    blocks = [_SMALL_TUNE.format(first), *(f"tune {name}\n" for name in others)]
    yield blocks[0].encode()
    blocks += [f"effect {e.name}\n wave pure\n pitch C4\n volume 1\n" for e in Effect]
    yield "".join(blocks).encode()
    yield (files("atari_port.content") / "art" / "stencils.txt").read_bytes()
    yield b"; a comment\n" + b"#..# .oo.\n" * 8


def _programs() -> Iterator[bytes]:
    for seed in range(2):
        image = memory_image(built_in()) | {slots.MUSIC.address: random_module(seed).rstrip(b"\0")}
        yield b"\xff\xff" + b"".join(
            struct.pack("<HH", address, address + len(data) - 1) + data
            for address, data in image.items()
            if address in (slots.MUSIC.address, slots.PACKED_LINES.address) or seed
        )


SAMPLES: dict[str, Callable[[], Iterator[bytes]]] = {
    "match": _matches,
    "settings": _settings,
    "content": _content,
    "xex": _programs,
    "replay": _replays,
    "pace": _paces,
    "save": _replays,
    "squad": sample_squads,
    "map": sample_maps,
    "arsenal": sample_arsenals,
    "file": sample_files,
    "backup": sample_backups,
    "moment": sample_moments,
    "invite": sample_invites,
    "message": sample_messages,
    "requests": sample_requests,
    "news": sample_news,
    "key": sample_keys,
    "forwarded": sample_forwarded,
}
