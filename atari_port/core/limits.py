"""The one way in which a figure that is out of range is refused."""

from numbers import Integral

from atari_port.errors import ScorchError


def require_within(name: str, value: object, least: int, most: int) -> None:
    if (
        isinstance(value, bool)
        or not isinstance(value, (int, Integral))  # the first is much the quicker to test
        or not least <= int(value) <= most
    ):
        allowed = f"{least}" if least == most else f"a whole number from {least} to {most}"
        raise ScorchError(f"{name} must be {allowed}, not {value!r}")
