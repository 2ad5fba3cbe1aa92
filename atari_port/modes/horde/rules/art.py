"""The sprites of Horde. A giant's is made from its kind's, at twice the size."""

from pathlib import Path

from atari_port.content.sheet import read_lines
from atari_port.modes.horde.rules.figures import Kind, Role
from atari_port.video.sprites import SpriteSheet


def _pictures() -> dict[str, list[str]]:
    pictures: dict[str, list[str]] = {}
    for line in read_lines(Path(__file__).with_name("sprites.txt").read_text(encoding="utf-8")):
        if line[0].isalpha() and line[0] != "o":
            rows = pictures[line] = []
        else:
            rows.append(line)
    for role in Role:
        wide = ("".join(2 * mark for mark in row) for row in pictures[f"robot {role}"])
        pictures[f"giant {role}"] = [row for row in wide for _ in range(2)]
    return pictures


_PICTURES = _pictures()
SHEET = SpriteSheet("\n".join("\n".join((name, *rows)) for name, rows in _PICTURES.items()))
NAMES = {SHEET.number(name): name for name in _PICTURES}
SIZES = {
    SHEET.number(name): (len(rows[0].split()[0]), len(rows)) for name, rows in _PICTURES.items()
}
KINDS = {
    SHEET.number(f"{size} {kind}"): kind
    for kind in Kind
    for size in ("robot", "giant")
    if f"{size} {kind}" in _PICTURES
}


def robot_picture(kind: Kind, giant: bool) -> int:
    return SHEET.number(f"{'giant' if giant else 'robot'} {kind}")


def icon_of(kind: Kind) -> int:
    return SHEET.number("icon juggernaut" if kind is Kind.JUGGERNAUT else f"robot {kind}")
