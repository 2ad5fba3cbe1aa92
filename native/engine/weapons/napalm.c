#include "engine/cast.h"
#include "engine/random.h"
#include "engine/soil.h"
#include "engine/terrain.h"
#include "engine/weapons/weapons.h"

enum { FLICKERS = 30 };

/* Hot Napalm stands the flames of odd columns half a flame higher. */
static void draw_flames(Field *f, int centre_x, bool hot, bool burning) {
    for (int x = centre_x - FIRE_REACH; x <= centre_x + FIRE_REACH; x++) {
        int y = terrain_height(f, x) - 1 - (hot && x % 2 != 0 ? HALF_FLAME : 0);
        int stencil = burning ? STENCIL_FLAME + (random_byte(f) >> 1 & 3) : STENCIL_FLAME_OUT;
        clock_spend(f, COST_FLAME);
        playfield_stamp_if_inside(f, stencil, x - HALF_FLAME, (uint8_t)y, SOIL);
    }
}

/* `xnapalm` */
static void burn(Field *f, Point at, int damage, bool hot) {
    sound_effect(f, EFFECT_NAPALM);
    soil_widen_range(f, at.x, FIRE_REACH + HALF_FLAME);
    for (int flicker = 0; flicker <= FLICKERS; flicker++)
        draw_flames(f, at.x, hot, flicker < FLICKERS);
    cast_of(f)->burn(f, at, damage);
}

void napalm_burn(Field *f, Point at, int damage) {
    burn(f, at, damage, false);
}

void hot_napalm_burn(Field *f, Point at, int damage) {
    burn(f, at, damage, true);
}
