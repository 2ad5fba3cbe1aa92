import time

import pytest
from online_desks import LobbyDesk, OnlineDesk

from atari_port.core import Phase
from atari_port.modes.classic.screens.battle import BattleStage
from atari_port.modes.classic.screens.game_over import GameOverStage
from atari_port.modes.classic.screens.hand_over import HandOverStage
from atari_port.modes.classic.screens.shop import ShopStage
from atari_port.net import membership
from atari_port.net.client.tickets import Ticket, issue
from atari_port.net.invite import LOOPBACK
from atari_port.net.messages import Give, Opening, Ready, Series, Sit, Stand, Switch
from atari_port.replay import read_replay
from atari_port.ui.online import usual
from atari_port.ui.online.lobby import LobbyStage
from atari_port.ui.stages.title import TitleStage
from rom_tests.support.online_wires import Network

FLAG = {"level": "human", "inventory": {"White Flag": 1}}
SIT = Sit(None, "", "", {})


@pytest.fixture
def network(tmp_path):
    return Network(tmp_path)


def room(network, at_once=True, limit=0, **options):
    match = {"seed": 4, "options": {"rounds": 3, "cash": "8K", **options}, "players": [FLAG, FLAG]}
    ann = OnlineDesk(network, "Ann", opening=Opening(match, limit, at_once))
    bob = OnlineDesk(network, "Bob")
    bob.wait(5)
    return ann, bob


def battle(network, **how):
    """The one whose turn it is, and the other."""
    desks = room(network, **how)
    for desk in desks:
        desk.tap("return", "return")
    desks[0].until(
        lambda: all(d.game.phase is Phase.AIM and not d.live.playback.busy for d in desks)
    )
    desks[0].hands_off()
    return sorted(desks, key=lambda desk: not desk.live.deciding_here)


def surrender(desk):
    desk.use("White Flag")
    desk.tap("return")
    desk.until(lambda: all(d.game.phase is Phase.RESULTS for d in desk.company))
    desk.until(lambda: not any(each.live.playback.busy for each in desk.company))
    desk.wait()


def test_a_lobby_is_arranged_and_started_by_keys_and_mouse(network):
    ann, bob = room(network, at_once=False)
    assert (ann.stage, ann.status.text) == (LobbyStage, "Waiting for Bob to be ready")
    for _ in range(2):
        ann.choose("Add a seat")
    assert [line.is_open for line in bob.page.seats] == [False, False, True, True]
    ann.choose("3")
    ann.tap("right", "escape")
    bob.click("4", "Seat another")
    bob.type("Cy")
    bob.tap("return")
    ann.choose("Options")
    ann.tap("right", "down", "left", "escape")
    ann.choose("Start")
    assert ann.host.notice == "Bob is not ready"
    bob.choose("I am ready")
    assert bob.status.text == "Waiting for Ann to start"
    ann.choose("Start")
    ann.wait(5)
    assert bob.game.names == ("Ann", "Bob", "Moron3", "Cy")
    assert (bob.game.setup.options.cash, ann.status.clock) == ("2K", "0:15")
    assert (ann.stage, bob.stage) == (ShopStage, HandOverStage)


def test_the_lobby_names_oneself_first_and_then_whom_a_denied_start_names(network):
    ann, bob = room(network, at_once=False)
    cy = OnlineDesk(network, "Cy")
    assert (cy.status.text, bob.status.text) == ("Waiting for you to be ready",) * 2
    for desk, request in ((bob, Stand(1)), (cy, Stand(2)), (cy, SIT), (bob, SIT)):
        desk.client.request(request)
        desk.wait()
    ann.choose("Start")
    assert (ann.status.text, ann.host.notice) == ("Waiting for Cy to be ready", "Cy is not ready")


def test_the_lobbys_cursor_keeps_its_line_as_the_menu_changes(network):
    ann, bob = room(network, at_once=False)
    bob.choose("Options")
    ann.choose("Change the game")
    ann.choose("Campaign")
    for desk, line in ((ann, "Change the game"), (bob, "Options")):
        assert "Bring a squad" in desk.page.menu
        assert desk.page.menu[desk.page.cursor - len(desk.page.seats)] == line


def test_both_shop_at_once_and_a_gift_waits_for_its_turn(network):
    ann, bob = room(network)
    bob.settings.aid_shop = True
    assert (ann.stage, bob.stage, bob.game.mover) == (ShopStage, ShopStage, 1)
    bob.tap("down", "space", "u")
    assert bob.tank.money == 8000 - 960
    while "Gift" not in bob.host.stage.topic().name:
        bob.tap("up")
    bob.tap("space")
    assert bob.status.text == "Waiting for Ann"
    ann.tap("return", "return")
    ann.wait(3)
    assert bob.host.stage.overlays()[0].text.startswith("Your Gift")
    assert bob.tank == network.game.tanks[1]
    assert ann.status.text == "Waiting for Bob"


def test_aiming_answers_in_the_same_frame_with_the_network_stalled(network):
    mover, other = battle(network)
    angle, name = mover.tank.angle, mover.client.ticket.name
    assert (mover.status.text, other.status.text) == (f"Your turn, {name}", f"Waiting for {name}")
    network.wires[mover.client].is_stalled = True
    with mover.holding("left"):
        assert mover.tank.angle == angle + 1
        mover.wait(30)
    other.tap("left", "return")
    assert other.tank.angle == angle
    network.wires[mover.client].is_stalled = False
    other.wait(100)
    assert other.tank.angle == mover.tank.angle > angle + 5
    assert other.live.playback.screen.playfield.tobytes() == network.game.screen.playfield.tobytes()


def test_dialogs_stop_nobody_and_their_keys_move_no_tank(network):
    mover, other = battle(network)
    before = list(network.room.referee.words)
    for key in ("p", "escape"):
        mover.tap(key)
        mover.hold("down", 30)
        mover.tap("escape")
    assert network.room.referee.words == before
    other.tap("p")
    mover.tap("return")
    other.until(lambda: other.live.deciding_here and not other.live.playback.busy)
    assert other.box.title == "Menu"


def test_chat_goes_on_being_typed_as_the_screen_changes_under_it(network):
    ann, bob = sorted(battle(network), key=lambda desk: not desk.client.is_owner)
    surrender(ann if ann.live.deciding_here else bob)
    assert bob.status.text == "Waiting for Ann to go on"
    bob.tap("return", "t")
    bob.type("good ")
    assert network.game.phase is Phase.RESULTS
    ann.tap("return")
    bob.until(lambda: bob.stage is ShopStage)
    bob.type("shot")
    bob.tap("return")
    assert ann.room.bars()[0].chat == ("Bob has joined", "Bob: good shot")


def test_the_turn_limit_takes_a_player_out_of_the_shop(network):
    ann, bob = room(network, limit=15)
    network.wait(17)
    ann.wait(5)
    assert (ann.stage, bob.stage, ann.status.text) == (BattleStage, ShopStage, "Waiting for Bob")


def test_a_spectator_and_a_player_who_was_cut_off_come_in_at_the_present(network):
    mover, other = battle(network)
    network.cut(other.client)
    mover.tap("return")
    mover.until(lambda: "to reconnect" in mover.status.text)
    assert "reconnecting" in other.status.text
    network.wait(10)
    network.connect(other.client)
    fan = OnlineDesk(network, "Fan", sits=False)
    for desk in (other, fan):
        assert (desk.game.checksum(), desk.live.playback.busy) == (network.game.checksum(), False)
    assert (other.live.deciding_here, fan.live.deciding_here) == (network.game.deciders, ())
    fan.tap("escape", "y")
    assert (fan.stage, network.game.over) == (TitleStage, False)


def test_only_the_owner_ends_the_game_and_a_rematch_follows(network, home):
    ann, bob = sorted(battle(network), key=lambda desk: not desk.client.is_owner)
    bob.tap("o", "y")
    assert (bob.host.notice, bob.stage) == ("Only the room's owner can do that", BattleStage)
    ann.tap("o", "y")
    bob.until(lambda: ann.stage is bob.stage is GameOverStage)
    replays = [read_replay(path).stretches for path in (home / "replays").iterdir()]
    assert replays == [tuple(network.finished[0].stretches())] * 2
    assert not (home / "last-game.txt").exists()
    bob.wait(50)
    for desk in (bob, ann):
        desk.tap("return")
    ann.choose("Start the next game")
    bob.until(lambda: ann.stage is bob.stage is ShopStage)


def test_the_last_shot_can_be_seen_again_by_both(network):
    mover, other = battle(network)
    mover.tap("left", "return")
    other.until(lambda: other.live.deciding_here and not other.live.playback.busy)
    films = [next(desk.live.shots_seen()).film for desk in (mover, other)]
    assert films[0].frames == films[1].frames > 10


def test_one_who_is_sent_out_is_told_and_a_stand_in_plays(network):
    ann, bob = room(network)
    ann.tap("p")
    for line in ("People", "Bob", "Yes"):
        ann.choose(line)
    assert "sent you out" in bob.box.footer
    assert "sent you out" in bob.host.front.thumbs().note
    bob.tap("return")
    assert (bob.stage, bob.host.is_shared) == (TitleStage, False)
    ann.client.request(Give(ann.live.replica.begin.game, 0, "x x"))
    ann.wait()
    assert network.game.phase is Phase.AIM


@pytest.fixture
def windows():
    """Two on real sockets, and a way to let both run until something holds."""
    desks = LobbyDesk(), LobbyDesk()
    usual.change(desks[0].host, name="Ann")

    def until(condition):
        for _ in range(3000):
            if condition():
                return
            for desk in desks:
                desk.wait()
            time.sleep(0.01)
        raise AssertionError("it never happened")

    yield *desks, until
    for desk in desks:
        desk.app.flow.shut_down()


def test_a_host_who_leaves_the_game_for_later_resumes_it_in_the_same_replay(windows, home):
    ann, bob, until = windows
    ann.choose("Host")
    ann.choose("Open the room")
    until(lambda: ann.page.seats)
    bob.choose("Join")
    bob.choose("Type an invite")
    bob.type(ann.page.invite)
    bob.tap("return")
    guest = bob.app.flow.room.client
    until(lambda: guest.seats)
    guest.request(Ready(True))
    until(lambda: ann.app.flow.room.client.roster.members[-1].ready)
    ann.choose("Start")
    until(lambda: ann.stage is ShopStage and guest.replica)
    game = guest.replica.begin.game
    for words in ("x", "x"):
        had, host = guest.replica.received, ann.app.flow.room.client
        host.request(Give(game, host.replica.turn, words))
        until(lambda: host.replica.received == guest.replica.received > had)  # noqa: B023
        ann.app.flow.leave()
        ann.choose("Leave for a while")
        until(lambda: not guest.connected)
        assert (ann.stage, guest.ended) == (TitleStage, None)
        ann.choose("Host")
        ann.choose("Resume the room")
        ann.choose("Cancel")  # before the room has answered
        ann.choose("Host")
        ann.choose("Resume the room")
        until(lambda: guest.connected and ann.stage is not LobbyStage)
        assert ann.app.flow.room.client.replica.begin.game == game
    [replay] = (home / "replays").glob("*.scorch")
    assert read_replay(replay).command_count == guest.replica.received


def test_a_host_who_leaves_the_lobby_of_a_series_resumes_it(windows):
    ann, _, until = windows
    ann.choose("Host")
    ann.choose("Open the room")
    until(lambda: ann.page.seats)
    host = ann.app.flow.room.client
    for request in (Switch("campaign", False), Sit(1, "Cy", "", {}), Series({})):
        host.request(request)
    until(lambda: host.roster.series)
    ann.app.flow.leave()
    ann.choose("Host")
    ann.choose("Resume the room")
    until(lambda: ann.page.seats)
    assert ann.app.flow.room.client.roster.series == host.roster.series


def test_hosting_and_joining_from_the_title(windows):
    ann, bob, until = windows
    ann.choose("Host")
    ann.choose("Open the room")
    until(lambda: ann.page.seats)
    bob.choose("Join")
    bob.choose("Your name")
    bob.tap(*["backspace"] * 3)
    bob.type("Bob")
    bob.tap("return")
    bob.choose("Type an invite")
    bob.type(ann.page.invite[:-1])
    bob.tap("return")
    assert "16 letters" in bob.box.footer
    bob.type(ann.page.invite[-1])
    bob.tap("return")
    until(lambda: ann.page.seats[1].name == "Bob")
    bob.choose("Leave")
    until(lambda: ann.page.seats[1].is_open)
    bob.choose("Join")
    bob.choose(LOOPBACK)
    until(lambda: ann.page.seats[1].name == "Bob")
    ann.choose("Leave")
    ann.choose("Close the room")
    until(lambda: bob.box)
    assert bob.box.footer == "The room has closed: the host has left"


def test_the_host_menu_finds_the_room_that_was_left_whatever_its_mode():
    plan = membership.Plan(Opening(membership.plain_match("horde")), membership.HOSTS_ADDRESS)
    issue(Ticket(f"{LOOPBACK}:1/abcdefghjktnpqrs", "", plan.key)).release()
    desk = LobbyDesk()
    desk.choose("Host")
    assert desk._menu[0].startswith("Resume the room")
