#include "engine/weapons/weapons.h"

#include "engine/blast.h"

/* circle_draw counts in bytes, and breaks at a radius of 132. */
enum { MOST_RADIUS = 100, MOST_DAMAGE = 255 };

/* `ExplosionRoutines`: each weapon's routine, its size in the original, and its greatest size.
 * Tracers do nothing, and a MIRV has done its work in flight. */
static const struct {
    void (*routine)(Field *f, Point at, int size);
    uint16_t usual, most;
} DETONATIONS[WEAPON_KINDS] = {
    [BABY_MISSILE] = {missile_explode, 11, MOST_RADIUS},
    [MISSILE] = {missile_explode, 17, MOST_RADIUS},
    [BABY_NUKE] = {missile_explode, 25, MOST_RADIUS},
    [NUKE] = {missile_explode, 30, MOST_RADIUS},
    [LEAPFROG] = {leapfrog_explode, 17, MOST_RADIUS},
    [FUNKY_BOMB] = {funky_bomb_explode, 21, MOST_RADIUS},
    [MIRV] = {NULL, 17, MOST_RADIUS},
    [DEATHS_HEAD] = {deaths_head_explode, 30, MOST_RADIUS},
    [NAPALM] = {napalm_burn, 40, MOST_DAMAGE},
    [HOT_NAPALM] = {hot_napalm_burn, 80, MOST_DAMAGE},
    [BABY_ROLLER] = {roller_roll, 11, MOST_RADIUS},
    [ROLLER] = {roller_roll, 21, MOST_RADIUS},
    [HEAVY_ROLLER] = {roller_roll, 30, MOST_RADIUS},
    [RIOT_CHARGE] = {riot_wedge_clear, 31, MOST_RADIUS},
    [RIOT_BLAST] = {riot_wedge_clear, 61, MOST_RADIUS},
    [RIOT_BOMB] = {riot_bomb_clear, 17, MOST_RADIUS},
    [HEAVY_RIOT_BOMB] = {riot_bomb_clear, 29, MOST_RADIUS},
    [DIGGER] = {digger_dig, 4, MOST_TUNNELS},
    [HEAVY_DIGGER] = {digger_dig, 8, MOST_TUNNELS},
    [SANDHOG] = {sandhog_dig, 4, MOST_TUNNELS},
    [HEAVY_SANDHOG] = {sandhog_dig, 6, MOST_TUNNELS},
    [DIRT_CLOD] = {dirt_ball_heap, 12, MOST_RADIUS},
    [DIRT_BALL] = {dirt_ball_heap, 22, MOST_RADIUS},
    [TON_OF_DIRT] = {dirt_ball_heap, 31, MOST_RADIUS},
    [LIQUID_DIRT] = {liquid_dirt_pour, 510, 2000},
    [DIRT_CHARGE] = {dirt_wedge_heap, 61, MOST_RADIUS},
    [PROPAGANDA] = {propaganda_scatter, 11, 30},
    [STOMP] = {stomp, 15, 30},
    [LASER] = {laser_fire, 100, MOST_DAMAGE},
    [PLASMA] = {plasma_rise, 8, 32},
};

scorch_sizes scorch_weapon_sizes(int weapon) {
    uint16_t most = DETONATIONS[weapon].most;
    return (scorch_sizes){.usual = DETONATIONS[weapon].usual, .least = most > 0, .most = most};
}

bool weapon_can_have_size(int weapon, int size) {
    scorch_sizes sizes = scorch_weapon_sizes(weapon);
    return within(size, sizes.least, sizes.most);
}

void weapon_detonate(Field *f, int weapon, int size, Point at) {
    if (DETONATIONS[weapon].routine)
        DETONATIONS[weapon].routine(f, at, size);
}
