"""The classic game: its shop, its battles and its practice."""

from PIL import Image

from atari_port.core import Phase
from atari_port.core.items import ITEMS_BY_NAME, WEAPONS
from atari_port.core.key_steps import steps_to_aim
from atari_port.modes.classic.screens.game_over import GameOverStage
from atari_port.video import Point, in_picture
from tools.pictures.camera import enlarged, liveliest, sheet
from tools.pictures.desks import Desk, at, playing, session_for
from tools.pictures.studio import still

_STOCK = {weapon.name: 3 for weapon in WEAPONS[1:]} | {"Heavy Shield": 1, "Parachute": 1}
_SHOTS = {  # angle and force
    "Nuke": (50, 420),
    "MIRV": (60, 450),
    "Funky Bomb": (55, 440),
    "Death's Head": (55, 440),
    "Hot Napalm": (55, 430),
    "Heavy Sandhog": (55, 430),
    "Ton of Dirt": (50, 420),
    "Smoke Tracer": (55, 540),
}


def _aim(desk: Desk, angle: int, force: int, weapon: str = "Baby Missile") -> None:
    for step in steps_to_aim(desk.tank, angle, force, ITEMS_BY_NAME[weapon].number):
        desk.app.flow.live.ask(step)
    desk.until(lambda: not desk.app.flow.live.playback.busy)
    desk.hands_off()


def _select(desk: Desk, item: str) -> None:
    desk.until(lambda: desk.tap("down") or desk.host.stage.topic().name == item)


def _two_friends() -> Desk:
    players = [{"level": "human", "name": name} for name in ("Ann", "Bob")]
    options = {"cash": "12K", "rounds": 3}
    return playing(session_for({"seed": 1, "options": options, "players": players}))


def _ann_to_fire(*, aids: bool, seed: int = 5) -> Desk:
    """She is well armed, and has four computers against her."""
    rivals = {"Bob": "shooter", "Cy": "tosser", "Di": "poolshark", "Ed": "chooser"}
    players = [
        {"level": "human", "name": "Ann", "inventory": _STOCK},
        *({"level": level, "name": name} for name, level in rivals.items()),
    ]
    match = {"seed": seed, "options": {"cash": "8K", "rounds": 3}, "players": players}
    return playing(session_for(match), aids=aids).skip_shops()


def _computers(rounds: int) -> Desk:
    players = [{"level": level} for level in ("cyborg", "spoiler", "tosser", "chooser", "shooter")]
    options = {"cash": "12K", "rounds": rounds}
    session = session_for({"seed": 3, "options": options, "players": players})
    for game in session.steps():
        if (game.round, game.phase) == (rounds, Phase.ROUND_END):
            break
    return playing(session, aids=False)


@still("hand-over")
def hand_over() -> Desk:
    desk = _two_friends()
    desk.await_human()
    desk.until(lambda: desk.host.stage.listening)
    return desk


@still("shop-described")
def shop() -> Desk:
    desk = _two_friends()
    desk.settle()
    for item in ("Nuke", "Funky Bomb"):
        _select(desk, item)
        desk.play("space")
    return desk


@still("shop-warning")
def shop_warning() -> Desk:
    desk = _two_friends()
    desk.settle()
    desk.tap("tab")
    for item in ("Parachute", "Shield", "Lazy Darwin"):
        _select(desk, item)
        desk.play("space")
    desk.play("return")
    _select(desk, "Lazy Darwin")
    desk.tap("space")
    assert desk.box
    return desk


@still("battle", in_both_views=True)
def battle() -> Desk:
    desk = _ann_to_fire(aids=False)
    desk.use("Heavy Shield")
    _aim(desk, *_SHOTS["Nuke"], "Nuke")
    desk.tap("space")
    desk.wait(89)
    return desk


@still("help")
def help_in_battle() -> Desk:
    desk = _ann_to_fire(aids=False)
    desk.tap("f1")
    return desk


@still("aids", in_both_views=True)
def aids() -> Desk:
    desk = _ann_to_fire(aids=True, seed=1)
    desk.use("Heavy Shield")
    _aim(desk, 120, 420)
    desk.tap("space")
    desk.await_human()
    return desk


@still("dragging")
def dragging() -> Image.Image:
    desk = aids()
    desk.wait(100)
    tank, view = desk.tank, desk.settings.shown_view
    with desk.dragging(in_picture(Point(tank.x + 4, tank.y - 2), view)):
        desk.hover(in_picture(Point(tank.x - 20, tank.y - 56), view))
        return enlarged(desk.app.paint())


@still("weapons")
def weapons() -> Image.Image:
    pictures = []
    for weapon, (angle, force) in _SHOTS.items():
        desk = _ann_to_fire(aids=False)
        _aim(desk, angle, force, weapon)
        frames = [desk.app.paint()]
        desk.tap("space")
        while desk.app.flow.live.playback.frames_left > 4:
            frames.append(desk.app.paint())
            desk.wait(3)
        pictures.append(enlarged(liveliest(frames)))
    return sheet(pictures, columns=2)


@still("results")
def results() -> Desk:
    desk = _computers(rounds=3)
    desk.until(lambda: desk.game.phase is Phase.RESULTS and not desk.app.flow.live.playback.busy)
    return desk


@still("game-over")
def game_over() -> Desk:
    desk = results()
    desk.until(lambda: desk.stage is GameOverStage)
    desk.wait(282)
    return desk


@still("lesson")
def lesson() -> Desk:
    desk = at("Learn to play")
    desk.settle()
    desk.play("down", "space")
    desk.skip_shops()
    for key, frames in (("right", 20), ("up", 30)):
        desk.hold(key, frames)
        desk.wait(100)
    desk.play("space")
    desk.until(lambda: desk.game.phase is Phase.AIM)
    desk.settle()
    desk.wait(100)
    return desk


@still("range")
def practice_range() -> Desk:
    desk = at("Practice range")
    desk.until(lambda: desk.host.stage.listening)
    _aim(desk, 130, 260, "Baby Nuke")
    desk.tap("space")
    desk.wait(500)
    return desk
