"""The site's own archives play the golden matches and each edition's corpus as the desktop does."""

import base64
import io
import zipfile

import pytest

from rom_tests.support.corpus import CORPUS, editions
from rom_tests.support.corpus.checks import checks_of
from rom_tests.support.golden import manifest, records
from web.tests.support import ROOT
from web.tests.support.game_page import GamePage

NEEDED = (
    "atari_port/emulator/*.py",
    "fixtures/editions/**/*",
    "fixtures/manifest.json",
    "fixtures/matches/*",
    "rom_tests/__init__.py",
    "rom_tests/support/**/*.py",
)
WHOLE_LIBRARY = ROOT / "web/node_modules/pyodide/python_stdlib.zip"


def as_python(data):
    return f"__import__('base64').b64decode('{base64.b64encode(data).decode()}')"


@pytest.fixture(scope="module")
def checker(watched_profile, site):
    """A page of its own, so that no other test's game finds what the checks bring along."""
    checks = io.BytesIO()
    with zipfile.ZipFile(checks, "w") as archive:
        for path in (path for pattern in NEEDED for path in ROOT.glob(pattern)):
            archive.write(path, path.relative_to(ROOT))
    with watched_profile() as profile:
        game = GamePage(profile).open(site.url)
        game.run((ROOT / "web/tests/support/same_results.py").read_text())
        game.run(
            f"install({as_python(checks.getvalue())}, {as_python(WHOLE_LIBRARY.read_bytes())})"
        )
        assert game.ask("[sys.platform, atari_port.core.game.__file__]") == [
            "emscripten",
            "/packages/atari_port/core/game.pyc",
        ]
        yield game


@pytest.mark.parametrize("name", manifest.matches())
def test_a_golden_match_goes_as_on_the_original(checker, name):
    steps = records.read(manifest.matches()[name].path())
    assert checker.ask(f"check_match({name!r})") == len(steps) > 0


@pytest.mark.parametrize("folder", [path.relative_to(CORPUS).as_posix() for path in editions()])
def test_an_editions_corpus_opens_and_plays_the_same(checker, folder):
    wanted = [check.name for check in checks_of(CORPUS / folder)]
    assert checker.ask(f"check_edition({folder!r})") == wanted != []
