"""What the browser keeps, and what the player is told when it does not."""

import pytest

from web.tests.support.game_page import GamePage
from web.tests.support.moves import begin_classic, saved_file

NOT_KEPT = "This browser is not keeping your games"


@pytest.fixture(scope="module")
def profile(watched_profile):
    with watched_profile() as profile:
        yield profile


@pytest.fixture(scope="module")
def tabs():
    return []


@pytest.fixture
def tab(tabs, profile, site):
    """The one that an earlier test has left open, if there is one."""
    if not tabs or tabs[-1].page.is_closed():
        tabs.append(GamePage(profile).open(site.url))
    return tabs[-1]


def continued(game):
    game.choose("Continue")
    return game.until(stage="Battle", waiting=False)


def place(state):
    return [state[name] for name in ("round", "angle", "force", "checksum")]


def test_a_game_and_the_settings_outlast_a_reload_and_a_closed_tab(tab, tabs, profile, site):
    begin_classic(tab)
    tab.press("F8", "Space")
    left = tab.press("ArrowLeft", "ArrowUp")  # which is not saved until the page goes
    assert place(continued(tab.open())) == place(left)
    assert tab.picture().size == (160, 192)

    left = tab.press("ArrowLeft", "Space")
    tab.wait_until_stored()
    tab.page.close()
    tabs.append(reopened := GamePage(profile).open(site.url))
    assert place(continued(reopened)) == place(left)


def test_two_tabs_that_play_on_in_one_game_both_keep_theirs(tab, profile, site):
    begin_classic(tab)
    left = tab.press("Space")
    second = GamePage(profile).open(site.url)
    assert place(continued(second)) == place(left)
    second.press("ArrowLeft", "Space")
    name, theirs = saved_file(second)
    tab.until(lambda _: tab.files("replays/*")[name] == theirs)

    assert "Both are kept" in tab.press("ArrowRight", "Space")["warning"]
    other_name, ours = saved_file(tab)
    second.until(lambda _: second.files("replays/*").get(other_name) == ours)
    assert second.files("replays/*")[name] == theirs != ours
    second.page.close()


def test_storage_that_is_cleared_during_a_game_is_told(tab, site):
    begin_classic(tab)
    session = tab.page.context.new_cdp_session(tab.page)
    origin = tab.page.evaluate("origin")
    session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})
    tab.press("F8")
    tab.until(lambda state: NOT_KEPT in (state["warning"] or ""))
    tab.page.close()


def test_storage_that_is_full_is_told_and_play_goes_on(new_profile, site):
    game = GamePage(new_profile())
    session = game.page.context.new_cdp_session(game.page)
    origin = site.url.partition("/games")[0]
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    game.open(site.url).press("Enter")
    assert (
        f"{NOT_KEPT} (QuotaExceededError)" in game.until(lambda state: state["warning"])["warning"]
    )
    before = begin_classic(game)
    assert game.press("Space")["checksum"] != before["checksum"]


def test_storage_that_is_refused_is_told_and_play_goes_on(new_profile, site):
    """As when a browser blocks all cookies."""
    game = GamePage(new_profile())
    game.page.add_init_script("""
      const refuse = () => { throw new DOMException("denied", "SecurityError") };
      Object.defineProperty(window, "indexedDB", { get: refuse });
      Object.defineProperty(navigator, "serviceWorker", { get: refuse });
    """)
    assert f"{NOT_KEPT} (SecurityError)" in game.open(site.url).step()["warning"]
    before = begin_classic(game)
    assert game.press("Space")["checksum"] != before["checksum"]


@pytest.mark.parametrize(("browser_name", "requests"), [("Chrome/150", 1), ("Firefox/153", 0)])
def test_storage_is_asked_to_stay_only_where_that_puts_no_question_over_the_game(
    new_profile, site, browser_name, requests
):
    profile = new_profile(user_agent=f"Mozilla/5.0 {browser_name}")
    game = GamePage(profile).open(site.url)
    game.page.evaluate("() => { requests = 0; navigator.storage.persist = () => requests++ }")
    begin_classic(game)
    game.press("Space")
    assert game.files("replays/*")
    assert game.page.evaluate("requests") == requests
