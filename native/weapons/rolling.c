/* Weapons that run downhill. They stop at an edge only by meeting it exactly, so one that starts
 * beyond it runs on through whatever terrain_height finds there. */
#include "blast.h"
#include "shell.h"
#include "tank.h"
#include "terrain.h"
#include "weapons/weapons.h"

/* `checkRollDirection`: away from a lone rise, or else the way that the shell was going. */
static int downhill(Match *m, int x) {
    uint8_t height = terrain_height(m, x);
    bool rises_left = x != 0 && terrain_height(m, x - 1) < height;
    bool rises_right = x != SCORCH_WIDTH && terrain_height(m, x + 1) < height;
    m->shell.leftwards |= is_negative(m->shell.vx);
    bool leftwards = rises_left == rises_right ? m->shell.leftwards : rises_right;
    return leftwards ? -1 : 1;
}

/* Returns where the roller comes to rest. */
static Point roll(Match *m, int x) {
    int direction = downhill(m, x), edge = direction < 0 ? 0 : SCORCH_WIDTH;
    uint8_t last_height = terrain_height(m, x);
    sound_effect(m, EFFECT_GLIDE);
    for (;;) {
        clock_wait_frames(m, 2);
        uint8_t height = terrain_height(m, x);
        if (height == 0 || height < last_height)
            return point_at(x, height);
        last_height = height;
        Point at = point_at(x, height - 1);
        int seat = tank_at(m, x, (uint8_t)at.y);
        m->shell.hit = (uint8_t)(seat == NO_TANK ? HIT_NOTHING : seat + 1);
        if (seat != NO_TANK)
            return at;
        at = playfield_move_dot(m, 0, at, SOIL);
        x += direction;
        if (x == edge)
            return point_at(x, at.y);
    }
}

/* `xroller` */
void roller_roll(Match *m, Point at, int radius) {
    Point end = roll(m, at.x);
    playfield_park_dot(m, 0, SOIL);
    sound_effect(m, EFFECT_BLAST);
    blast(m, end, radius);
}

/* The last column that a drop reaches before the ground rises. */
static int flow(Match *m, int x) {
    int direction = downhill(m, x), edge = direction < 0 ? -1 : SCORCH_WIDTH;
    for (;; x += direction) {
        int next = x + direction;
        clock_spend(m, COST_LIQUID_STEP);
        if (next == edge || next < FIRST_KNOWN_COLUMN || next > LAST_KNOWN_COLUMN ||
            terrain_height(m, next) < terrain_height(m, x))
            return x;
    }
}

/* `liquiddirt` */
void liquid_dirt_pour(Match *m, Point at, int drops) {
    sound_effect(m, EFFECT_LIQUID_DIRT);
    for (int drop = 0; drop < drops; drop++) {
        clock_spend(m, COST_LIQUID_DROP);
        int x = flow(m, at.x), y = terrain_height(m, x) - 1;
        if (y < 0)
            continue;
        terrain_raise(m, x);
        if (y <= SCORCH_HEIGHT)
            playfield_plot_unclipped(m, x, y, SOIL);
    }
}
