"""What can be said to a game, and when. `native/classic/scorch.h` describes each member."""

from enum import IntEnum
from typing import NamedTuple

from atari_port.core._native import lib


class Phase(IntEnum):
    READY = lib.SCORCH_PHASE_READY
    SHOP = lib.SCORCH_PHASE_SHOP
    EQUIP = lib.SCORCH_PHASE_EQUIP
    TURN = lib.SCORCH_PHASE_TURN
    AIM = lib.SCORCH_PHASE_AIM
    INVENTORY = lib.SCORCH_PHASE_INVENTORY
    SPY = lib.SCORCH_PHASE_SPY
    HOVER = lib.SCORCH_PHASE_HOVER
    CONFIRM = lib.SCORCH_PHASE_CONFIRM
    ROUND_END = lib.SCORCH_PHASE_ROUND_END
    RESULTS = lib.SCORCH_PHASE_RESULTS
    GAME_OVER = lib.SCORCH_PHASE_GAME_OVER


class Action(IntEnum):
    CONTINUE = lib.SCORCH_CONTINUE
    ANGLE_LEFT = lib.SCORCH_ANGLE_LEFT
    ANGLE_RIGHT = lib.SCORCH_ANGLE_RIGHT
    ANGLE_LEFT_FAST = lib.SCORCH_ANGLE_LEFT_FAST
    ANGLE_RIGHT_FAST = lib.SCORCH_ANGLE_RIGHT_FAST
    FORCE_UP = lib.SCORCH_FORCE_UP
    FORCE_DOWN = lib.SCORCH_FORCE_DOWN
    FORCE_UP_FAST = lib.SCORCH_FORCE_UP_FAST
    FORCE_DOWN_FAST = lib.SCORCH_FORCE_DOWN_FAST
    NEXT_WEAPON = lib.SCORCH_NEXT_WEAPON
    PREVIOUS_WEAPON = lib.SCORCH_PREVIOUS_WEAPON
    OPEN_INVENTORY = lib.SCORCH_OPEN_INVENTORY
    TOGGLE_DEBUG = lib.SCORCH_TOGGLE_DEBUG
    FIRE = lib.SCORCH_FIRE
    BUY = lib.SCORCH_BUY
    ACTIVATE = lib.SCORCH_ACTIVATE
    LEAVE = lib.SCORCH_LEAVE
    SPY_NEXT = lib.SCORCH_SPY_NEXT
    HOVER_LEFT = lib.SCORCH_HOVER_LEFT
    HOVER_RIGHT = lib.SCORCH_HOVER_RIGHT
    LAND = lib.SCORCH_LAND
    ASK_QUIT = lib.SCORCH_ASK_QUIT
    END_GAME = lib.SCORCH_END_GAME
    TAKE_SEAT = lib.SCORCH_TAKE_SEAT


class Command(NamedTuple):
    """One of the original's key steps. `item` is the number of what is bought or activated."""

    action: Action
    item: int = 0


CONTINUE = Command(Action.CONTINUE)
