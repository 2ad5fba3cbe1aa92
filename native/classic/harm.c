#include "classic/harm.h"

#include "classic/tank.h"
#include "classic/tank_picture.h"
#include "engine/blast.h"
#include "engine/cast.h"
#include "engine/line.h"
#include "engine/random.h"
#include "engine/shell.h"
#include "engine/soil.h"

/* `MagDeflector`. Its test for the right edge never fires, and the height is its own muzzle's. */
static Point deflect(Game *g, Tank *target) {
    enum { DISTANCE = 18 };
    int x = tank_centre_x(target);
    bool leftwards = random_top_bit(&g->field) && x >= DISTANCE;
    g->field.shell.hit = HIT_GROUND;
    tank_lose_defence(g, target);
    return point_at(leftwards ? x - DISTANCE : x + DISTANCE, g->field.muzzle.y);
}

/* `BouncyCastle` */
static void bounce(Game *g, Tank *target) {
    if (mover(g)->weapon == FUNKY_BOMB)
        soil_range_everywhere(&g->field);
    sound_effect(&g->field, EFFECT_BOUNCE);
    tank_lose_defence(g, target);
}

/* Counts a direct hit, and lets the tank's defence answer it. */
bool harm_strike(Field *f, int seat, Point *impact) {
    Game *g = game_of(f);
    Tank *target = &g->tanks[seat];
    int weapon = mover(g)->weapon;
    if (seat != g->mover)
        g->sides[g->mover].hits++;
    if (weapon == TRACER || weapon == SMOKE_TRACER || weapon == LASER)
        return false;
    switch (target->defence) {
    case MAG_DEFLECTOR: *impact = deflect(g, target); return false;
    case BOUNCY_CASTLE: bounce(g, target); return true;
    default: return false;
    }
}

/* Returns whether the blow used up the tank's shield. */
static bool take_blow(Game *g, Tank *tank, int damage) {
    switch (tank->defence) {
    case SHIELD: return true;
    case MAG_DEFLECTOR:
    case HEAVY_SHIELD:
    case FORCE_SHIELD:
    case BOUNCY_CASTLE:
        tank_hurt(tank, mover(g), tank_drain_shield(tank, damage));
        return tank->shield == 0;
    default: tank_hurt(tank, mover(g), damage); return false;
    }
}

void harm_blast(Field *f, Point centre, int radius) {
    Game *g = game_of(f);
    for (int seat = player_count(g) - 1; seat >= 0; seat--) {
        Tank *tank = &g->tanks[seat];
        if (!tank->standing)
            continue;
        int distance = line_measure(f, centre, point_at(tank->x + 3, tank->y - 2));
        if (distance < radius && take_blow(g, tank, blast_damage(radius, distance))) {
            tank_lose_defence(g, tank);
            /* Redrawing moved the pen, and the remaining tanks are measured from there. */
            centre = f->muzzle;
        }
    }
}

/* Napalm burns by column alone, at any depth and through any shield. */
void harm_burn(Field *f, Point centre, int damage) {
    enum { REACH = FIRE_REACH + TANK_WIDTH };
    Game *g = game_of(f);
    for (Tank *tank = g->tanks; tank < g->tanks + player_count(g); tank++) {
        int offset = tank->x - centre.x;
        if (tank->standing && offset >= -REACH && offset < REACH)
            tank_hurt(tank, mover(g), damage);
    }
}

void harm_beam(Field *f, Point end, int seat, int damage) {
    Game *g = game_of(f);
    (void)end;
    if (seat != NOBODY)
        tank_hurt(&g->tanks[seat], mover(g), damage);
}

void harm_jump(Field *f, int height) {
    enum { HEADROOM = 13, SLOW_STEPS = 4 };
    Game *g = game_of(f);
    Tank *tank = mover(g);
    if (tank->y < HEADROOM + height)
        return;
    for (int left = height; left > 0; left--) {
        tank_shift(g, tank, 0, -1);
        if (left <= SLOW_STEPS)
            clock_wait_frames(f, 1);
    }
    for (int left = height; left > 0; left--)
        tank_shift(g, tank, 0, 1);
}

/* Pushes every other tank within reach one pixel away. The reach is a pixel longer to the left. */
static void shove(Game *g, const Tank *stomper, int reach) {
    for (int seat = player_count(g) - 1; seat >= 0; seat--) {
        Tank *tank = &g->tanks[seat];
        int offset = tank->x - stomper->x;
        if (!tank->standing || tank == stomper || offset < -reach || offset >= reach)
            continue;
        if (offset < 0)
            tank_shift(g, tank, tank->x > LEFTMOST_X ? -1 : 0, 0);
        else
            tank_shift(g, tank, tank->x < RIGHTMOST_X ? 1 : 0, 0);
    }
}

/* The reach counts down in a byte, so at a force under 16 it starts again from 255. */
void harm_push(Field *f, Point from, int reach) {
    Game *g = game_of(f);
    uint8_t left = (uint8_t)reach;
    (void)from;
    do
        shove(g, mover(g), left);
    while (--left > 0);
}
