/* Weapons that run downhill. They stop at an edge only by meeting it exactly, so one that starts
 * beyond it runs on through whatever terrain_height finds there. */
#include <stdlib.h>

#include "engine/blast.h"
#include "engine/cast.h"
#include "engine/shell.h"
#include "engine/terrain.h"
#include "engine/weapons/weapons.h"

/* `checkRollDirection`: away from a lone rise, or else the way that the shell was going. */
static int downhill(Field *f, int x) {
    uint8_t height = terrain_height(f, x);
    bool rises_left = x != 0 && terrain_height(f, x - 1) < height;
    bool rises_right = x != SCORCH_WIDTH && terrain_height(f, x + 1) < height;
    f->shell.leftwards |= is_negative(f->shell.vx);
    bool leftwards = rises_left == rises_right ? f->shell.leftwards : rises_right;
    return leftwards ? -1 : 1;
}

/* Returns where the roller comes to rest. */
static Point roll(Field *f, int x) {
    int direction = downhill(f, x), edge = direction < 0 ? 0 : SCORCH_WIDTH;
    uint8_t last_height = terrain_height(f, x);
    sound_effect(f, EFFECT_GLIDE);
    for (;;) {
        clock_wait_frames(f, 2);
        uint8_t height = terrain_height(f, x);
        if (height == 0 || height < last_height)
            return point_at(x, height);
        last_height = height;
        Point at = point_at(x, height - 1);
        int actor = cast_find(f, x, (uint8_t)at.y);
        f->shell.hit = hit_on(actor);
        if (actor != NOBODY)
            return at;
        at = playfield_move_dot(f, 0, at, SOIL);
        x += direction;
        if (x == edge)
            return point_at(x, at.y);
    }
}

/* `xroller` */
void roller_roll(Field *f, Point at, int radius) {
    Point end = roll(f, at.x);
    playfield_park_dot(f, 0, SOIL);
    sound_effect(f, EFFECT_BLAST);
    blast(f, end, radius);
}

/* The last column that a drop reaches before the ground rises. */
static int flow(Field *f, int start) {
    int direction = downhill(f, start), x = start;
    int edge = direction < 0 ? -1 : SCORCH_WIDTH;
    if (direction < 0 ? x <= edge : x >= edge)
        edge = direction < 0 ? FIRST_STRAY_COLUMN - 1 : LAST_STRAY_COLUMN + 1;
    uint8_t height = terrain_height(f, x);
    for (int room = (edge - x) * direction; room > 1; room--) {
        uint8_t next = terrain_height(f, x + direction);
        if (next < height)
            break;
        x += direction;
        height = next;
    }
    clock_spend(f, (uint32_t)(abs(x - start) + 1) * COST_LIQUID_STEP);
    return x;
}

/* `liquiddirt` */
void liquid_dirt_pour(Field *f, Point at, int drops) {
    sound_effect(f, EFFECT_LIQUID_DIRT);
    for (int drop = 0; drop < drops; drop++) {
        clock_spend(f, COST_LIQUID_DROP);
        int x = flow(f, at.x), y = terrain_height(f, x) - 1;
        if (y < 0)
            continue;
        terrain_raise(f, x);
        if (y <= SCORCH_HEIGHT)
            playfield_plot_unclipped(f, x, y, SOIL);
    }
}
