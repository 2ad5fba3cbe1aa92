"""The effects and tunes that a timeline can ask for, as `native/engine/sounds.h` numbers them."""

from enum import IntEnum

from atari_port.core._native import lib


class Effect(IntEnum):
    FORCE = lib.EFFECT_FORCE
    ANGLE = lib.EFFECT_ANGLE
    LASER = lib.EFFECT_LASER
    BUMP = lib.EFFECT_BUMP
    NUKE = lib.EFFECT_NUKE
    BLAST = lib.EFFECT_BLAST
    DEATH = lib.EFFECT_DEATH
    PLASMA = lib.EFFECT_PLASMA
    THRUST = lib.EFFECT_THRUST
    NAPALM = lib.EFFECT_NAPALM
    DIRT = lib.EFFECT_DIRT
    MISSILE_HIT = lib.EFFECT_MISSILE_HIT
    HOP = lib.EFFECT_HOP
    BOUNCE = lib.EFFECT_BOUNCE
    GLIDE = lib.EFFECT_GLIDE
    PARACHUTE = lib.EFFECT_PARACHUTE
    SMOKE = lib.EFFECT_SMOKE
    RIOT = lib.EFFECT_RIOT
    SANDHOG = lib.EFFECT_SANDHOG
    DIRT_CHARGE = lib.EFFECT_DIRT_CHARGE
    DIGGER = lib.EFFECT_DIGGER
    SILENCE = lib.EFFECT_SILENCE
    NEXT_PLAYER = lib.EFFECT_NEXT_PLAYER
    PURCHASE = lib.EFFECT_PURCHASE
    KEY_CLICK = lib.EFFECT_KEY_CLICK
    SHOOT = lib.EFFECT_SHOOT
    SEPPUKU = lib.EFFECT_SEPPUKU
    LIQUID_DIRT = lib.EFFECT_LIQUID_DIRT
    BATTERY = lib.EFFECT_BATTERY
    WHITE_FLAG = lib.EFFECT_WHITE_FLAG
    LONG_BARREL = lib.EFFECT_LONG_BARREL
    HOVER = lib.EFFECT_HOVER
    AUTO_DEFENSE = lib.EFFECT_AUTO_DEFENSE
    LAZY = lib.EFFECT_LAZY


class Tune(IntEnum):
    """Each is the song line at which it starts in the original's module."""

    SILENCE = lib.TUNE_SILENCE
    MENU = lib.TUNE_MENU
    BATTLE = lib.TUNE_BATTLE
    ROUND_OVER = lib.TUNE_ROUND_OVER
    GAME_OVER = lib.TUNE_GAME_OVER
    SHOP = lib.TUNE_SHOP
    INVENTORY = lib.TUNE_INVENTORY
