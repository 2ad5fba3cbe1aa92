"""The sheet of sceneries. A row has one of them in both views, and in grey."""

from PIL import Image

from atari_port.content import built_in
from atari_port.core import Launch, Weapon
from atari_port.files.json_input import Field
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.scene import SHEET
from atari_port.video import BattlePage, Painter, View
from atari_port.video.areas import PLAYFIELD
from atari_port.video.scenery.designs import NAMES
from tools.pictures.camera import enlarged, sheet
from tools.pictures.studio import still

_MAPS = {
    "canyon": "Dry Gulch",
    "city": "Old Town",
    "desert": "Dunes",
    "glacier": "Hogback",
    "moon": "Badlands",
    "moor": "The Keep",
    "pasture": "Meadow",
    "volcano": "Crater Lake",
}
_BLASTS = {118: Weapon.MISSILE, 214: Weapon.BABY_NUKE}  # by column
_GAP = 8


def _battle(scenery: str) -> Battle:
    match = {"seed": 1, "map": _MAPS[scenery], "players": [{"level": "human"}] * 2}
    battle = CAMPAIGN.start(CAMPAIGN.read_setup(Field(match, "sheet")), built_in())
    battle.field.land = battle.field.land._replace(scenery=scenery)
    for x, weapon in _BLASTS.items():
        battle.field.set_off(Launch((x, battle.field.heights[x] - 6), weapon=weapon))
    battle.terrain = battle.terrain.battered(battle.field.heights, {})
    return battle


def _picture(battle: Battle, view: View) -> Image.Image:
    frame = Painter(built_in(), view).paint(BattlePage(battle.screen, sprites=SHEET))
    left, top, width, height = PLAYFIELD[view]
    return enlarged(frame[top : top + height, left : left + width], view)


@still("sceneries")
def sceneries() -> Image.Image:
    pictures: list[Image.Image] = []
    for scenery in NAMES:
        battle = _battle(scenery)
        native = _picture(battle, View.NATIVE)
        pictures += native, _picture(battle, View.SMALL), native.convert("L")
    return sheet(pictures, columns=3, gap=_GAP)
