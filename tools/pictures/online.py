"""Four windows in one room. The tests' wires join them, so nothing listens on any address."""

from atari_port.core import Phase
from atari_port.files.storage import data_folder
from atari_port.net.invite import DEFAULT_PORT, fresh_secret
from atari_port.net.membership import quick_opening
from atari_port.net.messages import Opening
from rom_tests.support.online_wires import Network
from tools.pictures.desks import Desk, OnlineDesk, welcomed
from tools.pictures.studio import still

_SHOWN_ADDRESS = f"192.168.1.20:{DEFAULT_PORT}"
_NAMES = ("Ann", "Bob", "Cy", "Di")


def _room() -> list[Desk]:
    network, quick = Network(data_folder()), quick_opening()
    network.invite, network.hall.has_site = f"{_SHOWN_ADDRESS}/{fresh_secret()}", True
    match = {**quick.match, "seed": 5, "players": [{"level": "human"} for _ in _NAMES]}
    owner = OnlineDesk(network, _NAMES[0], opening=Opening(match, quick.turn_limit))
    return [welcomed(desk) for desk in (owner, *(OnlineDesk(network, x) for x in _NAMES[1:]))]


def _say(desk: Desk, words: str) -> None:
    desk.tap("t")
    desk.type(words)
    desk.tap("return")
    desk.wait(5)


@still("lobby")
def lobby() -> Desk:
    ann, bob, cy, _ = _room()
    for desk in (bob, cy):
        desk.choose("I am ready")
    _say(bob, "Ready when you are")
    return ann


@still("online")
def waiting_for_another() -> Desk:
    ann, *guests = desks = _room()
    for desk in guests:
        desk.choose("I am ready")
    ann.choose("Start")
    ann.wait(100)
    for desk in desks:
        desk.tap("return", "return")
    ann.until(lambda: ann.game.phase is Phase.AIM and not ann.live.playback.busy)
    ann.wait(600)
    watcher, talker, _ = (desk for desk in desks if not desk.live.deciding_here)
    _say(talker, "Mind the wind!")
    return watcher
