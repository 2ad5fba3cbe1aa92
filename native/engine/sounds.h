/* The numbers of the original's sound effects and song lines, as a timeline carries them.
 *
 * Python reads this file, and the built-in sound is composed under these names. The classic game
 * never asks for EFFECT_MISSILE_HIT, EFFECT_PARACHUTE or EFFECT_SMOKE. */
#ifndef ENGINE_SOUNDS_H
#define ENGINE_SOUNDS_H

typedef enum {
    EFFECT_FORCE = 0x00,
    EFFECT_ANGLE = 0x01,
    EFFECT_LASER = 0x02,
    EFFECT_BUMP = 0x03,
    EFFECT_NUKE = 0x04,
    EFFECT_BLAST = 0x05,
    EFFECT_DEATH = 0x06,
    EFFECT_PLASMA = 0x07,
    EFFECT_THRUST = 0x08,
    EFFECT_NAPALM = 0x09,
    EFFECT_DIRT = 0x0a,
    EFFECT_MISSILE_HIT = 0x0b,
    EFFECT_HOP = 0x0c,
    EFFECT_BOUNCE = 0x0d,
    EFFECT_GLIDE = 0x0e,
    EFFECT_PARACHUTE = 0x0f,
    EFFECT_SMOKE = 0x10,
    EFFECT_RIOT = 0x11,
    EFFECT_SANDHOG = 0x12,
    EFFECT_DIRT_CHARGE = 0x13,
    EFFECT_DIGGER = 0x14,
    EFFECT_SILENCE = 0x15,
    EFFECT_NEXT_PLAYER = 0x16,
    EFFECT_PURCHASE = 0x17,
    EFFECT_KEY_CLICK = 0x18,
    EFFECT_SHOOT = 0x19,
    EFFECT_SEPPUKU = 0x1a,
    EFFECT_LIQUID_DIRT = 0x1b,
    EFFECT_BATTERY = 0x1c,
    EFFECT_WHITE_FLAG = 0x1d,
    EFFECT_LONG_BARREL = 0x1e,
    EFFECT_HOVER = 0x1f,
    EFFECT_AUTO_DEFENSE = 0x2b,
    EFFECT_LAZY = 0x2c,
} Effect;

typedef enum {
    TUNE_SILENCE = 0x00,
    TUNE_MENU = 0x02,
    TUNE_BATTLE = 0x06,
    TUNE_ROUND_OVER = 0x0b,
    TUNE_GAME_OVER = 0x0e,
    TUNE_SHOP = 0x1b,
    TUNE_INVENTORY = 0x1d,
} Tune;

#endif
