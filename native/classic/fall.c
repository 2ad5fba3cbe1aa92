#include "classic/fall.h"

#include "classic/tank.h"
#include "classic/tank_picture.h"

typedef struct {
    bool parachute, dropped, at_rest;
    int last_slide; /* -1, 0 or 1 */
} Fall;

/* The eight pixels under the tank, leftmost in the top bit; 1 is soil. */
static uint8_t footing(Game *g, const Tank *tank) {
    int pixels = 0;
    clock_spend(&g->field, TANK_WIDTH * COST_PEEK);
    for (int column = 0; column < TANK_WIDTH; column++)
        pixels = pixels << 1 | playfield_is_soil(&g->field, tank->x + column, tank->y + 1);
    return (uint8_t)pixels;
}

/* The faller is paid for its own damage. */
static void drop(Tank *tank, Fall *fall) {
    if (!fall->parachute)
        tank_hurt(tank, tank, 2);
    if (tank->defence == STRONG_PARACHUTE) {
        tank_hurt(tank, tank, tank_drain_shield(tank, 1));
        if (tank->shield == 0) {
            tank->defence = NO_DEFENCE;
            fall->parachute = false;
        }
    }
    fall->dropped = true;
    tank->y++;
}

/* A tank held only within three columns of one side slides to the other, but never back. */
static void slide(Tank *tank, Fall *fall, uint8_t support) {
    int direction = 0;
    if ((support & 0xf8) == 0 && tank->x > LEFTMOST_X)
        direction = -1;
    if ((support & 0x1f) == 0 && tank->x < RIGHTMOST_X)
        direction = 1;
    fall->at_rest = direction == 0 || direction == -fall->last_slide;
    if (!fall->at_rest) {
        tank->x += direction;
        fall->last_slide = direction;
    }
}

static void land(Game *g, Tank *tank, const Fall *fall) {
    if (fall->dropped && tank->defence == PARACHUTE)
        tank->defence = NO_DEFENCE;
    if (fall->parachute)
        tank_paint_parachute(g, tank, SKY);
    if (g->setup.options.black_hole && tank->y >= BOTTOM_ROW)
        tank_withdraw(tank);
    tank_draw(g, tank);
    sound_effect(&g->field, EFFECT_SILENCE);
}

/* `TankFalls` */
void tank_fall(Game *g, Tank *tank) {
    Fall fall = {.parachute = tank->defence == PARACHUTE || tank->defence == STRONG_PARACHUTE ||
                              tank->defence == FORCE_SHIELD};
    bool heard = false;
    while (!fall.at_rest) {
        if (fall.dropped && !heard) {
            sound_effect(&g->field, EFFECT_GLIDE);
            heard = true;
        }
        clock_spend(&g->field, COST_FALL_STEP);
        tank_erase(g, tank);
        if (fall.parachute)
            tank_paint_parachute(g, tank, SKY);
        uint8_t support = footing(g, tank);
        if (tank->y >= BOTTOM_ROW)
            break;
        if (support)
            slide(tank, &fall, support);
        else
            drop(tank, &fall);
        tank_draw(g, tank);
        if (fall.parachute && fall.dropped) {
            tank_paint_parachute(g, tank, SOIL);
            clock_wait_frames(&g->field, 1);
        }
    }
    land(g, tank, &fall);
}
