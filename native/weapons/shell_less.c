/* The two weapons that work from the tank itself. */
#include "soil.h"
#include "tank.h"
#include "tank_picture.h"
#include "weapons/weapons.h"

static void jump(Match *m, Tank *tank, int height) {
    enum { HEADROOM = 13, SLOW_STEPS = 4 };
    if (tank->y < HEADROOM + height)
        return;
    for (int left = height; left > 0; left--) {
        tank_shift(m, tank, 0, -1);
        if (left <= SLOW_STEPS)
            clock_wait_frames(m, 1);
    }
    for (int left = height; left > 0; left--)
        tank_shift(m, tank, 0, 1);
}

/* Pushes every other tank within reach one pixel away. The reach is a pixel longer to the left. */
static void shove(Match *m, const Tank *stomper, int reach) {
    for (int seat = player_count(m) - 1; seat >= 0; seat--) {
        Tank *tank = &m->tanks[seat];
        int offset = tank->x - stomper->x;
        if (!tank->standing || tank == stomper || offset < -reach || offset >= reach)
            continue;
        if (offset < 0)
            tank_shift(m, tank, tank->x > LEFTMOST_X ? -1 : 0, 0);
        else
            tank_shift(m, tank, tank->x < RIGHTMOST_X ? 1 : 0, 0);
    }
}

/* `punch`. The reach counts down in a byte, so at a force under 16 it starts again from 255. */
void stomp(Match *m, Point at, int jump_height) {
    uint8_t reach = (uint8_t)(mover(m)->force / 16);
    soil_widen_range(m, at.x, reach + 4);
    sound_effect(m, EFFECT_BLAST);
    jump(m, mover(m), jump_height);
    sound_effect(m, EFFECT_DIRT_CHARGE);
    do
        shove(m, mover(m), reach);
    while (--reach > 0);
    clock_wait_frames(m, 20);
}

/* `BFG` */
void gift_unwrap(Match *m, Point at, int frames) {
    (void)at;
    sound_effect(m, EFFECT_THRUST);
    screen_put(m, &m->screen.flashing, 1);
    clock_wait_frames(m, frames);
    screen_put(m, &m->screen.flashing, 0);
    for (int seat = 0; seat < player_count(m); seat++)
        if (seat != m->mover)
            m->tanks[seat].energy = 0;
    m->after_gift = true;
}
