"""What must hold for any bytes given to each reader: a clear refusal, or something usable."""

import json
import lzma
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from atari_port.audio import Tune
from atari_port.audio.notation import read_notation
from atari_port.audio.rmt import read_module
from atari_port.audio.score import Cell, Score
from atari_port.audio.tracker import Tracker
from atari_port.content import built_in, sheet, slots, xex
from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.files.json_input import parse_json
from atari_port.replay import replay_of, session_of
from atari_port.replay.film import Film
from atari_port.replay.format import format_replay
from atari_port.replay.reader import parse_replay
from atari_port.replay.saves import Save, last_game
from atari_port.replay.shelf import path_of, summaries
from atari_port.session.match_file import match_from_json, match_to_json
from atari_port.ui.settings.file import settings_from_json, settings_to_json
from atari_port.video import Painter, View
from rom_tests.support.online_fuzz import (
    check_forwarded,
    check_key,
    check_message,
    check_news,
    check_requests,
)
from tools.fuzz.plans import check_arsenal, check_map
from tools.fuzz.samples import STREAM_BREAK, paced_replay
from tools.fuzz.sharing import check_backup, check_file, check_invite, check_moment
from tools.fuzz.squads import check_squad

_NAME = "the-file"
_FRAMES_PLAYED = 4


@contextmanager
def _may_refuse(name: str = _NAME) -> Iterator[None]:
    try:
        yield
    except ScorchError as error:
        message = str(error)
        assert message.isprintable(), f"not one plain line: {message!a}"
        assert name in message, f"does not name the file: {message}"


def check_match(data: bytes) -> None:
    match = None
    with _may_refuse():
        match = match_from_json(parse_json(data, _NAME))
    if match:
        mode, setup = match
        game = mode.start(setup, built_in())
        game.apply(game.unprompted)
        assert (
            match_from_json(parse_json(json.dumps(match_to_json(*match)).encode(), _NAME)) == match
        )


def check_settings(data: bytes) -> None:
    settings = None
    with _may_refuse():
        settings = settings_from_json(parse_json(data, _NAME))
    if settings:
        written = json.dumps(settings_to_json(settings)).encode()
        assert settings_from_json(parse_json(written, _NAME)) == settings


def check_replay(data: bytes) -> None:
    replay = None
    with _may_refuse():
        replay = parse_replay(data, _NAME)
    if replay:
        assert parse_replay(format_replay(replay), _NAME) == replay


def check_pace(data: bytes) -> None:
    """A replay's pace as it is unpacked, past the checksum that would turn these away."""
    packed = b"".join(lzma.compress(part, preset=0) for part in data.split(STREAM_BREAK, 1))
    replay = replace(paced_replay(), pace=packed, source=_NAME)
    painter = Painter(built_in(), list(View)[sum(data) % len(View)])
    with _may_refuse():
        film = Film(replay, built_in())
        numbers = []
        for moment in film.play():
            numbers.append(moment.number)
            if moment.changed:
                painter.paint(moment.page)
        assert numbers == list(range(film.frames))


def check_save(data: bytes) -> None:
    """As the game starts, with these bytes for its last game. It writes in SCORCH_HOME."""
    path = path_of("fuzzed")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    (storage.data_folder() / "last-game.txt").write_text(path.stem)
    assert [summary.id for summary in summaries()] == [path.stem]
    save: Save | None = None
    with _may_refuse(path.name):
        save = last_game(built_in())
    [kept] = path.parent.glob(f"{path.name}*")
    assert kept.read_bytes() == data
    kept.unlink()
    if save:
        again = session_of(replay_of(save.session), built_in())
        assert again.game.checksum() == save.session.game.checksum()


def check_content(data: bytes) -> None:
    """The text files of the built-in pack: sheets of pictures, and the sound notation."""
    text = data.decode(errors="replace")
    for width, height in ((8, 8), (4, 8), (4, 4)):
        pictures = []
        with suppress(ValueError):
            pictures = sheet.read_pictures(text, width, height)
        assert all([len(row) for row in picture] == [width] * height for picture in pictures)
    score = None
    with _may_refuse():
        score = read_notation({_NAME: data})
    if score:
        _play(score)


def check_xex(data: bytes) -> None:
    """Past the hash check, which would turn every one of these away."""
    score = None
    with suppress(ValueError):
        pack = slots.pack_from_memory(xex.load(data))
        score = read_module(pack.music or b"")
    if score:
        _play(score)


def _play(score: Score) -> None:
    for tune in Tune:
        tracker = Tracker(score.tunes[tune])
        for _ in range(_FRAMES_PLAYED):
            tracker.step()
    for instrument in score.effects.values():
        tracker.strike(Cell(0, 15, instrument))
        audf, audc, audctl = tracker.step()
        assert all(0 <= register <= 255 for register in (*audf, *audc, audctl))
        for loop in (instrument.volumes, instrument.waves, instrument.pitches, instrument.arpeggio):
            loop.at(len(loop.items))


READERS: dict[str, Callable[[bytes], None]] = {
    "match": check_match,
    "settings": check_settings,
    "content": check_content,
    "xex": check_xex,
    "replay": check_replay,
    "pace": check_pace,
    "save": check_save,
    "squad": check_squad,
    "map": check_map,
    "arsenal": check_arsenal,
    "file": check_file,
    "backup": check_backup,
    "moment": check_moment,
    "invite": check_invite,
    "message": check_message,
    "requests": check_requests,
    "news": check_news,
    "key": check_key,
    "forwarded": check_forwarded,
}
