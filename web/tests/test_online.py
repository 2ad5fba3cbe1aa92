"""A page and the desktop's commands in one room, over real sockets."""

import json
from urllib.parse import urlsplit

import pytest

from atari_port.net.invite import page_at
from atari_port.net.messages import Say
from atari_port.replay import read_replay
from atari_port.replay.reader import parse_replay
from web.tests.support import SITE
from web.tests.support.chromium import MADE_UP_HOST
from web.tests.support.game_page import GamePage
from web.tests.support.moves import repeat
from web.tests.support.visitor import Visitor

ON_LOOPBACK = ("--listen", "127.0.0.1:0", "--site", SITE)
BOT = ("--headless", "--bot", "stand-in", "--name", "Ann")
MARKUP = "<img src=x>"
CLOCK_AHEAD = """seconds => {
  for (const clock of [Date, performance]) {
    const now = clock.now.bind(clock);
    clock.now = () => now() + 1000 * seconds;
  }
}"""


@pytest.fixture
def hosted(desktop, tmp_path):
    """The desktop's `scorch host`, and the link that it prints."""

    def host(*computers):
        players = [{"level": level} for level in ("human", "human", *computers)]
        match = {"seed": 4, "options": {"rounds": 1}, "players": players}
        (tmp_path / "match.json").write_text(json.dumps(match))
        ann = desktop("host", "match.json", *ON_LOOPBACK, *BOT, "--record", "ann.scorch")
        ann.line()
        return ann, ann.line().split()[-1]

    return host


def enter(game, link):
    """Up to the page's first turn. A host with no window starts as soon as its seats are full."""
    assert game.open(link).choose("Start")["dialog"] == "Your name"
    game.type("Bob")
    game.press("Enter")
    game.until(stage="Shop")
    return repeat(lambda: move(game, "Enter"), phase="AIM")


def move(game, key):
    game.press(key)
    return game.until(waiting=False)


@pytest.mark.parametrize("name", ["127.0.0.1", MADE_UP_HOST])
def test_a_game_against_the_desktop_ends_with_the_same_replay(new_profile, hosted, tmp_path, name):
    ann, link = hosted()
    game = GamePage(new_profile())
    enter(game, link.replace("127.0.0.1", name))
    assert game.page.evaluate("isSecureContext") == (name != MADE_UP_HOST)
    game.press("ArrowLeft", "ArrowUp")
    assert repeat(lambda: move(game, "Space"), over=True)["names"] == ["Ann", "Bob"]
    game.until(lambda _: game.files("replays/*.scorch"))
    [data] = game.files("replays/*.scorch").values()
    game.run("app.flow.show_title()")
    ann.finish()
    ours, hers = parse_replay(data, "the page's"), read_replay(tmp_path / "ann.scorch")
    assert (ours.setup, ours.stretches) == (hers.setup, hers.stretches)
    assert len(ours.stretches) > 2


def test_a_frozen_page_and_a_reloaded_one_come_back_to_the_present_turn(new_profile, hosted):
    _, link = hosted("moron", "moron")
    game, sockets = GamePage(new_profile()), []
    game.page.on("websocket", lambda socket: sockets.append(socket))
    left = enter(game, link)
    game.page.keyboard.press("Space")
    game.step(5)
    fired = game.ask("app.flow.live.game.frame")
    session = game.page.context.new_cdp_session(game.page)
    session.send("Page.setWebLifecycleState", {"state": "frozen"})
    with Visitor(link, sits=False) as onlooker:
        present = onlooker.await_turn_of(seat=1, after=fired)
    connections = len(sockets)
    session.send("Page.setWebLifecycleState", {"state": "active"})
    game.page.evaluate(CLOCK_AHEAD, 120)
    woken = game.state["frame"]

    state = game.until(checksum=present.checksum(), waiting=False, stride=1)
    assert state["checksum"] != left["checksum"]
    assert len(sockets) > connections, "a socket that has slept may be dead"
    assert state["frame"] - woken < present.frame - fired, "it has sat through what it missed"

    game.open().until(checksum=present.checksum(), waiting=False)
    assert move(game, "Space")["checksum"] != present.checksum()


def test_a_room_is_opened_from_a_servers_page_and_its_chat_stays_text(
    new_profile, desktop, monkeypatch
):
    """With the server's key. A second tab that opens its link then takes the seat over."""
    monkeypatch.setenv("SCORCH_ROOM_KEY", "Open+Sesame=")
    server = desktop("serve", *ON_LOOPBACK).line()
    profile = new_profile(has_touch=True)
    game = GamePage(profile).open(page_at(server))
    game.press("Enter")
    game.choose("Host", "Open the room")
    game.type("Ann")
    game.press("Enter")
    game.until(dialog="The server's key")
    game.type("Open+Sesame=")
    game.press("Enter")
    game.until(lambda state: "Chat" in state["lines"], stage="Lobby")
    link = game.ask("app.flow.room.membership.invite.link")
    assert urlsplit(link).netloc == urlsplit(server).netloc
    with Visitor(link, MARKUP) as eve:
        eve.until(lambda: eve.client.seats)
        eve.client.request(Say(line := f"{MARKUP} {{b}} &amp;"))
        eve.until(lambda: line in [said.text for _, said in eve.client.chat])
        game.until(lambda _: f"{MARKUP}: {line}" in game.ask("app.flow.room.bars()[0].chat"))
        game.press("t")
        game.type(answer := "<script>alert(1)</script>")
        game.press("Enter")
        eve.until(lambda: game.step() and answer in [said.text for _, said in eve.client.chat])

        game.page.touchscreen.tap(5, 5)  # which brings the thumbs, whose labels are elements
        game.run("app.flow.room.show_people()")
        game.until(lambda _: game.page.locator("#thumbs").get_by_text(MARKUP).count())
        assert game.page.locator("#game img, #game script").count() == 0

        second = GamePage(profile).open(link)
        second.until(lambda state: "Start the game" in state["lines"], stage="Lobby")
        assert second.ask("app.flow.room.client.is_owner")
        game.until(lambda _: game.ask("app.flow.room.client.ended"))
