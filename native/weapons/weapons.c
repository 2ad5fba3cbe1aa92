#include "weapons/weapons.h"

/* `ExplosionRoutines`: each weapon's routine, and the figure that sets it apart from its kin.
 * Tracers do nothing, and a MIRV has done its work in flight. */
static const struct {
    void (*routine)(Match *m, Point at, int size);
    int size;
} DETONATIONS[PLASMA + 1] = {
    [BABY_MISSILE] = {missile_explode, 11},
    [MISSILE] = {missile_explode, 17},
    [BABY_NUKE] = {missile_explode, 25},
    [NUKE] = {missile_explode, 30},
    [LEAPFROG] = {leapfrog_explode, 17},
    [FUNKY_BOMB] = {funky_bomb_explode, 21},
    [DEATHS_HEAD] = {deaths_head_explode, 30},
    [NAPALM] = {napalm_burn, 40},
    [HOT_NAPALM] = {napalm_burn, 80},
    [BABY_ROLLER] = {roller_roll, 11},
    [ROLLER] = {roller_roll, 21},
    [HEAVY_ROLLER] = {roller_roll, 30},
    [RIOT_CHARGE] = {riot_wedge_clear, 31},
    [RIOT_BLAST] = {riot_wedge_clear, 61},
    [RIOT_BOMB] = {riot_bomb_clear, 17},
    [HEAVY_RIOT_BOMB] = {riot_bomb_clear, 29},
    [DIGGER] = {digger_dig, 4},
    [HEAVY_DIGGER] = {digger_dig, 8},
    [SANDHOG] = {sandhog_dig, 4},
    [HEAVY_SANDHOG] = {sandhog_dig, 6},
    [DIRT_CLOD] = {dirt_ball_heap, 12},
    [DIRT_BALL] = {dirt_ball_heap, 22},
    [TON_OF_DIRT] = {dirt_ball_heap, 31},
    [LIQUID_DIRT] = {liquid_dirt_pour, 510},
    [DIRT_CHARGE] = {dirt_wedge_heap, 61},
    [PROPAGANDA] = {propaganda_scatter, 11},
    [STOMP] = {stomp, 15},
    [GIFT] = {gift_unwrap, 100},
    [LASER] = {laser_fire, 100},
    [PLASMA] = {plasma_rise, 8},
};

void weapon_detonate(Match *m, int weapon, Point at) {
    if (DETONATIONS[weapon].routine)
        DETONATIONS[weapon].routine(m, at, DETONATIONS[weapon].size);
}
