"""A whole evening in one room: two real windows, a page and a phone, each at its first start."""

import json
from contextlib import ExitStack

import pytest

from atari_port.content import built_in
from atari_port.replay import session_of
from atari_port.replay.reader import parse_replay
from rom_tests.window.window_display import x_server
from web.tests.friends import AtPage, AtPhone, AtWindow, until
from web.tests.support import SITE

HOST = ("host", "--listen", "127.0.0.1:0", "--site", SITE)
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
NAMES = ["Ann", "Bob", "Cy", "Di"]
# Five shots end it, though nobody aims.
MATCH = {"seed": 19, "options": {"rounds": 1, "cash": "8K"}, "players": [{"level": "human"}] * 2}
HORDE_SEED = 1


@pytest.fixture
def new_window(tmp_path):
    """Each has its own screen, clipboard and data folder."""
    windows = []

    def new_window(*arguments):
        display = stack.enter_context(x_server("480x360"))
        windows.append(AtWindow(display, tmp_path / f"home-{len(windows)}", *arguments))
        return windows[-1]

    with ExitStack() as stack:
        yield new_window
        assert "Traceback" not in "".join([window.game.kill() for window in windows])


def showing(**wanted):
    return lambda state: all(state.get(name) == value for name, value in wanted.items())


def is_called_on(state):
    is_free = not (state["waiting"] or state["dialog"])
    return is_free and state.get("room", "").startswith("Your turn")


def is_aiming(state):
    return is_called_on(state) and state["phase"] == "AIM"


def checksums(states):
    return {state["checksum"] for state in states if "checksum" in state}


def may_say_ready(state):
    """Only with a seat, which a page asks for some frames after it has come in."""
    return "I am ready" in (state.get("line"), *state.get("lines", ()))


def are_all_ready(state):
    return state["room"].endswith("to start")


def start(owner, *guests):
    for guest in guests:
        guest.choose("I am ready")
    until([owner, *guests], are_all_ready)
    owner.choose("Start the")


def play_classic(friend, state):
    if is_called_on(state):
        friend.press("Enter", "Done" if state["stage"] == "Shop" else "Fire")
    elif state["room"] == "Waiting for you to go on":
        friend.press("Enter", "Go on")


def fire(friend, state):
    if is_called_on(state):
        friend.press("Space", "Fire")


def go_to_the_lobby(friend, state):
    if state["stage"] == "GameOver" or state["dialog"]:
        friend.press("Enter", "To the lobby")


def game_in(data):
    replay = parse_replay(data, "a friend's replay")
    game = session_of(replay, built_in()).game
    return replay.mode.name, list(game.names), game.over, game.checksum()


def test_an_evening(new_window, new_profile, tmp_path):
    (tmp_path / "match.json").write_text(json.dumps(MATCH))
    ann, bob = new_window(*HOST, tmp_path / "match.json"), new_window()
    cy, di = AtPage(new_profile()), AtPhone(new_profile(**PHONE))
    everybody, guests = [ann, bob, cy, di], [bob, cy, di]
    ann.choose("Start")
    ann.give_name("Ann")
    until([ann], showing(room="Waiting for 1 more player"))
    link = ann.copy_invite()
    for page in (cy, di):
        page.open(link.partition("#")[0])
    for guest, name in zip(guests, NAMES[1:], strict=True):
        guest.choose("Start")
        guest.paste_invite(f"Ann, 19:02: Join us: ({link})! Bring snacks.")
        guest.give_name(name)
        until([guest], may_say_ready)

    start(*everybody)
    until(everybody, showing(stage="GameOver", names=NAMES), play_classic)
    until(everybody, showing(stage="Lobby"), go_to_the_lobby)

    until(everybody, are_all_ready)
    ann.game.call(("fix_seed", HORDE_SEED))
    ann.choose("Change the game", "Horde")
    until(guests, may_say_ready)
    start(*everybody)
    until(everybody, is_called_on)
    for friend in (ann, bob, cy):
        friend.press("Space")
        friend.choose("Ready")
    di.choose("Ready")
    adjourned_at = checksums(until(everybody, is_aiming))
    assert len(adjourned_at) == 1

    ann.press("F7")
    ann.choose("Run the game", "Adjourn", "Yes")
    until(everybody, showing(dialog="Adjourned"))
    for friend in everybody:
        friend.choose("Back to the title")
    ann.quit()
    ann.start()
    ann.choose("Play online", "Host", "Go on in your room")
    until([ann], lambda state: (state["dialog"] or "").startswith("Waiting for"))
    for guest in guests:
        guest.paste_invite(f"Same place as last week, {link}.")
    assert checksums(until(everybody, is_aiming)) == adjourned_at

    until(everybody, lambda state: state["phase"] == "PREPARE" and is_called_on(state), fire)
    ann.press("F7")
    ann.choose("End the game now", "Yes")
    until(everybody, showing(stage="Lobby"), go_to_the_lobby)
    for friend in everybody:
        friend.choose("The evening's table")
    tables = [state["lines"] for state in until(everybody, showing(dialog="The evening's table"))]
    assert tables == [tables[0]] * 4
    rows = [line.strip("{}").split() for line in tables[0][1:-1]]
    assert sorted((name, games) for _, name, games, *_ in rows) == [(name, "2") for name in NAMES]
    games = [sorted(map(game_in, friend.replays())) for friend in everybody]
    assert games == [games[0]] * 4
    assert [game[:3] for game in games[0]] == [("classic", NAMES, True), ("horde", NAMES, True)]


def test_from_a_link_to_a_first_shot_takes_five_presses_beside_the_name(new_window, new_profile):
    ann = new_window()
    ann.choose("Start", "Play online", "Host", "Open the room")
    ann.give_name("Ann")
    until([ann], showing(room="Waiting for 1 more player"))
    link = ann.copy_invite()
    cy, di = guests = AtPage(new_profile()), AtPhone(new_profile(**PHONE))
    for guest in guests:
        guest.open(link)
    for guest, name in ((cy, "Cy"), (di, "Di")):
        guest.choose("Start")
        guest.give_name(name)
        until([guest], may_say_ready)
    ann.game.call(("fix_seed", 4))
    start(ann, *guests)
    presses = {}

    def play(friend, state):
        play_classic(friend, state)
        if friend in guests and is_called_on(state) and state["stage"] == "Battle":
            presses.setdefault(friend, friend.presses)

    until([ann, *guests], lambda _: len(presses) == len(guests), play)
    assert all(0 < count <= 5 for count in presses.values()), presses
