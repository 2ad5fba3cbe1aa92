from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

import pytest

from rom_tests.support.loopback import loopback_only, pytest_configure  # noqa: F401
from web.tests.support.chromium import chromium
from web.tests.support.desktop import Desktop
from web.tests.support.file_server import serving
from web.tests.support.game_page import GamePage


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def site():
    with serving() as server:
        yield server


@pytest.fixture
def own_site():
    """For a test that breaks its server."""
    with serving() as server:
        yield server


@pytest.fixture(scope="session")
def watched_profile(browser):
    """A browser's profile, whose pages may throw nothing, and ask only their own server."""

    @contextmanager
    def watched(**options):
        requests, faults = [], []
        options = {"viewport": {"width": 700, "height": 500}} | options
        with browser.new_context(**options) as context:
            context.on("request", lambda request: requests.append(request.url))
            context.on("weberror", lambda thrown: faults.append(str(thrown.error)))
            context.on("console", lambda said: is_refusal(said) and faults.append(said.text))
            yield context
        assert not faults
        assert len({urlsplit(url.removeprefix("blob:")).netloc for url in requests}) == 1

    return watched


def is_refusal(said):
    """What the page's own policy stops never becomes a request."""
    return "Content Security Policy" in said.text


@pytest.fixture
def new_profile(watched_profile):
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(watched_profile(**options))


@pytest.fixture(scope="session")
def shared_page(watched_profile, site):
    with watched_profile(permissions=["clipboard-read", "clipboard-write"]) as profile:
        yield GamePage(profile).open(site.url)


@pytest.fixture
def game(shared_page):
    """At the title, in a page that many tests share, since each start takes seconds."""
    if shared_page.failure:
        shared_page.open()
    shared_page.run("probe.start_afresh()")
    return shared_page


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the user's own settings or games."""
    monkeypatch.setenv("SCORCH_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def desktop(tmp_path):
    with ExitStack() as stack:
        yield lambda *words: stack.enter_context(Desktop(tmp_path, *words))
