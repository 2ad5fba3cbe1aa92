"""The parts of a wave."""

from enum import IntEnum


class Phase(IntEnum):
    PREPARE = 0  # between waves
    AIM = 1
    VOLLEY = 2
    MARCH = 3
