"""The original's numbers for its effects and tunes, as the core's timeline carries them."""

from enum import IntEnum


class Effect(IntEnum):
    FORCE = 0
    ANGLE = 1
    LASER = 2
    HOVER_TURN = 3
    NUKE = 4
    BLAST = 5
    DEATH = 6
    PLASMA = 7
    THRUST = 8
    NAPALM = 9
    DIRT_CHARGE = 10
    MISSILE_HIT = 11
    FUNKY_HIT = 12
    SHIELD_ON = 13
    SHIELD_OFF = 14
    PARACHUTE = 15
    SMOKE = 16
    RIOT = 17
    SANDHOG = 18
    DIRT = 19
    DIGGER = 20
    SILENCE = 21
    NEXT_PLAYER = 22
    PURCHASE = 23
    KEY_CLICK = 24
    SHOOT = 25
    SEPPUKU = 26
    LIQUID_DIRT = 27
    BATTERY = 28
    WHITE_FLAG = 29
    LONG_BARREL = 30
    TANK_MOVE = 31
    AUTO_DEFENSE = 43
    LAZY_BOY = 44


class Tune(IntEnum):
    """Each is the song line at which it starts in the original's module."""

    SILENCE = 0
    MENU = 2
    BATTLE = 6
    ROUND_OVER = 11
    GAME_OVER = 14
    SHOP = 27
    INVENTORY = 29
