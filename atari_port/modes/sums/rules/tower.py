"""The blocks of the tower, and how they fall. A tower lists them from the bottom up."""

from typing import NamedTuple, TypeAlias

from atari_port.modes.sums.rules.art import BURST_TICKS, FLIGHT_TICKS
from atari_port.modes.sums.rules.problems import Problem
from atari_port.modes.sums.rules.scene import BLOCK_HEIGHT, GROUND

_FALL = 6  # pixels in a tick


class Block(NamedTuple):
    problem: Problem | None  # a crate has none until it opens
    top: int
    answered: int = 0  # the tick of its answer. It stays in the picture until the shell arrives.
    is_missed: bool = False
    is_told: bool = False  # its answer is showing

    @property
    def waiting(self) -> Problem | None:
        """Its sum, if that can be answered now."""
        return None if self.answered else self.problem

    @property
    def text(self) -> str:
        if not self.problem:
            return ""
        return self.problem.solved if self.is_told else str(self.problem)


Tower: TypeAlias = tuple[Block, ...]


def with_crate(tower: Tower) -> Tower:
    """It begins just out of sight."""
    floor = min(tower[-1].top, 0) if tower else 0
    return (*tower, Block(None, floor - BLOCK_HEIGHT))


def with_block(tower: Tower, place: int, block: Block) -> Tower:
    return (*tower[:place], block, *tower[place + 1 :])


def fallen(tower: Tower, tick: int) -> Tower:
    """One tick later, and without the blocks that have burst."""
    floor, blocks = GROUND, []
    for block in tower:
        if not block.answered or tick - block.answered < FLIGHT_TICKS + BURST_TICKS:
            floor = min(block.top + _FALL, floor - BLOCK_HEIGHT)
            blocks.append(block if floor == block.top else block._replace(top=floor))
    return tuple(blocks)


def reaches(tower: Tower, height: int) -> bool:
    """A sum that has been answered saves the tower, even before the shell arrives."""
    pile = tower[:height]
    return (
        len(pile) == height
        and pile[-1].top == GROUND - height * BLOCK_HEIGHT
        and not any(block.answered for block in pile)
    )
