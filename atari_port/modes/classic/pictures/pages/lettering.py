"""How the original writes money and marks a choice."""

from atari_port.core.items import MONEY_SCALE
from atari_port.video.font import inverse

NARROW_LINE = 32  # letters, on the player and shop screens


def amount(money: int, width: int) -> str:
    """The original writes a tenth of it and then a zero, so nothing is "00"."""
    return f"{money // MONEY_SCALE}0".rjust(width)


def lit(text: str, chosen: bool) -> str:
    return inverse(text, as_original=True) if chosen else text
