/*
 * The weapons, in the order of the original's shop, and the sizes that each can have.
 *
 * A size is the one figure that sets a weapon apart from its kin: the radius of a blast or a ball,
 * the height of a wedge or of a Stomp's jump, the damage of napalm or a laser, the width of plasma,
 * or the number of tunnels, drops or slogans. A weapon that has no such figure has size 0.
 */
#ifndef ENGINE_WEAPON_KINDS_H
#define ENGINE_WEAPON_KINDS_H

#include <stdint.h>

typedef enum {
    BABY_MISSILE,
    MISSILE,
    BABY_NUKE,
    NUKE,
    LEAPFROG,
    FUNKY_BOMB,
    MIRV,
    DEATHS_HEAD,
    NAPALM,
    HOT_NAPALM,
    TRACER,
    SMOKE_TRACER,
    BABY_ROLLER,
    ROLLER,
    HEAVY_ROLLER,
    RIOT_CHARGE,
    RIOT_BLAST,
    RIOT_BOMB,
    HEAVY_RIOT_BOMB,
    DIGGER,
    HEAVY_DIGGER,
    SANDHOG,
    HEAVY_SANDHOG,
    DIRT_CLOD,
    DIRT_BALL,
    TON_OF_DIRT,
    LIQUID_DIRT,
    DIRT_CHARGE,
    PROPAGANDA,
    STOMP,
    GIFT, /* only the classic game gives it an effect */
    LASER,
    PLASMA, /* not for sale: in the classic game only a dying tank does this */
    WEAPON_KINDS
} Weapon;

typedef struct {
    uint16_t usual, least, most;
} scorch_sizes;

/* `weapon` must be below WEAPON_KINDS. */
scorch_sizes scorch_weapon_sizes(int weapon);

#endif
