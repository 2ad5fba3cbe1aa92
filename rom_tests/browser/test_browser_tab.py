from types import SimpleNamespace

import pytest
from fake_page import down, news, tap, up

from atari_port.browser.platform import Browser
from atari_port.browser.tab import Tab
from atari_port.content import built_in
from atari_port.net.client.client import Client
from atari_port.net.client.tickets import Ticket


def test_frames_that_pass_together_have_one_press_and_one_picture(page, tab):
    tab.run(news(down("ArrowDown"), up("ArrowDown")), 3)
    assert (tab.app.host.frame, len(page.shown), tab.app.host.stage.page().cursor) == (3, 1, 1)


def test_a_hidden_tab_stands_still_unless_it_is_in_a_room(tab):
    tab.idle()
    assert tab.app.host.frame == 0
    tab.app.host.is_shared = True
    tab.idle()
    assert tab.app.host.frame == 1


def test_the_display_hears_only_of_changes(page, tab):
    tap(tab, "ArrowDown", "F8", "ArrowDown", "F11")
    shapes = [(each["aspect"], each["height"], each["fullscreen"]) for each in page.configured]
    assert shapes == [(336 / 240, 240, False), (320 / 192, 192, False), (320 / 192, 192, True)]


def test_a_page_never_begins_in_fullscreen(page, tab):
    tap(tab, "F11")
    assert b'"fullscreen": true' in page.stored["settings.json"]
    assert not Tab(page).app.host.settings.fullscreen


@pytest.mark.parametrize(
    ("rooms", "page_url", "url", "is_tried"),
    [
        ("many", "https://den.test/scorch/#a", "wss://den.test:443/scorch", True),
        ("one", "http://den.test:7157/", "ws://den.test:7157", True),
        ("one", "http://den.test:7157/", "ws://den.test:7158", False),
        ("many", "https://den.test/", "wss://lair.test", False),
        ("none", "https://den.test/", "wss://lair.test", True),
    ],
)
def test_a_servers_page_says_at_once_that_it_cannot_enter_anothers_room(
    page, rooms, page_url, url, is_tried
):
    tried, client = [], Client(Ticket("", "Ann"), [])
    page.rooms, page.url, page.socket = rooms, page_url, lambda: SimpleNamespace(open=tried.append)
    Browser(page, built_in()).connect(client, url).turn()
    assert tried == [url] * is_tried
    assert client.ended is None if is_tried else "open the invite's own link" in client.ended
