"""Runs inside the page, where it gives the desktop's own checks what the site leaves out."""

import sys
import zipfile
from io import BytesIO

import atari_port


def install(checks: bytes, standard_library: bytes) -> None:
    """Both come after the site's own archives, and so replace nothing in them."""
    for folder, data in (("/checks", checks), ("/whole-library", standard_library)):
        zipfile.ZipFile(BytesIO(data)).extractall(folder)
        sys.path.append(folder)
    atari_port.__path__.append("/checks/atari_port")  # which holds only the emulator's names

    from unittest import mock

    sys.modules["PIL"] = mock.Mock()  # it would only draw a difference


def check_match(name: str) -> int:
    """Return how many commands were compared."""
    from unittest import mock

    from atari_port.content import built_in
    from atari_port.core import Game
    from rom_tests.support.comparing.state import State, differences
    from rom_tests.support.golden import manifest, matches

    def require_same(where: str, expected: State, actual: State) -> None:
        assert not (problems := differences(expected, actual)), f"{where}: {problems}"
        compared.append(where)

    compared: list[str] = []
    match = manifest.matches()[name]
    with mock.patch.object(matches, "require_same", require_same):
        matches.check(name, Game(match.setup, built_in()), matches.load(match))
    return len(compared)


def check_edition(folder: str) -> list[str]:
    """Return the names of the checks that were made."""
    from rom_tests.support.corpus import CORPUS
    from rom_tests.support.corpus.checks import checks_of

    checks = checks_of(CORPUS / folder)
    for check in checks:
        check.run()
    return [check.name for check in checks]
