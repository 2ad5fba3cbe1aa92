"""Links to a moment of a game, and to a room."""

import base64
import zlib
from functools import partial
from pathlib import Path

import pytest
from online_desks import Wired
from ui_desk import Desk, duel

from atari_port import content
from atari_port.core import Phase
from atari_port.desktop.platform import Desktop
from atari_port.net.client.tickets import Ticket, issue
from atari_port.net.messages import Adjourn
from atari_port.replay import moments, read_replay, replay_of
from atari_port.replay.film import Film
from atari_port.ui.online import usual
from atari_port.ui.online.lobby import LobbyStage
from atari_port.ui.stages.replay import ReplayStage
from atari_port.ui.stages.title import TitleStage
from rom_tests.support.desk_platform import DeskPlatform
from rom_tests.support.online_wires import Network

FORMATS = Path(__file__).parents[1] / "formats"
SAMPLE = (FORMATS / "moment-1.link").read_text().strip()


def film_of(name):
    return Film(read_replay(FORMATS / f"{name}.scorch"), content.built_in())


def opened(link, **how):
    desk = Desk(first_start=True, **how)
    desk.app.open_link(link)
    return desk


def copied(film, turn):
    desk = Desk(film, content=film.content)
    desk.host.stage.pause_at(turn)
    desk.tap("escape")
    desk.choose("Copy a link")
    return desk


@pytest.mark.parametrize(
    ("name", "turn"),
    [("replay-1", 6), ("replay-1-paced", 4), ("campaign-replay-2", 2), ("replay-2-siege", 2)],
)
def test_a_moment_opens_paused_and_shows_its_whole_turn(name, turn):
    film = film_of(name)
    desk = opened(copied(film, turn).host.platform.clipboard)
    desk.wait(20)
    shown = desk.host.stage._film
    assert (desk.box, desk.host.stage.frame) == (None, shown.start_of(turn))
    assert shown.replay.stretches == film.replay.stretches[: len(shown.replay.stretches)]
    assert shown.game_at(turn + 1).checksum() == film.game_at(turn + 1).checksum()
    assert shown.replay.pace is None


def test_the_sample_opens_at_its_turn_and_can_be_taken_over():
    desk = opened(SAMPLE)
    assert desk.host.stage._film.turns == 5
    start = desk.host.stage.frame
    desk.tap("space")
    desk.until(lambda: desk.host.stage.overlays()[0].paused)
    assert desk.host.stage.frame > start + 50
    desk.tap("space")
    assert start <= desk.host.stage.frame < start + 5
    desk.tap("escape")
    desk.choose("Take over from turn 5")
    desk.settle()
    played = replay_of(desk.app.flow.live.session).stretches
    assert (played[:-1], desk.game.phase) == (film_of("replay-1").replay.stretches[:5], Phase.AIM)


def test_the_dictionary_that_links_need_never_changes():
    assert zlib.adler32(moments._dictionary()) == 0xA9664ACB


@pytest.mark.parametrize("link", [f"<{SAMPLE}>.", f"{SAMPLE[:70]}\r\n {SAMPLE[70:]}"])
def test_a_link_survives_mail_and_chat(link):
    assert opened(link).stage is ReplayStage


def test_a_link_that_is_cut_anywhere_says_so():
    for end in range(SAMPLE.index("=") + 1, len(SAMPLE)):
        with pytest.raises(moments.ScorchError, match="is cut short"):
            moments.read_moment(SAMPLE[:end])


def repacked(change):
    packer = zlib.compressobj(zdict=moments._dictionary())
    packed = packer.compress(change(moments._unpacked(SAMPLE.partition("=1.")[2])))
    return f"#moment=1.{base64.urlsafe_b64encode(packed + packer.flush()).decode()}"


@pytest.mark.parametrize(
    ("link", "problem"),
    [
        (SAMPLE[:-9], "It is cut short"),
        (SAMPLE + "A" * 8000, "It is longer than the limit of 8,000"),
        (SAMPLE.replace("=1.", "=2."), "It is from a newer Scorch"),
        (SAMPLE[:-9] + "AAAAAAAAA", "It is damaged"),
        (repacked(lambda text: text.replace(b"3l", b"4l")), "It is damaged"),
        (repacked(lambda text: b"9" + text), "It is damaged"),
        (repacked(lambda text: text + b" " * 2**22), "It holds more than the limit"),
        ("http://127.0.0.1:1/#abc", "It must"),
    ],
    ids=["cut", "long", "newer", "garbled", "other shot", "other turn", "huge", "invite"],
)
def test_a_bad_link_gets_a_clear_message(link, problem):
    desk = opened(link)
    assert (desk.stage, len(desk.host.dialogs)) == (TitleStage, 1)
    assert desk.box.lines[0].startswith(problem)


def test_a_bad_link_interrupts_no_game():
    desk = Desk(duel()).skip_shops()
    desk.app.open_link(SAMPLE[:-9])
    assert (desk.app.flow.playing, desk.box) == (True, None)
    assert "is cut short" in desk.host.notice


def test_a_link_to_the_last_turn_holds_the_games_end():
    film = film_of("replay-2-horde")
    shown = opened(moments.moment_link("", film, film.turns)).host.stage._film
    assert shown.replay.stretches == film.replay.stretches


def test_a_link_that_would_be_too_long_is_not_copied(monkeypatch):
    monkeypatch.setattr(moments, "MAX_LETTERS", 100)
    desk = copied(film_of("replay-1"), 6)
    assert "past the limit of 100" in desk.host.notice
    assert not desk.host.platform.clipboard


def test_a_moment_with_the_originals_content_waits_for_it(stand_in):
    original = content.read_original(stand_in)
    session = Desk(duel(), content=original).skip_shops().app.flow.live.session
    sender = copied(Film(replay_of(session), original), 1)
    assert "needs scorch.xex" in sender.host.notice
    desk = opened(sender.host.platform.clipboard)
    assert desk.box.title == "scorch.xex is needed"
    desk.app.take_file("scorch.xex", stand_in.read_bytes())
    assert (desk.stage, desk.box) == (ReplayStage, None)


def test_the_command_opens_a_moment_at_its_turn(scorch, monkeypatch):
    desks = []
    monkeypatch.setattr(
        "atari_port.desktop.launch.run", lambda _, opening, view: desks.append(Desk(opening))
    )
    assert scorch("replay", SAMPLE)[0] == 0
    assert desks[0].host.stage.turn == 5
    assert "is cut short" in scorch("replay", SAMPLE[:-5])[2]


def test_the_desktop_links_to_the_last_server_and_replaces_no_download(home):
    desktop = Desktop(None)
    issue(Ticket("127.0.0.1:9/abcdefghjknpqrst", "Ann", hosting="own")).release()
    assert desktop.site == "http://127.0.0.1:7158/"
    issue(Ticket("wss://localhost/scorch/abcdefghjknpqrst", "Ann")).release()
    assert desktop.site == "https://localhost/scorch/"
    places = [desktop.hand_over("a.json", data) for data in (b"1", b"2")]
    assert places[1] == f"{places[0]}, as a-2.json"
    assert (home / "downloads/a.json").read_bytes() == b"1"


@pytest.fixture
def network(tmp_path):
    return Network(tmp_path)


def page(network):
    platform = DeskPlatform()
    platform.start_server, platform.home_server = None, "ws://127.0.0.1:1"
    platform.link = partial(Wired, network)
    return platform


def reload(desk, network, link):
    room = desk.app.flow.room
    network.cut(room.client)
    room.membership.held.release()
    desk = opened(link, platform=page(network))
    desk.wait(3)
    return desk


def test_a_first_invite_asks_for_the_look_and_a_name_and_a_reload_for_nothing(network):
    network.host({"players": [{"level": "human"}] * 2}, at_once=False)
    link = f"http://{network.invite.replace('/', '/#')}"
    desk = opened(link, platform=page(network))
    assert [each.box().title for each in desk.host.dialogs] == ["Welcome to Scorch!"]
    desk.tap("return")
    assert [each.box().title for each in desk.host.dialogs] == ["Your name"]
    desk.type("Bob")
    desk.tap("return")
    assert (desk.stage, desk.box) == (LobbyStage, None)
    desk.app.open_link(link)
    assert (desk.stage, desk.host.notice) == (LobbyStage, "")
    member = desk.app.flow.room.client.member
    second = opened(link, platform=page(network))
    assert (second.box, second.app.flow.room.client.ticket.name) == (None, "Bob")
    desk = reload(desk, network, link)
    client = desk.app.flow.room.client
    assert (desk.stage, desk.box, client.roster.seats[1].member) == (LobbyStage, None, member)
    assert client.member == member


def test_a_page_hosts_on_its_home_server_and_comes_back_as_the_host(network):
    desk = Desk(first_start=True, platform=page(network))
    desk.choose("Start")
    desk.choose("Host")
    assert not any(line.startswith("Across") for line in desk.box.lines)
    desk.choose("Open the room")
    desk.type("Ann")
    desk.tap("return")
    room = desk.app.flow.room
    assert (room.membership.url, room.membership.server) == ("ws://127.0.0.1:1", None)
    desk = reload(desk, network, f"http://127.0.0.1:1/#{room.membership.invite.secret}")
    assert (desk.box, desk.app.flow.room.client.member) == (None, room.client.member)


def test_a_pages_adjourned_room_goes_on_from_its_host_menu(network):
    desk = Desk(platform=page(network))
    usual.change(desk.host, name="Ann")
    desk.choose("Host")
    desk.choose("Open the room")
    invite = desk.app.flow.room.membership.invite
    desk.app.flow.room.client.request(Adjourn())
    desk.wait(2)
    for line in ("Back to the title", "Host", "Open a new room"):
        desk.choose(line)
    desk.app.flow.room.leave()
    desk.choose("Host")
    desk.choose("Go on")
    room = desk.app.flow.room
    assert (room.membership.invite, room.client.seats) == (invite, [0])
