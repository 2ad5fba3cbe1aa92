#include "random.h"
#include "soil.h"
#include "tank.h"
#include "terrain.h"
#include "weapons/weapons.h"

enum { REACH = 10, FLICKERS = 30, HALF_FLAME = 4, HOT_DAMAGE = 80 };

/* Hot Napalm stands the flames of odd columns half a flame higher. */
static void draw_flames(Match *m, int centre_x, bool hot, bool burning) {
    for (int x = centre_x - REACH; x <= centre_x + REACH; x++) {
        int y = terrain_height(m, x) - 1 - (hot && x % 2 != 0 ? HALF_FLAME : 0);
        int stencil = burning ? STENCIL_FLAME + (random_byte(m) >> 1 & 3) : STENCIL_FLAME_OUT;
        clock_spend(m, COST_FLAME);
        playfield_stamp_if_inside(m, stencil, x - HALF_FLAME, (uint8_t)y, SOIL);
    }
}

/* `xnapalm`: it burns by column alone, at any depth and through any shield. */
void napalm_burn(Match *m, Point at, int damage) {
    sound_effect(m, EFFECT_NAPALM);
    soil_widen_range(m, at.x, REACH + HALF_FLAME);
    for (int flicker = 0; flicker <= FLICKERS; flicker++)
        draw_flames(m, at.x, damage == HOT_DAMAGE, flicker < FLICKERS);
    for (int seat = 0; seat < player_count(m); seat++) {
        Tank *tank = &m->tanks[seat];
        int offset = tank->x - at.x;
        if (tank->standing && offset >= -(REACH + TANK_WIDTH) && offset < REACH + TANK_WIDTH)
            tank_hurt(tank, mover(m), damage);
    }
}
