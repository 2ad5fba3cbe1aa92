from pathlib import Path

from atari_port.core import ITEMS
from atari_port.modes.classic.screens.help.descriptions import DESCRIPTIONS


def test_the_manual_has_every_item_as_the_shop_and_the_help_do():
    manual = (Path(__file__).parents[2] / "docs" / "weapons.md").read_text(encoding="utf-8")
    rows = [
        f"| {item.name} | {item.price} | {item.units} | {DESCRIPTIONS[item.name]} |"
        for item in ITEMS
    ]
    assert [row for row in rows if row not in manual] == []
