"""The field in squares: where a tank stands, what it can climb, and what it can see."""

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from atari_port.core import Hitbox
from atari_port.modes.campaign.rules.figures import SQUARE, Ground
from atari_port.plans.maps import MapPlan, PieceKind

EYE = 6  # pixels above the floor
_CEILING = 16  # a map's blocks are stacked no higher


class BlockKind(Enum):
    WALL = "wall"
    GATE = "gate"
    OPEN_GATE = "open gate"


class Block(NamedTuple):
    kind: BlockKind
    strength: int


Stack = tuple[Block, ...]  # from the ground up


def square_at(x: int, plan: MapPlan) -> int:
    """For a piece or a place, which are given by their left edges."""
    return min((x + SQUARE // 2) // SQUARE, plan.width // SQUARE - 1)


def middle(square: int) -> int:
    return square * SQUARE + SQUARE // 2


def ground_at(heights: bytes, square: int) -> int:
    return min(heights[middle(square) - 2 : middle(square) + 2])


class Terrain:
    """It never changes, so copies of a battle share it and the lines of sight that it has found.

    A tank stands on top of a square's walls, or in the lowest gate among them.
    """

    def __init__(self, figures: Ground, heights: bytes, stacks: Sequence[Stack]) -> None:
        self._figures = figures
        self.heights, self.stacks = heights, tuple(stacks)
        self.squares = range(len(stacks))
        self.ground = [ground_at(heights, s) for s in self.squares]
        self.walls = [_walls_under_gate(stack) for stack in stacks]
        self.floor = [y - SQUARE * walls for y, walls in zip(self.ground, self.walls, strict=True)]
        self._sight: dict[tuple[int, int], bool] = {}

    @classmethod
    def of(cls, figures: Ground, plan: MapPlan) -> "Terrain":
        blocks = {
            PieceKind.WALL: Block(BlockKind.WALL, figures.wall),
            PieceKind.GATE: Block(BlockKind.GATE, figures.gate),
        }
        stacks: list[Stack] = [()] * (plan.width // SQUARE)
        bare = cls(figures, bytes(plan.all_heights), stacks)
        for piece in plan.pieces:
            square = square_at(piece.x, plan)
            has_room = bare.ground[square] - SQUARE * (len(stacks[square]) + 1) >= _CEILING
            if piece.kind in blocks and has_room:
                stacks[square] += (blocks[piece.kind],)
        return cls(figures, bare.heights, stacks)

    def is_shut(self, square: int) -> bool:
        """Whether a closed gate is where a tank would stand."""
        above = self.stacks[square][self.walls[square] :]
        return bool(above) and above[0].kind is BlockKind.GATE

    def is_slope(self, start: int, end: int) -> bool:
        return abs(self.floor[start] - self.floor[end]) >= self._figures.slope

    def can_climb(self, start: int, end: int) -> bool:
        rise = self.floor[start] - self.floor[end]
        is_sheer = self.walls[end] - self.walls[start] > 1 and rise > SQUARE
        return rise <= self._figures.climb and not is_sheer

    def sees(self, one: int, other: int) -> bool:
        pair = (one, other) if one < other else (other, one)
        if pair not in self._sight:
            self._sight[pair] = self._is_clear(*pair)
        return self._sight[pair]

    def solid_blocks(self) -> Iterator[tuple[int, int, Hitbox]]:
        """Each with its square and its level."""
        for square, stack in enumerate(self.stacks):
            for level, block in enumerate(stack):
                if block.kind is not BlockKind.OPEN_GATE:
                    top = self.ground[square] - SQUARE * (level + 1)
                    yield square, level, Hitbox(square * SQUARE, top, SQUARE, SQUARE)

    def opened(self, square: int) -> "Terrain":
        stacks, stack = list(self.stacks), list(self.stacks[square])
        stack[self.walls[square]] = Block(BlockKind.OPEN_GATE, 1)
        stacks[square] = tuple(stack)
        return Terrain(self._figures, self.heights, stacks)

    def battered(self, heights: bytes, damage: dict[tuple[int, int], int]) -> "Terrain":
        """`damage` is by square and level. Blocks sink with the soil and with those below them."""
        if heights == self.heights and not damage:
            return self
        stacks = [
            tuple(
                Block(kind, left)
                for level, (kind, strength) in enumerate(stack)
                if (left := strength - damage.get((square, level), 0)) > 0
            )
            for square, stack in enumerate(self.stacks)
        ]
        return Terrain(self._figures, heights, stacks)

    def _is_clear(self, left: int, right: int) -> bool:
        start, fall = self.floor[left] - EYE, self.floor[right] - self.floor[left]
        for square in range(left + 1, right):
            above = self.ground[square] - start - fall * (square - left) // (right - left)
            if above < 0:
                return False
            stack, level = self.stacks[square], max(above - 1, 0) // SQUARE
            if level < len(stack) and stack[level].kind is not BlockKind.OPEN_GATE:
                return False
        return True


def _walls_under_gate(stack: Stack) -> int:
    gates = (level for level, block in enumerate(stack) if block.kind is not BlockKind.WALL)
    return next(gates, len(stack))
