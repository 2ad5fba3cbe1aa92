"""Siege, for a player who is some way into the war."""

from atari_port.modes.siege.mode import SIEGE
from atari_port.modes.siege.rules.army import WARES, Camp
from atari_port.modes.siege.storage.war_record import Best, WarRecord, war_memory
from atari_port.terminal import warn
from tools.pictures.desks import Desk, at, playing, session_for
from tools.pictures.studio import still

_STARS = (3, 3, 3, 2, 3, 3, 2, 3, 3, 3, 2, 3)  # of the villages that are taken


@still("siege", in_both_views=True)
def storming() -> Desk:
    match = {
        "mode": "siege",
        "seed": 1,
        "options": {"village": 13},
        "players": [{"level": "cyborg"}],
    }
    desk = playing(session_for(match))
    desk.wait(730)
    return desk


@still("siege-war")
def war() -> Desk:
    bests = tuple(
        Best(stars, village.loot, village.par + (-6 if stars == 3 else 9))
        for village, stars in zip(SIEGE.rules.war.villages, _STARS, strict=False)
    )
    war_memory(warn).update(lambda _: WarRecord(bests, Camp(WARES[2:5])))
    desk = at("Siege")
    desk.tap("return", "left")
    return desk


@still("siege-muster")
def muster() -> Desk:
    desk = war()
    desk.tap("left", "left", "left", "return")
    for count in (4, 5, 1, 1, 0, 1, 0, 0, 2):  # of each ware, in the order of the tiles
        desk.tap(*["up"] * count, "right")
    desk.tap("left")
    return desk
