"""`scorch backup` and `scorch restore`"""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from atari_port.cli.common import Commands, add_command
from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.terminal import printable, warn

if TYPE_CHECKING:
    from atari_port.belongings.drawer import Drawer


def register(commands: Commands) -> None:
    parser = add_command(commands, "backup", "put games, squads, maps and settings in one zip")
    parser.add_argument(
        "out", nargs="?", type=Path, metavar="FILE.zip", help="(default: a name with the time)"
    )
    parser.add_argument("--force", action="store_true", help="replace the file if it exists")
    parser.set_defaults(run=_back_up)
    parser = add_command(commands, "restore", "add what a backup holds to what is here")
    parser.add_argument("backup", type=Path, metavar="FILE.zip")
    parser.set_defaults(run=_restore)


def _back_up(arguments: argparse.Namespace) -> None:
    from atari_port.belongings import backup

    out = arguments.out or Path(backup.backup_name())
    storage.check_free(out, arguments.force)
    made = backup.make_backup(_drawers())
    storage.write_atomically(out, made.data)
    print(printable(f"The backup is {out}, of {len(made.data):,} bytes"))
    _complain(made.problems)


def _restore(arguments: argparse.Namespace) -> None:
    from atari_port.belongings import backup

    data = storage.read_limited(arguments.backup, backup.MAX_BYTES)
    restoring = backup.restore(data, str(arguments.backup), _drawers())
    for line in restoring.news():
        print(printable(line))
    _complain(restoring.problems)


def _complain(problems: list[str]) -> None:
    for problem in problems:
        warn(problem)
    if problems:
        raise ScorchError(f"{len(problems)} of the files had to be left out")


def _drawers() -> "list[Drawer]":
    from atari_port.belongings.kinds import all_drawers
    from atari_port.ui.settings.drawer import SettingsDrawer
    from atari_port.ui.settings.file import SettingsFile

    file = SettingsFile()
    if file.complaint:
        warn(file.complaint)
    return all_drawers(SettingsDrawer(file))
