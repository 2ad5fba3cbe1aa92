"""Getting the site from a plain file server: at first, offline, updated, and when that fails."""

import gzip
import io
import threading
import zipfile
from urllib.parse import urljoin

import pytest

from tools.web import __main__ as builder
from tools.web import archives
from web.tests.support import PATIENCE, ROOT, SITE
from web.tests.support.game_page import GamePage

NOT_DOWNLOADED = "The game could not be downloaded"


def archive(name):
    [path] = SITE.glob(f"assets/{name}-*.bin")
    return path.read_bytes()


def missing(request):
    request.send_error(404)


def no_answer(request):
    request.close_connection = True


def cut_short(request):
    request.send_response(200)
    request.send_header("Content-Length", str(len(archive("game"))))
    request.end_headers()
    request.wfile.write(archive("game")[:1000])


def another_file(request):
    """As a hotel's network answers, and many servers for a path that they do not know."""
    request.send_response(200)
    request.end_headers()
    request.wfile.write(b"<p>Welcome</p>")


def test_the_site_asks_for_nothing_but_its_own_files(game, site):
    """Every test's profile also fails it for a request to another address."""
    game.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    own = {urljoin(site.url, path.relative_to(SITE).as_posix()) for path in SITE.rglob("*.*")}
    assert {url for url in own if url.endswith(".bin")} < set(site.asked) <= {site.url, *own}


def test_a_browser_may_install_it(game, site):
    session = game.page.context.new_cdp_session(game.page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == manifest["manifest"]["scope"] == site.url
    objections = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in objections} <= {"in-incognito"}  # as a test's profile is


@pytest.mark.parametrize(
    ("mishap", "cause"),
    [(missing, "says 404"), (cut_short, "Error"), (another_file, "is not the file")],
)
def test_a_failed_download_says_so(new_profile, own_site, mishap, cause):
    own_site.mishaps["*/game-*"] = mishap
    game = GamePage(new_profile())
    game.visit(own_site.url)
    game.page.wait_for_load_state("networkidle")  # the other archives must not talk over it
    assert NOT_DOWNLOADED in game.failure
    assert cause in game.failure


def test_a_page_whose_script_does_not_come_says_so(new_profile, own_site):
    own_site.mishaps["*.js"] = missing
    page = GamePage(new_profile()).page
    page.goto(own_site.url)
    assert "could not be downloaded" in page.locator("#late").text_content()


@pytest.mark.parametrize(
    "lack",
    [
        "delete globalThis.WebAssembly",
        """for (const call of ["compile", "instantiate", "instantiateStreaming"]) {
          WebAssembly[call] = () => Promise.reject(new WebAssembly.CompileError("too new"));
        }""",
    ],
    ids=["none", "too old"],
)
def test_a_browser_without_the_webassembly_that_it_needs_is_told(browser, site, lack):
    with browser.new_context() as profile:  # not watched, as Pyodide throws
        profile.add_init_script(lack)
        assert "This browser cannot start the game" in GamePage(profile).visit(site.url)


def test_trying_again_starts_it_even_if_the_server_never_tells_of_its_rooms(new_profile, own_site):
    own_site.mishaps["*/engine-*"] = missing
    game = GamePage(new_profile())
    assert game.visit(own_site.url)
    is_over = threading.Event()
    own_site.mishaps = {"*/server.json": lambda _: is_over.wait(2 * PATIENCE)}
    game.page.get_by_role("button", name="Try again").click()
    game.page.wait_for_selector("#cover", state="hidden")
    is_over.set()

    game.page.evaluate("scorch.pyodide.runPython('import js; js.scorch.tab.app.host.stage = None')")
    game.page.wait_for_selector("#again")
    assert "Scorch has met a fault" in game.failure
    assert "AttributeError" in game.failure
    game.page.keyboard.press("Tab")
    assert game.page.evaluate("document.activeElement.id") == "again"


@pytest.fixture
def next_version(tmp_path, monkeypatch):
    """Built as the site is, with one more file in the game's archive."""
    changed = io.BytesIO(gzip.decompress(archive("game")))
    with zipfile.ZipFile(changed, "a") as game:
        game.writestr("packages/next-version", "")
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr(archives, "engine", lambda: archive("engine"))
    monkeypatch.setattr(archives, "libraries", lambda: archive("libraries"))
    monkeypatch.setattr(archives, "game", lambda: gzip.compress(changed.getvalue()))
    builder.build(tmp_path / "next")
    return tmp_path / "next"


def test_it_works_offline_and_an_update_comes_whole_or_not_at_all(
    new_profile, own_site, next_version
):
    game = GamePage(new_profile())
    page = game.page

    def started_version():
        """Its script and its archive must tell the same."""
        assert not game.failure
        is_next = game.ask("pathlib.Path('/packages/next-version').exists()")
        version = next_version if is_next else SITE
        assert (version / page.locator("script").get_attribute("src")).exists()
        return version

    def visit_offline():
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        own_site.mishaps = {"*": no_answer}
        game.visit()
        own_site.mishaps = {}
        return started_version()

    def update_worker():
        return page.evaluate("""async () => {
          const registration = await navigator.serviceWorker.ready;
          await registration.update();
          const worker = registration.installing ?? registration.waiting ?? registration.active;
          while (!["activated", "redundant"].includes(worker.state)) {
            await new Promise((go) => worker.addEventListener("statechange", go));
          }
        }""")

    game.visit(own_site.url)
    update_worker()
    own_site.site, own_site.mishaps = next_version, {"*/game-*": missing}  # half uploaded
    assert NOT_DOWNLOADED in game.visit()
    update_worker()
    assert visit_offline() == SITE

    # Some servers send whoever asks for index.html on to its folder.
    def moved(request):
        request.send_response(301)
        request.send_header("Location", own_site.url)
        request.end_headers()

    own_site.asked.clear()
    own_site.mishaps = {"*/index.html": moved}
    game.visit(f"{own_site.url}index.html")
    assert started_version() == next_version
    update_worker()
    assert not [url for url in own_site.asked if "engine-" in url or "libraries-" in url]
    assert visit_offline() == next_version
    [old] = SITE.glob("assets/game-*")
    assert not page.evaluate(f"caches.match('assets/{old.name}').then(Boolean)")
