"""Random decorations. They belong to playback, so they are drawn on a copy of the screen."""

from random import Random

from atari_port.core import HEIGHT, WIDTH, Screen, Tank

_ODDS = 256  # against one starting in a given frame
_START_WIDTH, _START_HEIGHT = 256, 32
_LAST_ROW = 63
_LENGTH = 10
_FLAME_COLUMNS = range(1, 7)


class Meteors:
    """`VBLinterrupt`: a streak that moves one pixel right and down each frame."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)
        self._start: tuple[int, int] | None = None
        self._age = 0

    def advance(self, screen: Screen) -> None:
        """Let one frame pass."""
        if self._start is not None:
            self._age += 1
            if not self._pixels():
                self._start = None
        elif screen.byte("meteors") and self._random.randrange(_ODDS) == 0:
            self.launch(self._random.randrange(_START_WIDTH), self._random.randrange(_START_HEIGHT))

    def launch(self, x: int, y: int) -> None:
        self._start, self._age = (x, y), 0

    def over(self, screen: Screen) -> Screen:
        """The screen with the meteor, if there is one. `screen` is left as it is."""
        pixels = self._pixels()
        if not pixels:
            return screen
        shown = screen.copy()
        for x, y in pixels:
            shown.playfield[y, x // 8] ^= 0x80 >> x % 8
        return shown

    def _pixels(self) -> list[tuple[int, int]]:
        if self._start is None:
            return []
        x, y = self._start
        steps = range(max(self._age - _LENGTH + 1, 0), min(self._age, _LAST_ROW - y) + 1)
        return [(x + step, y + step) for step in steps]


class Flame:
    """`DrawTankEngine`: the sparks under a hovering tank, new each time they are drawn."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def over(self, screen: Screen, tank: Tank) -> Screen:
        """The screen with the flame. `screen` is left as it is."""
        shown = screen.copy()
        for x in (tank.x + column for column in _FLAME_COLUMNS):
            if 0 <= x < WIDTH and tank.y + 1 < HEIGHT:
                byte, bit = int(shown.playfield[tank.y + 1, x // 8]), 0x80 >> x % 8
                is_sky = self._random.getrandbits(1)
                shown.playfield[tank.y + 1, x // 8] = byte | bit if is_sky else byte & ~bit
        return shown
