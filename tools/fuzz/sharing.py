"""What friends send each other: a file of any kind, a backup, a moment's link and an invite."""

import base64
import io
import json
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from atari_port.belongings import backup
from atari_port.belongings.drawer import Drawer
from atari_port.belongings.kinds import all_drawers, drawer_for
from atari_port.content import built_in
from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.files.json_input import Field
from atari_port.net.pasted import find_invite
from atari_port.replay import moments
from atari_port.ui.settings.drawer import SettingsDrawer
from atari_port.ui.settings.file import SettingsFile

_FORMATS = Path(__file__).parents[2] / "rom_tests" / "formats"
_NAME, _LINK = "the-file", b"http"


@contextmanager
def _may_refuse() -> Iterator[None]:
    try:
        yield
    except ScorchError as error:
        message = str(error)
        assert message.isprintable(), f"not one plain line: {message!a}"


def _empty_drawers() -> list[Drawer]:
    """It empties SCORCH_HOME."""
    shutil.rmtree(storage.data_folder(), ignore_errors=True)
    return all_drawers(SettingsDrawer(SettingsFile()))


def _require_a_whole_backup() -> None:
    """Whatever has been taken in can be backed up and restored."""
    made = backup.make_backup(all_drawers(SettingsDrawer(SettingsFile())))
    restored = backup.restore(made.data, _NAME, _empty_drawers())
    problems = made.problems + restored.problems
    assert not problems, problems


def sample_files() -> Iterator[bytes]:
    for path in sorted(_FORMATS.glob("*.json")):
        yield json.dumps(json.loads(path.read_bytes()), separators=(",", ":")).encode()


def check_file(data: bytes) -> None:
    kept, drawers = None, _empty_drawers()
    with _may_refuse():
        kept = drawer_for(_NAME, data, drawers).keep(_NAME, data)
    if kept:
        _require_a_whole_backup()


def sample_backups() -> Iterator[bytes]:
    """Each has one file of the sample, so that it is small."""
    with zipfile.ZipFile(_FORMATS / "backup-1.zip") as whole:
        manifest, *names = whole.namelist()
        for name in names:
            with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as small:
                for each in (manifest, name):
                    small.writestr(each, whole.read(each))
            yield packed.getvalue()


def check_backup(data: bytes) -> None:
    with _may_refuse():
        restored = backup.restore(data, _NAME, _empty_drawers())
        assert all(line.isprintable() for line in restored.problems), restored.problems


def sample_moments() -> Iterator[bytes]:
    link = (_FORMATS / "moment-1.link").read_bytes().strip()
    yield link
    yield moments._unpacked(link.rpartition(b".")[2].decode())
    for path in sorted(_FORMATS.glob("replay-2*.scorch")):
        yield b"1 00000000\n" + path.read_bytes()


def check_moment(data: bytes) -> None:
    """A link, or else what one holds, past the checksum of its packing."""
    if not data.startswith(_LINK):
        data = b"#moment=1." + base64.urlsafe_b64encode(zlib.compress(data))
    with _may_refuse():
        moments.read_moment(data.decode(errors="replace")).film(built_in())


def sample_invites() -> Iterator[bytes]:
    secret = "k3t9-x2ab-7qrs-e5dn"
    yield f"Come! <http://192.168.1.20:7157/#{secret}>.".encode()
    yield f"[join](https://scorch.example/games/#{secret}) or [::1]:7157/{secret}".encode()
    yield f"scorch join 'wss://scorch.example/{secret}'".encode()


def check_invite(data: bytes) -> None:
    """Nothing is connected to."""
    invite = None
    with _may_refuse():
        invite = find_invite(Field(data.decode(errors="replace"), _NAME))
    if invite:
        assert find_invite(Field(str(invite), _NAME)) == invite
