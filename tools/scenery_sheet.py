"""Makes docs/images/sceneries.png: `python -m tools.scenery_sheet [FILE [SCENERY...]]`.

A row has the first set's map with no scenery, and then the newest set's in both views and in grey.
"""

import sys
from pathlib import Path
from typing import Any

from PIL import Image

from atari_port.content import built_in
from atari_port.core import Launch, Weapon
from atari_port.files.json_input import Field
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.campaign.rules.scene import SHEET
from atari_port.video import BattlePage, Painter, Standard, View, palette
from atari_port.video.areas import PLAYFIELD
from atari_port.video.scenery.designs import NAMES

MAPS = {
    "canyon": "Dry Gulch",
    "city": "Old Town",
    "desert": "Dunes",
    "glacier": "Hogback",
    "moon": "Badlands",
    "moor": "The Keep",
    "pasture": "Meadow",
    "volcano": "Crater Lake",
}
_USUAL_FILE = Path(__file__).parents[1] / "docs" / "images" / "sceneries.png"
_BLASTS = {118: Weapon.MISSILE, 214: Weapon.BABY_NUKE}  # by column
_WIDTH, _HEIGHT, _GAP = 320, 200, 4


def _battle(edition: int, name: str, scenery: str | None) -> Any:
    mode = CAMPAIGN.in_edition(edition)
    match = {"seed": 1, "map": name, "players": [{"level": "human"}] * 2}
    battle = mode.start(mode.read_setup(Field(match, "sheet")), built_in())
    battle.field.land = battle.field.land._replace(scenery=scenery)
    for x, weapon in _BLASTS.items():
        battle.field.set_off(Launch((x, battle.field.heights[x] - 6), weapon=weapon))
    battle.terrain = battle.terrain.battered(battle.field.heights, {})
    return battle


def _picture(battle: Any, view: View) -> Image.Image:
    frame = Painter(built_in(), view).paint(BattlePage(battle.screen, sprites=SHEET))
    left, top, width, height = PLAYFIELD[view]
    field = frame[top : top + height, left : left + width].repeat(view.pixel_width, axis=1)
    return Image.fromarray(palette(Standard.PAL)[field])


def sheet(sceneries: list[str]) -> Image.Image:
    whole = Image.new("RGB", (4 * (_WIDTH + _GAP), len(sceneries) * (_HEIGHT + _GAP)))
    for row, scenery in enumerate(sceneries):
        before, after = (
            _battle(1, MAPS[scenery], None),
            _battle(CAMPAIGN.edition, MAPS[scenery], scenery),
        )
        native = _picture(after, View.NATIVE)
        cells = _picture(before, View.NATIVE), native, _picture(after, View.SMALL)
        for column, cell in enumerate((*cells, native.convert("L"))):
            whole.paste(cell, (column * (_WIDTH + _GAP), row * (_HEIGHT + _GAP)))
    return whole


if __name__ == "__main__":
    file, *chosen = sys.argv[1:] or [str(_USUAL_FILE)]
    sheet(chosen or list(NAMES)).save(file, optimize=True)
